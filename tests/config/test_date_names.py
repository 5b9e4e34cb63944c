"""Seasons and race nights, as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.config.calendar import Calendar, Season
from bot.config.date_names import Weekday, read_season
from bot.config.race_night import RaceNightTime, Weekly
from bot.text import LOCALES, Refusal, render, translations

NOW = Season(2026, 1)
LANGUAGES = sorted({*LOCALES, *"de es fr it nl pl pt ru sv tr uk ja ko".split()})  # noqa: SIM905


@pytest.mark.parametrize(
    "text",
    ["2025-12", "12/2025", "December 2025", " dec ", "DEC, 2025", "last", "Last season", "12"],
)
def test_a_season_is_read_as_people_write_it(text):
    assert read_season(text, NOW) == Season(2025, 12)


@pytest.mark.parametrize(
    "text", ["2025", "13/2025", "ma", "may june", "2025-12-01", "Feb 2026", "?", "2025 2025"]
)
def test_what_is_no_past_season_is_refused(text):
    with pytest.raises(Refusal):
        read_season(text, NOW)


@pytest.fixture
def untranslated(monkeypatch):
    """Any locale of Babel's, with the bot's own sentences in English where it has no others."""
    real = translations.catalogue
    monkeypatch.setattr(translations, "catalogue", lambda x: real(x if x in LOCALES else "en"))


@pytest.mark.parametrize("locale", LANGUAGES)
def test_every_seasons_title_is_read_back_in_its_language(locale, untranslated):
    for season in (Season(2025, month) for month in range(1, 13)):
        for text in (season.title.render(locale), season.title.render(locale).upper()):
            assert read_season(text, NOW, locale) == season
        assert read_season(str(season.title), NOW, locale) == season


@pytest.mark.parametrize(
    ("shown", "texts"),
    [
        ("Friday 20:00", ["friday 20:00", "fri 8pm", "fridays at 8 p.m", "20h00 on friday"]),
        ("Friday 20:00", ["every friday, 20.00", "fri. 20", "friday20:00"]),
        ("daily 19:30", ["daily 19:30", "every day at 7:30 pm", "1930 nightly"]),
        ("Tuesday, Thursday 12:00", ["thurs and tues noon", "tue, thu 12"]),
        ("off", ["off", "never"]),
    ],
)
def test_a_race_night_is_read_as_people_write_it(shown, texts):
    kind = RaceNightTime()
    assert {str(kind.show(kind.read(text))) for text in [*texts, shown.lower()]} == {shown}


@pytest.mark.parametrize(
    "text", ["friday", "20:00", "friday 25:00", "fryday 20:00", "fri 8pm sat 9pm", "mon-fri 9", ""]
)
def test_a_race_night_that_is_unclear_is_not_taken(text):
    assert RaceNightTime().read(text) is None


@pytest.mark.parametrize("locale", LANGUAGES)
def test_every_weekday_is_read_in_every_language(locale, untranslated):
    for day in range(7):
        text = f"{render(Weekday(day), locale)} 20:00".lower()
        assert RaceNightTime().read(text, locale) == Weekly((day,), 1200).key


def test_a_night_keeps_its_hour_when_the_clocks_change():
    zone, time = ZoneInfo("Europe/Berlin"), datetime(2026, 3, 18).timestamp()
    starts = [time := Weekly((4,), 1200).next_after(time, Calendar(zone.key)) for _ in range(3)]
    assert [f"{datetime.fromtimestamp(each, zone):%a %d %H:%M}" for each in starts] == [
        "Fri 20 20:00",
        "Fri 27 20:00",
        "Fri 03 20:00",
    ]
