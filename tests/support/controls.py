"""Using a message's controls by their handlers' names, which are the same in every language."""

from tests.support.world import parts, text


def answer(result):
    """The last message that an interaction brought."""
    return (result.followups or [result.response])[-1]


def controls(message, handler):
    """A message's buttons and menus that call a handler."""
    found = (part for part in parts(message) if not part.get("disabled"))
    return [part for part in found if part.get("custom_id", "").partition(":")[0] == handler]


def newest_with(world, handler):
    """The newest public message that has such a control."""
    return next(each for each in reversed(world.public()) if controls(each, handler))


async def use(member, message, handler, number=0):
    """Press one of a handler's buttons, or pick the first line of one of its menus."""
    found = controls(message, handler)
    assert found, f"No {handler} in: {text(message)}"
    control = found[number]
    if "options" in control:
        picked = [control["options"][0]["value"]]
        return await member.select(message, picked, custom_id=control["custom_id"])
    return await member.click(message, custom_id=control["custom_id"])


async def turn_pages(member, page, handler):
    """Go from a first page to the last, and give the number of pages."""
    count = 1
    while any(each["custom_id"].endswith(f":{count}") for each in controls(page, handler)):
        page, count = answer(await use(member, page, handler, -1)), count + 1
    return count
