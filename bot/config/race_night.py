"""The value of the `race_night` setting: which days, at what time, and when that next is."""

import re
from dataclasses import dataclass
from typing import Self

from bot.config.calendar import Calendar
from bot.config.clock_values import TimeOfDay
from bot.config.date_names import Weekday, weekday_number
from bot.config.values import OFF, says_off, typed_words
from bot.games.times import DAY, Time, date_of
from bot.text import ENGLISH_LOCALE, Said, Text, in_context, joined, layout

WEEK = tuple(range(7))
DAILY = in_context("how often, before a time of day", "daily")
EVERY_DAY = in_context("typed words", "daily, every day, everyday, each day, every night, nightly")
AROUND_A_DAY = in_context("typed words: before or between weekdays", "every, each, on, and")
WORD = re.compile(r"[^\W\d]+(?:[-'’][^\W\d]+)*\.?")
"""With its hyphens, so that `sexta-feira` is one day and `mon-fri` is not taken for two."""


@dataclass(frozen=True)
class Weekly:
    """A time of day on some days of each week."""

    weekdays: tuple[int, ...]
    """Monday is 0."""
    minutes: int

    @classmethod
    def from_key(cls, key: str) -> Self:
        days, minutes = key.split("@")
        return cls(tuple(map(int, days)), int(minutes))

    @property
    def key(self) -> str:
        """Its form in storage: Friday at 20:00 is `4@1200`."""
        return f"{''.join(map(str, self.weekdays))}@{self.minutes}"

    def next_after(self, time: Time, calendar: Calendar) -> Time:
        """The first such moment after a time, by the clocks of the calendar's zone."""
        days = range(int(time // DAY) - 1, int(time // DAY) + 2 * len(WEEK))
        nights = (day for day in days if date_of(day).weekday() in self.weekdays)
        starts = (calendar.time_on(day, self.minutes) for day in nights)
        return next(start for start in starts if start > time)


@dataclass(frozen=True)
class RaceNightTime:
    """The type of the setting. Its value is a `Weekly`'s key, or empty for off."""

    allowed = Text("a day and a time, such as Friday 20:00 or daily 19:30, or off")

    @property
    def examples(self) -> tuple[str, ...]:
        """Made when asked for, since loading the weekdays' names would slow every start."""
        return ("off", "daily 19:30", *(f"{Weekday(day)!s} 20:00" for day in WEEK))

    def read(self, text: str, locale: str = ENGLISH_LOCALE) -> str | None:
        """Read `friday 20:00`, `tue, thu 8pm` or `daily 19:30`, in English or a member's words."""
        if says_off(text, locale):
            return ""
        weekdays, rest = _split_off_days(text, locale)
        minutes = TimeOfDay().read(rest, locale) if rest else None
        if not weekdays or minutes is None or minutes == TimeOfDay.OFF:
            return None
        return Weekly(weekdays, minutes).key

    def show(self, value: str) -> Said:
        if not value:
            return OFF
        weekly = Weekly.from_key(value)
        days = DAILY if weekly.weekdays == WEEK else joined(", ", map(Weekday, weekly.weekdays))
        return layout("{} {}", days, TimeOfDay().show(weekly.minutes))


def _split_off_days(text: str, locale: str) -> tuple[tuple[int, ...], str]:
    """The weekdays that a text names, and the rest of it."""
    text, days = " ".join(re.split(r"[\s,&/+]+", text)), set()
    fillers = typed_words(AROUND_A_DAY, locale)
    for way in sorted({*typed_words(EVERY_DAY, locale), DAILY.render(locale)}, key=len)[::-1]:
        if way and way in text:
            text, days = text.replace(way, " "), set(WEEK)

    def take_out(word: re.Match[str]) -> str:
        if (day := weekday_number(word[0], locale)) is not None:
            days.add(day)
        return " " if day is not None or word[0] in fillers else word[0]

    rest = WORD.sub(take_out, text).strip(" -–")
    return tuple(sorted(days)), rest
