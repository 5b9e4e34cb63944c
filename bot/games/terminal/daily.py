"""The daily terminal: one screen for a server and a UTC day, played privately and once."""

import hmac
from collections.abc import Set
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from random import Random
from typing import ClassVar, Self

from bot.games.base import DAY, Player, Result, Time, wait_until
from bot.games.terminal.rules import Terminal
from bot.games.terminal.screen import Screen, deal
from bot.refusal import Refusal

DIFFICULTY = 3


def day_of(now: Time) -> int:
    """The UTC day, counted from the Unix epoch."""
    return int(now // DAY)


def deal_daily(key: bytes, server: int, day: int, blocked: Set[str] = frozenset()) -> Screen:
    """A server's screen for a day, which nobody can work out without the installation's key.

    Blocking a word during the day changes the screen only if that word is on it.
    """
    seed = hmac.digest(key, f"{server}:{day}".encode(), "sha256")
    screen, _ = deal(DIFFICULTY, Random(seed))
    if not blocked.isdisjoint(screen.words):
        screen, _ = deal(DIFFICULTY, Random(seed), blocked=blocked)
    return screen


@dataclass(frozen=True, kw_only=True)
class Daily(Terminal):
    """One member's game. Won or lost, it keeps its place until its day ends: so no replays."""

    kind: ClassVar[str] = "daily"
    noun: ClassVar[str] = "daily terminal"

    difficulty: int = DIFFICULTY
    solo: bool = True
    day: int
    expired: bool = False
    shared: bool = False

    @property
    def date(self) -> date:
        return datetime.fromtimestamp(self.day * DAY, UTC).date()

    @property
    def ends_at(self) -> Time:
        return (self.day + 1) * DAY

    @property
    def deadline(self) -> Time | None:
        return None if self.expired else self.ends_at

    def tick(self, now: Time) -> Self:
        return self if now < self.ends_at else replace(super().tick(now), expired=True)

    def make_way(self, player: Player, now: Time) -> Self:
        wait = wait_until(self.ends_at, now)
        raise Refusal(f"You have had today's terminal. The next one comes in {wait}.")

    def share(self) -> Self:
        """Note that the result is being posted, which is done once."""
        if self.live:
            raise Refusal("Finish the daily terminal first.")
        if self.shared:
            raise Refusal("You have already shared this result.")
        return replace(self, shared=True)

    def results(self) -> tuple[Result, ...]:
        return tuple(replace(result, ranked=True) for result in super().results())
