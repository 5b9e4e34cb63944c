import re

import pytest

from bot.engine import score
from bot.games.catalog import GAMES
from cogs import help
from tests.support.rounds import host
from tests.support.world import labels, refusal, said, text

LABELS = {topic: str(label) for topic, label in help.LABELS.items()}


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
    assert "There are 5 slots" in refusal(await world.bob.click(world.board(), label="Rules"))
    alone = said(await world.bob.user.slash("help", topic="deduction"))
    assert "scores each guess at once" in alone
    assert "host" not in alone


async def test_the_worked_examples_are_scored_rightly(world):
    pages = {key: said(await world.bob.user.slash("help", topic=key)) for key in LABELS}
    words = re.findall(r"`(\w+) - (\d)::(\d)`", pages["deduction"])
    terminal = re.findall(r"`(\w+) (\d)/8`", pages["terminal"])
    codes = re.findall(r"`([\d ]+)` (\d) black, (\d) white", pages["mastermind"])
    assert [len(words), len(terminal), len(codes)] == [2, 3, 3]
    for word, common, placed in words:
        assert score(word, "TEETH") == (int(common), int(placed))
    for word, placed in terminal:
        assert score(word, "CROPPERS").placed == int(placed)
    for code, black, white in codes:
        assert score(code.replace(" ", ""), "3141") == (int(black) + int(white), int(black))


@pytest.mark.parametrize("kind", GAMES)
async def test_each_games_page_says_how_to_play_and_every_button_starts_something(world, kind):
    page = (await world.bob.slash(world.channel, "help", topic=kind)).response
    assert all(part in text(page) for part in ("**To guess**", "`/quit`", "**Waits.**"))
    starters = [label for label in labels(page) if label not in LABELS.values()]
    assert len(starters) >= 3
    for number, label in enumerate(starters):
        member, channel = world.member(f"member{number}"), await world.thread()
        page = (await member.slash(channel, "help", topic=kind)).response
        result = await member.click(page, label=label)
        assert result.modal or {"Guess", "Brackets", "Easy"} & set(labels(result.response)), label


async def test_help_offers_nothing_that_is_switched_off(world):
    await world.configure(terminal="off", solve="off")
    page = (await world.bob.slash(world.channel, "help")).response
    assert labels(page) == ["Word game", "Mastermind", "Race", "More"]
    assert "Terminal" not in text(page)
    asked = (await world.bob.slash(world.channel, "help", topic="terminal")).response
    assert "switched this off" in text(asked)


async def test_help_links_to_the_applications_privacy_policy_if_it_has_one(world):
    assert "Privacy" not in said(await world.bob.slash(world.channel, "help"))
    world.bot.application.privacy_policy_url = "https://example.org/privacy"
    link = "[Privacy policy](<https://example.org/privacy>)"
    assert link in said(await world.bob.slash(world.channel, "help"))
    assert link in said(await world.bob.user.slash("help", topic="more"))
