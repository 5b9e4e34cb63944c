"""A server's days and seasons. Days are counted from the Unix epoch, in the server's zone."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from bot.games.base import EPOCH, Daily, Time, date_of
from bot.text import Refusal, quoted

MONTHS = [name.lower() for name in calendar.month_name[1:]]


class ZoneChange(NamedTuple):
    """The day on which the zone was changed. It ends when its players were told that it would."""

    day: int
    ends_at: Time
    last_short_day: int
    """A zone further east shortens or skips the days after `day`, up to this one."""


@dataclass(frozen=True)
class Calendar:
    zone: str = "UTC"
    changes: tuple[ZoneChange, ...] = ()
    """Oldest first."""

    def today(self, now: Time) -> Daily:
        """The day never goes back, and never ends earlier or later than it first said."""
        day = self._day_by_the_clock(now)
        if self.changes:
            change = self.changes[-1]
            if now < change.ends_at:
                return Daily(change.day, change.ends_at)
            day = max(day, change.day + 1)
        return Daily(day, self.time_on(day + 1))

    def season(self, now: Time) -> "Season":
        return Season.of(self.today(now).day)

    def time_on(self, day: int, minutes: int = 0) -> Time:
        """When the clocks show this many minutes past midnight. If they do so twice, the first."""
        clock = time(*divmod(minutes, 60))
        return datetime.combine(date_of(day), clock, ZoneInfo(self.zone)).timestamp()

    def clock(self, now: Time) -> datetime:
        return datetime.fromtimestamp(now, ZoneInfo(self.zone))

    def change_to(self, zone: str, now: Time) -> ZoneChange:
        today = self.today(now)
        last_short_day = Calendar(zone).today(today.ends_at - 1).day
        return ZoneChange(today.day, today.ends_at, last_short_day)

    @property
    def spared(self) -> set[int]:
        """The days that a change of zone cut short. Missing one breaks no streak."""
        return {
            day for each in self.changes for day in range(each.day + 1, each.last_short_day + 1)
        }

    def _day_by_the_clock(self, now: Time) -> int:
        return (self.clock(now).date() - EPOCH).days


@dataclass(frozen=True, order=True)
class Season:
    """A calendar month."""

    year: int
    month: int

    @classmethod
    def of(cls, day: int) -> Self:
        return cls(date_of(day).year, date_of(day).month)

    @classmethod
    def from_key(cls, key: str) -> Self:
        return cls(*map(int, key.split("-")))

    @property
    def key(self) -> str:
        """As it is stored. Keys sort as their seasons do."""
        return f"{self.year:04}-{self.month:02}"

    @property
    def title(self) -> str:
        return f"{MONTHS[self.month - 1].capitalize()} {self.year}"

    @property
    def first_day(self) -> int:
        return (date(self.year, self.month, 1) - EPOCH).days

    @property
    def previous(self) -> Self:
        return self.of(self.first_day - 1)

    @property
    def next(self) -> Self:
        return self.of(self.first_day + 31)


def read_season(text: str, current: Season) -> Season:
    """Read `2026-03`, `3/2026`, `March 2026`, `mar` (the latest March) or `last`."""
    parts = [part for part in re.findall(r"[^\W\d]+|\d+", text.lower()) if part != "season"]
    if parts and parts[0] in ("last", "previous") and parts[1:] in ([], ["month"]):
        return current.previous
    if parts and parts[0] in ("this", "current") and parts[1:] in ([], ["month"]):
        return current
    years = [int(part) for part in parts if re.fullmatch(r"20\d\d", part)]
    months = [
        number
        for part in parts
        for number, name in enumerate(MONTHS, 1)
        if part.lstrip("0") == str(number) or (len(part) >= 3 and name.startswith(part))
    ]
    if len(months) != 1 or len(parts) != 1 + len(years[:1]):
        raise Refusal(f"A season is a month, such as {current.title}, not {quoted(text)}.")
    season = Season(years[0] if years else current.year - (months[0] > current.month), months[0])
    if season > current:
        raise Refusal(f"{season.title} has not begun.")
    return season
