"""The controls on pages that release 1.1 made, with their ids and values as they were."""

import pytest

from bot.chat.pages import Page, button, menu, menu_option, row
from tests.support.world import said

WORDS = {"words": "MIND MEND BOLT BOND"}


async def old_page(world, control):
    channel = world.bot.get_channel(world.channel.id)
    await channel.send(**Page("An old page", row(control)).as_new("en"))
    return world.public()[-1]


def stamp(world):
    return "{}.{}".format(*world.sql("SELECT id, version FROM games")[0])


@pytest.mark.parametrize(
    ("kind", "given", "handler", "arguments", "shown"),
    [
        ("wordle", {}, "solve-tap", ("CRANE", 0, "BYBBG", "enter"), "`CRANE` ⬛🟨⬛⬛🟩"),
        ("wordle", {}, "solve-fix", ("CRANE", "win"), "Solved in 1 guess"),
        ("mastermind", {}, "solve-fix", ("AABB", "1 black, 2 white"), "` 1 black, 2 white"),
        ("terminal", WORDS, "solve-read", ("MIND", "MINT"), "`MINT`"),
        ("word", {"clues": "BEANS 1::1"}, "solve-again", (), "For guess 1"),
    ],
)
async def test_a_button(world, alice, kind, given, handler, arguments, shown):
    await alice.start(kind, **given)
    page = await old_page(world, button("Old", handler, kind, stamp(world), *arguments))
    assert shown in said(await world.alice.click(page, label="Old"))


async def test_a_score_menu_whose_values_are_english(world, alice):
    await alice.start("bulls")
    custom_id, value = f"solve-score:bulls:{stamp(world)}:ABCD", "1 bull, 2 cows"
    page = await old_page(world, menu("Old", custom_id, [menu_option(value, value)]))
    assert f"`0123` {value}" in said(await world.alice.select(page, [value], custom_id=custom_id))
