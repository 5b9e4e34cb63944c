"""The ways in which any game can be played, and what a daily and a race add to one."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self

from bot.games.times import Time, date_of
from bot.text import Text, in_context


class Mode(StrEnum):
    """Who plays a game, whether it ranks, whether help is allowed, and who else has its secret."""

    CHANNEL = "channel"
    SOLO = "solo"
    DAILY = "daily"
    RACE = "race"
    """One racer's try at one round. The race itself is a `Match`."""

    @property
    def private(self) -> bool:
        """Whether one member plays, on a board that only they see. Otherwise the channel does."""
        return self is not Mode.CHANNEL

    @property
    def ranks(self) -> bool:
        """Whether every such game counts on the leaderboard. A race counts as a whole."""
        return self is Mode.DAILY

    @property
    def allows_help(self) -> bool:
        """Whether the player may use Notes, Hint and the solver."""
        return self is Mode.SOLO

    @property
    def label(self) -> Text:
        return _LABELS[self]


_LABELS = {
    Mode.CHANNEL: in_context("game mode", "Channel"),
    Mode.SOLO: in_context("game mode", "Solo"),
    Mode.DAILY: in_context("game mode", "Daily"),
    Mode.RACE: in_context("game mode", "Race"),
}


@dataclass(frozen=True)
class Daily:
    """The day whose one game this is."""

    day: int
    """The day's number, counted from the Unix epoch in the server's zone."""
    ends_at: Time
    shared: bool = False
    """Whether its result has been posted."""
    timed_out: bool = False
    past: bool = False
    """Whether its day is over. Until then it keeps its place, so it cannot be played again."""
    given_up: bool = False

    @property
    def date(self) -> date:
        return date_of(self.day)


@dataclass(frozen=True)
class Heat:
    """The round of a race to which a private game belongs, and its player's clock."""

    match_id: int
    number: int
    """The round's number, from 1."""
    rounds: int
    started_at: Time
    ends_at: Time
    timed_out: bool = False
    given_up: bool = False
    over: bool = False
    """Whether nobody can play this round any more."""

    def paused(self, seconds: float) -> Self:
        return replace(self, started_at=self.started_at + seconds, ends_at=self.ends_at + seconds)
