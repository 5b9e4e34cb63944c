"""What every game has in common, its modes included, and all that storage needs to know of one."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import reduce
from typing import Any, ClassVar, Self

from bot.engine import Count, Puzzle, Review
from bot.engine.review import Position, opening
from bot.games.players import Player
from bot.games.results import Result
from bot.text import Refusal
from bot.words import Vocabulary

Time = float
"""Seconds since the Unix epoch."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
EPOCH = date(1970, 1, 1)


@dataclass(frozen=True)
class Daily:
    """What makes a solo game a day's one game."""

    day: int
    """Counted from the Unix epoch, in the server's zone."""
    ends_at: Time
    shared: bool = False
    timed_out: bool = False
    past: bool = False
    """Until then it keeps its place, won or lost, so that it cannot be played again."""

    @property
    def date(self) -> date:
        return date_of(self.day)


@dataclass(frozen=True)
class Hint:
    """One step of help: how many secrets fit, a place whose symbol is told, or a guess to try."""

    progress: int
    """The game's, when it was taken."""
    fitting: Count | None = None
    place: int | None = None
    guess: str | None = None


@dataclass(frozen=True, kw_only=True)
class State:
    """Anything that is stored as JSON, so its field names are a file format.

    It keeps its place (a channel, as a rule) while it is live or has a deadline.
    """

    kind: ClassVar[str]

    @property
    def stored_kind(self) -> str:
        return self.kind

    @property
    def live(self) -> bool:
        """Whether guesses can still be made."""
        return True

    @property
    def deadline(self) -> Time | None:
        """When `tick` next has something to do."""
        return None

    @property
    def news(self) -> object:
        """When this changes, the board is posted afresh rather than edited."""
        return None

    def tick(self, now: Time) -> Self:
        """Do whatever has fallen due. The result's deadline, if any, is after `now`."""
        return self

    def paused(self, seconds: float) -> Self:
        """Give back time that the players lost while the bot was down."""
        return self


@dataclass(frozen=True, kw_only=True)
class Game(State, ABC):
    """A subclass declares a game. Its `kind` also names the setting that switches it off."""

    title: ClassVar[str]
    noun: ClassVar[str]
    """What a sentence calls one such game."""
    daily_kind: ClassVar[str | None] = None
    """The kind under which its dailies are stored and counted, if it has any."""
    overtime: ClassVar[float] = HOUR
    """How long after its day a daily that was begun can still be finished."""
    has_logic: ClassVar[bool] = True
    """Whether players see the puzzle's whole score, so that Notes can reason from it."""

    secret: Any
    starter: Player
    starter_banned: bool = False
    solo: bool = False
    daily: Daily | None = None
    voided: bool = False
    language: str = "en"
    theme: str = ""
    """The name of a server's list whose words it takes too."""
    notes: bool = False
    """Whether a setting allowed Notes in a shared game."""
    hints: tuple[Hint, ...] = ()
    review_shared: int = 0
    """How much of the review has been posted, as `bot.coach.review.Sharing` counts."""

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle[Any]: ...

    @property
    @abstractmethod
    def guessers(self) -> tuple[Player, ...]:
        """Who made each guess."""

    @property
    @abstractmethod
    def tried(self) -> tuple[Any, ...]:
        """The guesses whose scores are public."""

    @property
    @abstractmethod
    def progress(self) -> int:
        """How many steps have been scored. A recap tells of one of them."""

    @property
    @abstractmethod
    def timer(self) -> Time | None:
        """When `on_timer` is due."""

    @abstractmethod
    def on_timer(self, now: Time) -> Self: ...

    @abstractmethod
    def stop(self, now: Time) -> Self:
        """End a live game early, on an authority that the caller has checked."""

    @abstractmethod
    def leave_channel(self, player: Player, now: Time) -> Self:
        """Give up the channel to a new game of `player`'s, or refuse."""

    @abstractmethod
    def results(self) -> tuple[Result, ...]:
        """Each player's part. Read once the game is over."""

    @abstractmethod
    def review(self, words: Vocabulary) -> Review[Any]:
        """This runs the solver, so it belongs in a worker."""

    def position(self, words: Vocabulary) -> Position[Any]:
        """What fits the public scores. This too belongs in a worker."""
        start = opening(self.puzzle, self.secret, words)
        return reduce(lambda known, guess: known.after(guess), self.tried, start)

    @property
    def clues(self) -> tuple[tuple[Any, Any], ...]:
        return tuple((guess, self.puzzle.score(guess, self.secret)) for guess in self.tried)

    @property
    def stored_kind(self) -> str:
        return (self.daily and self.daily_kind) or self.kind

    @property
    def news(self) -> object:
        return self.progress, self.live

    @property
    def ranked(self) -> bool:
        """Whether it is hard to farm, and so counts on the leaderboard."""
        return self.daily is not None

    @property
    def variant(self) -> str:
        """What sets it apart in the statistics from the usual game of its kind, if anything."""
        return ""

    @property
    def name(self) -> str:
        """As in "your daily terminal"."""
        return f"{'daily ' if self.daily else 'solo ' if self.solo else ''}{self.noun}"

    @property
    def deadline(self) -> Time | None:
        if self.daily:
            return None if self.daily.past else self.daily.ends_at + self.overtime * self.live
        return self.timer

    def tick(self, now: Time) -> Self:
        if self.deadline is None or now < self.deadline:
            return self
        if not self.daily:
            return self.on_timer(now)
        daily = replace(self.daily, timed_out=self.live, past=True)
        return replace(self.stop(now) if self.live else self, daily=daily)

    def show_guess(self, guess: Any) -> str:
        """For running text, so without the padding that lines codes up."""
        return " ".join(self.puzzle.alphabet.show(guess).split())

    def show_score(self, score: Any) -> str:
        return self.puzzle.show_score(score)

    def holds_secret(self, member_id: int) -> bool:
        """Whether this member chose the secret."""
        return False

    def require_live(self) -> None:
        if not self.live:
            raise Refusal(f"That {self.name} is over, so nothing changed. Start a new one.")

    def may_quit(self, player: Player) -> bool:
        """The starter may, and anyone may where the starter cannot."""
        return player.id == self.starter.id or self.starter.forgotten or self.starter_banned

    def quit(self, player: Player, now: Time) -> Self:
        self.require_live()
        if not self.may_quit(player):
            raise Refusal(f"Only {self.starter.name}, who started this {self.noun}, can quit it.")
        return self.stop(now)

    def make_way(self, player: Player, now: Time) -> Self:
        """Give up this game's place to a new game of `player`'s, or refuse."""
        if self.daily:
            wait = wait_until(self.daily.ends_at, now)
            raise Refusal(f"You have had today's {self.noun}. The next one comes in {wait}.")
        return self.quit(player, now) if self.solo else self.leave_channel(player, now)

    def left_by(self, member_id: int, now: Time) -> Self:
        """Go on without a member who is to be forgotten, unless it is theirs to host or play."""
        return self.stop(now) if self.live and (self.solo or self.holds_secret(member_id)) else self

    def with_ban(self, member_id: int, banned: bool) -> Self:
        """Take away what a banned member should not keep, or note that the ban is lifted."""
        theirs = self.live and member_id == self.starter.id
        return replace(self, starter_banned=banned) if theirs else self

    def with_void(self, voided: bool) -> Self:
        return replace(self, voided=voided)

    def share(self) -> Self:
        """Note that a daily's result is being posted, which is done once."""
        if self.live or not self.daily:
            raise Refusal("Only a finished daily can be shared.")
        if self.daily.shared:
            raise Refusal("You have already shared this result.")
        return replace(self, daily=replace(self.daily, shared=True))


def date_of(day: int) -> date:
    return EPOCH + timedelta(day)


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
