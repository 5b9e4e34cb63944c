"""A server's days and seasons. Days are counted from the Unix epoch, in the server's zone."""

from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from bot.games.modes import Daily
from bot.games.times import DAY, EPOCH, HOUR, Time, date_of
from bot.text import Date

LEAST_UPTIME = HOUR
"""A day on which the bot was up for less is one that nobody could play."""


class ZoneChange(NamedTuple):
    """The day on which the zone was changed. It ends when its players were told that it would."""

    day: int
    ends_at: Time
    last_short_day: int
    """A zone further east shortens or skips the days after `day`, up to this one."""
    old_zone: str = "UTC"
    """The zone that held up to `day`."""


@dataclass(frozen=True)
class Calendar:
    """When one server's days begin and end, and which of them could not be played."""

    zone: str = "UTC"
    changes: tuple[ZoneChange, ...] = ()
    """Oldest first."""
    outages: tuple[tuple[Time, Time], ...] = ()
    """When the bot went down, and when it came back."""
    restored_at: Time | None = None
    """When a backup was last restored."""

    def today(self, now: Time) -> Daily:
        """The day at a time. It never goes back, nor ends earlier or later than it first said."""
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
        return ZoneChange(today.day, today.ends_at, last_short_day, self._zone_on(today.day))

    def end_of(self, day: int) -> Time:
        """When a day ends, or ended, in the zone that held then."""
        for change in self.changes:
            if change.day == day:
                return change.ends_at
        return Calendar(self._zone_on(day)).time_on(day + 1)

    def was_restored_since(self, day: int) -> bool:
        """Whether a backup has been restored since a day began, so that its games may be lost."""
        return self.restored_at is not None and self.restored_at >= self.end_of(day - 1)

    @property
    def spared(self) -> frozenset[int]:
        """The days that a change of zone or an outage cut short. Missing one ends no streak."""
        return _spared(self)

    def _zone_on(self, day: int) -> str:
        return next((each.old_zone for each in self.changes if each.day >= day), self.zone)

    def _day_by_the_clock(self, now: Time) -> int:
        return (self.clock(now).date() - EPOCH).days


@lru_cache(1024)
def _spared(calendar: Calendar) -> frozenset[int]:
    def uptime(day: int) -> float:
        start, end = calendar.end_of(day - 1), calendar.end_of(day)
        down = (min(end, back) - max(start, lost) for lost, back in calendar.outages)
        return end - start - sum(seconds for seconds in down if seconds > 0)

    short = (range(each.day + 1, each.last_short_day + 1) for each in calendar.changes)
    near_outages = {
        day
        for lost, back in calendar.outages
        for day in range(int(lost // DAY) - 1, int(back // DAY) + 2)
    }
    return frozenset(day for day in near_outages if uptime(day) < LEAST_UPTIME).union(*short)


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
        """Its name in storage, such as `2026-03`. Keys sort as their seasons do."""
        return f"{self.year:04}-{self.month:02}"

    @property
    def title(self) -> Date:
        return Date(date(self.year, self.month, 1), "yMMMM")

    @property
    def first_day(self) -> int:
        return (date(self.year, self.month, 1) - EPOCH).days

    @property
    def previous(self) -> Self:
        return self.of(self.first_day - 1)

    @property
    def next(self) -> Self:
        return self.of(self.first_day + 31)
