"""Every command, control and fullest page: in a pseudo-locale, and then in each real one."""

from random import Random, SystemRandom
from unittest.mock import AsyncMock

import pytest
from discord import app_commands

from bot.chat.pages import Page
from bot.cli.tour import GUESSES, Tour
from bot.games.catalog import CONTESTS
from bot.text import Text, layout
from tests.support.locales import MOST_TEXT
from tests.support.recording import Recording
from tests.support.scenes import SCENES


def assert_translated_and_within_limits(recording):
    found = recording.english(GUESSES)
    assert not found, "\n".join(f"{word}: {text[:200]!r}" for word, text in found.items())
    assert recording.too_long() == []


async def test_the_tour_takes_every_command_and_each_control_that_no_scene_does(world, monkeypatch):
    seeded = Random(1)  # Which controls come up depends on the secrets.
    monkeypatch.setattr(SystemRandom, "random", lambda _: seeded.random())
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: seeded.getrandbits(bits))
    monkeypatch.setattr("cogs.terminal.cog.Random", lambda: Random(seeded.random()))
    world.bot.services.stores.meta.key = b"the same dailies"
    tour = Tour(world.env, world.bot)
    with Recording(world).in_pseudo_locale() as recording:
        await tour.take()
    commands = world.bot.tree.walk_commands()
    names = {f"/{c.qualified_name}" for c in commands if isinstance(c, app_commands.Command)}
    assert names - set(tour.uses) == set()
    handlers = set(world.bot.cogs["Router"].handlers)
    assert handlers.difference(recording.handlers, *SCENES.values()) == set(), "Add a scene."
    assert {kind for (kind,) in world.sql("SELECT kind FROM games WHERE NOT live")} >= set(CONTESTS)
    files = {name: data for page in tour.pages.values() for name, data in page.pictures.items()}
    assert {data[:4] for name, data in files.items() if name.endswith(".png")} == {b"\x89PNG"}
    drawn = {draw.__name__.removeprefix("draw_") for draw in recording.pictures}
    assert drawn >= {"chart", "pegs", "podium", "terminal", "tiles"}
    assert_translated_and_within_limits(recording)


@pytest.mark.parametrize("scene", SCENES)
async def test_scene(world, scene):
    await world.workers.solver.run(int)  # Past the warming up, which answers with a notice.
    with Recording(world).in_pseudo_locale() as recording:
        await scene(world)
    assert SCENES[scene] <= recording.handlers
    assert_translated_and_within_limits(recording)


async def test_the_checks_find_english_and_a_page_that_only_a_translation_overfills(
    world, monkeypatch
):
    label = Text("Privacy policy")
    page = Page(layout("Hello {}", label), "." * (MOST_TEXT - len(f"Hello {label!s}")))
    monkeypatch.setattr(world.bot.cogs["HelpCog"], "_page", AsyncMock(return_value=page))
    with Recording(world).in_pseudo_locale() as recording:
        await world.alice.slash(world.channel, "help")
    assert list(recording.english()) == ["Hello"]
    too_long = {locale for locale, *_ in recording.too_long()}
    assert ("en" in too_long, "ru" in too_long) == (False, True)
