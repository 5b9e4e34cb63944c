import re

from bot.engine import score
from cogs.help import LABELS
from tests.support.rounds import host
from tests.support.world import refusal, said, text


async def test_every_topic_is_reached_by_button_and_names_only_real_commands(world):
    commands = {command.qualified_name for command in world.bot.tree.walk_commands()}
    page = (await world.bob.slash(world.channel, "help")).response
    for label in LABELS.values():
        page = (await world.bob.click(page, label=label)).response
        named = re.findall(r"`/([a-z-]+(?: [a-z]+(?![a-z:]))?)", text(page))
        assert named
        assert set(named) <= commands


async def test_the_rules_follow_the_channels_settings_and_work_in_direct_messages(world):
    await world.configure(guesses_per_update=5)
    await host(world)
    assert "Up to 5 guesses" in refusal(await world.bob.click(world.board(), label="Rules"))
    assert "Up to 3 guesses" in said(await world.bob.user.slash("help", topic="deduction"))


async def test_the_worked_examples_are_scored_rightly(world):
    pages = {key: said(await world.bob.user.slash("help", topic=key)) for key in LABELS}
    words = re.findall(r"`(\w+) - (\d)::(\d)`", pages["deduction"])
    terminal = re.findall(r"`(\w+) (\d)/8`", pages["terminal"])
    codes = re.findall(r"`([\d ]+)` (\d) black, (\d) white", pages["mastermind"])
    assert [len(words), len(terminal), len(codes)] == [4, 3, 3]
    for word, common, placed in words:
        assert score(word, "TEETH") == (int(common), int(placed))
    for word, placed in terminal:
        assert score(word, "CROPPERS").placed == int(placed)
    for code, black, white in codes:
        assert score(code.replace(" ", ""), "3141") == (int(black) + int(white), int(black))
