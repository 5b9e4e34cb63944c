"""The tour of every command and control, in a pseudo-locale and in each real one."""

import pytest

from bot.chat import locales
from bot.cli.tour import GUESSES, Tour
from bot.text import LOCALES
from tests.support.locales import PSEUDO, english_in, over_the_limits, use_pseudo_locale

NAMES = (
    "Alice",
    "Bob",
    "Codebreaker",
    "Mastermind",
    "Wordle",
    "Jotto",
    "English",
    "en",
    "bulls",
    *map(str.lower, GUESSES),
)


async def tour_in(world, monkeypatch, locale):
    """Take the tour with every channel and member in one locale, and the words still English."""
    monkeypatch.setitem(locales.BY_LANGUAGE, "en", locale)
    monkeypatch.setattr(locales, "ENGLISH_LOCALE", locale)
    tour = Tour(world.env, world.bot)
    await tour.take()
    handlers = set(world.bot.cogs["Router"].handlers)
    assert len(handlers - set(tour.uses)) <= len(handlers) / 3


async def test_no_english_is_left_outside_the_catalogue(world, monkeypatch):
    use_pseudo_locale(monkeypatch)
    await tour_in(world, monkeypatch, PSEUDO)
    found = english_in(world.env, NAMES)
    assert not found, "\n".join(f"{word}: {text[:200]!r}" for word, text in found.items())


@pytest.mark.parametrize("locale", LOCALES[1:])
async def test_every_page_fits_discords_limits(world, monkeypatch, locale):
    await tour_in(world, monkeypatch, locale)
    assert over_the_limits(world.env) == []
