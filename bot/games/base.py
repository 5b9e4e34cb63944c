"""What every game has in common, and all that storage and the scheduler need to know of one."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

Time = float
"""Seconds since the Unix epoch."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@dataclass(frozen=True)
class Player:
    """A member, as a game knows them. States refer to members only so, which lets them forget."""

    id: int
    name: str

    @property
    def forgotten(self) -> bool:
        return self.id < 0


@dataclass(frozen=True)
class Result:
    """One player's part in a game, as the statistics count it."""

    player: Player
    guesses: int = 0
    won: bool = False
    hosted: bool = False
    ranked: bool = False
    """Whether a win here is hard to farm, and so counts on the leaderboard."""


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """A game's whole state. It is stored as JSON, so its field names are a file format.

    A game keeps its place (its channel, as a rule) while it is live or has a deadline.
    """

    kind: ClassVar[str]

    @property
    @abstractmethod
    def live(self) -> bool:
        """Whether guesses can still be made."""

    @property
    def deadline(self) -> Time | None:
        """When `tick` next has something to do."""
        return None

    @property
    def edition(self) -> int:
        """Changes when there is news, for which the board is posted afresh rather than edited."""
        return 0

    def holds_secret(self, member_id: int) -> bool:
        """Whether this member chose the secret."""
        return False

    def tick(self, now: Time) -> Self:
        """Do whatever has fallen due. The result's deadline, if any, is after `now`."""
        return self

    def paused(self, seconds: float) -> Self:
        """Give back time that the players lost while the bot was down."""
        return self

    def left_by(self, member_id: int, now: Time) -> Self:
        """Go on without a member who is to be forgotten. A host could then guess, so it ends."""
        return self.stop(now) if self.live and self.holds_secret(member_id) else self

    @abstractmethod
    def stop(self, now: Time) -> Self:
        """End a live game early, on an authority that the caller has checked."""

    @abstractmethod
    def make_way(self, player: Player, now: Time) -> Self:
        """Give up this game's place to a new game of `player`'s, or refuse."""

    @abstractmethod
    def results(self) -> tuple[Result, ...]:
        """Each player's part. Read once the game is over."""


def stop_if_live(game: Game, now: Time) -> Game:
    return game.stop(now) if game.live else game


def wait_until(time: Time, now: Time) -> str:
    """Say how long a wait is, rounded up.

    >>> wait_until(29.2, 0), wait_until(1790, 0)
    ('30 s', '30 min')
    """
    seconds = math.ceil(time - now)
    if seconds <= 2 * MINUTE:
        return f"{seconds} s"
    if seconds <= 2 * HOUR:
        return f"{math.ceil(seconds / MINUTE)} min"
    return f"{math.ceil(seconds / HOUR)} h"
