from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.config.calendar import Calendar, Season
from bot.config.options import OPTIONS
from bot.games.round.daily import draw_word
from bot.games.times import DAY, HOUR
from bot.text import Refusal
from bot.words import Vocabulary
from cogs.stats.views.charts import MOST_BARS, chart

START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
ZONES = st.sampled_from(
    (
        *("UTC", "Pacific/Kiritimati", "Etc/GMT+12", "Asia/Kathmandu", "Europe/Berlin"),
        *("America/Santiago", "America/Havana", "Australia/Lord_Howe", "America/Los_Angeles"),
    )
)


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/Berlin", date(2026, 3, 29), 23),
        ("Europe/Berlin", date(2026, 10, 25), 25),
        ("America/Santiago", date(2026, 9, 6), 23),  # This day has no 0:00.
        ("America/Havana", date(2026, 11, 1), 25),  # This one has two.
    ],
)
def test_daylight_saving_only_changes_the_length_of_a_day(zone, day, hours):
    calendar = Calendar(zone)
    times = (START + HOUR * hour for hour in range(365 * 24))
    days = Counter(calendar.today(time).date for time in times)
    assert days[day] == hours
    assert len(days) == (max(days) - min(days)).days + 1


@given(st.integers(0, 365 * DAY), st.lists(st.tuples(ZONES, st.integers(0, 60)), max_size=6))
def test_no_changes_of_zone_repeat_a_day_or_break_a_streak(offset, steps):
    now, calendar, ends, seen = START + offset, Calendar(), {}, []
    for zone, hours in [*steps, ("UTC", 100)]:
        change = calendar.change_to(zone, now)
        kept = (each for each in calendar.changes if each.day != change.day)
        calendar = Calendar(zone, (*kept, change))
        for _ in range(hours):
            today = calendar.today(now)
            assert now < today.ends_at == ends.setdefault(today.day, today.ends_at)
            seen.append(today.day)
            now += HOUR
    assert seen == sorted(seen)
    assert calendar.today(now) == Calendar().today(now)
    lengths = Counter(seen)
    whole_days = set(range(seen[0] + 1, seen[-1])) - calendar.spared
    assert all(lengths[day] >= 23 for day in whole_days)


def test_seasons_follow_each_other():
    assert Season(2026, 12).next == Season(2027, 1) == Season.from_key("2027-01")
    assert str(Season(2027, 1).previous.title) == "December 2026"
    assert Season(2026, 2).next.first_day - Season(2026, 2).first_day == 28


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Kiritimati", "America/Los_Angeles"])
def test_a_day_is_spared_if_the_bot_was_up_for_under_an_hour_of_it(zone):
    day = int(START // DAY)
    midnight = Calendar(zone).time_on(day)

    def spared(*hours):
        outages = tuple((midnight + lost * HOUR, midnight + back * HOUR) for lost, back in hours)
        calendar = Calendar(zone, outages=outages)
        later = Calendar("Asia/Kathmandu", (calendar.change_to("Asia/Kathmandu", START + 9 * DAY),))
        assert replace(later, outages=outages).spared - later.spared == calendar.spared
        return {each - day for each in calendar.spared}

    assert spared((-1, 49)) == {0, 1}
    assert spared((12, 36)) == spared((2, 24)) == set()
    assert spared((0.5, 30)) == spared((-5, 10), (10.1, 25)) == {0}


@pytest.mark.parametrize(
    ("setting", "shown", "texts"),
    [
        ("announce", "9:00", ["9", "9:00", "09:00", "9.00", "0900", "900", "9 AM", "9a.m.", "9h"]),
        ("announce", "18:30", ["18:30", "6:30pm", "6.30 P.M.", "18h30", "1830", "18:30:00"]),
        ("announce", "0:00", ["0", "00:00", "12am", "midnight", "24:00"]),
        ("announce", "12:00", ["12", "12 pm", "Noon"]),
        ("announce", "off", ["off", "None"]),
        ("timezone", "America/New_York", ["America/New_York", "america / new york", "New York"]),
        ("timezone", "UTC", ["utc", "`UTC`"]),
        ("timezone", "Etc/GMT+2", ["etc/gmt+2"]),
    ],
)
def test_times_and_zones_are_read_as_people_write_them(setting, shown, texts):
    option = OPTIONS[setting]
    assert {str(option.type.show(option.read(text))) for text in texts} == {shown}


@pytest.mark.parametrize(
    ("setting", "text", "why"),
    [
        *(("announce", text, "time of day") for text in ("25:00", "9:60", "13pm", "9:5", "on", "")),
        ("timezone", "Europe/Berln", "Is it Europe/Berlin"),
        *(
            ("timezone", text, "its city")
            for text in ("UTC+2", "../../etc/passwd", "localtime", "")
        ),
    ],
)
def test_a_bad_time_or_zone_is_refused(setting, text, why):
    with pytest.raises(Refusal, match=why):
        OPTIONS[setting].read(text)


def test_the_daily_word_takes_another_length_rather_than_repeat():
    rng, five = Random(1), set(Vocabulary().language.secrets(5))
    last, blocked, *used = sorted(five)
    words = Vocabulary(blocked=frozenset([blocked]))
    assert draw_word(words, range(3, 8), set(used), rng) == last
    assert len(draw_word(words, range(3, 8), {last, *used}, rng)) == 6
    assert len(draw_word(words, range(7, 10), set(), rng)) == 7
    with pytest.raises(Refusal, match="widen"):
        draw_word(words, range(5, 6), five, rng)


@given(st.lists(st.integers(1, 300), min_size=1))
def test_the_chart_has_every_win_and_fits_a_phone(guesses):
    bars = str(chart(Counter(guesses))).splitlines()[1:-1]
    assert sum(int(bar.split()[-1]) for bar in bars) == len(guesses)
    assert len(bars) <= MOST_BARS
    assert max(map(len, bars)) <= 28
