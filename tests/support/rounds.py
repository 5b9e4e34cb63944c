"""The opening moves of a round, for the many tests that need one."""


async def host(world, secret="TEETH", member=None, channel=None, **options):
    member = member or world.alice
    form = await member.slash(channel or world.channel, "round host", **options)
    return await member.submit_modal(form, {"secret": secret})


async def guess(world, member, word, channel=None):
    return await member.slash(channel or world.channel, "guess", word=word)


async def pass_seat(world, holder, heir=None, channel=None):
    """Pass the seat with its buttons, to a member or to anyone."""
    menu = (await holder.click(world.board(channel), label="Pass")).response
    if heir:
        return await holder.select(menu, [heir])
    return await holder.click(menu, label="Open it to anyone")
