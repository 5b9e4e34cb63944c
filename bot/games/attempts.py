"""Games in which a channel shares a few attempts that are scored at once."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, Generic, Self, TypeVar

from bot.games.base import DAY, HOUR, Game, Player, Result, Time, wait_until
from bot.refusal import Refusal

Guess = TypeVar("Guess")

REPLACEABLE_AFTER = HOUR
ABANDONED_AFTER = 30 * DAY


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Attempt(Generic[Guess]):
    player: Player
    guess: Guess
    at: Time


@dataclass(frozen=True, kw_only=True)
class AttemptsGame(Game, Generic[Guess]):
    """Turn-taking, winning, losing, quitting and going idle. A subclass says what may be guessed.

    A subclass declares `secret` and `attempts` again with their concrete types, for storage.
    """

    noun: ClassVar[str]
    """What messages call one such game."""
    cooldown: ClassVar[float]
    """How long a member other than the starter waits between their own attempts."""

    starter: Player
    secret: Guess
    attempts_left: int
    active_at: Time
    attempts: tuple[Attempt[Guess], ...] = ()
    outcome: Outcome | None = None

    @property
    def live(self) -> bool:
        return self.outcome is None

    @property
    def winner(self) -> Player | None:
        return self.attempts[-1].player if self.outcome is Outcome.WON else None

    @property
    def deadline(self) -> Time | None:
        return self.active_at + ABANDONED_AFTER if self.live else None

    def tick(self, now: Time) -> Self:
        due = self.live and self.deadline is not None and self.deadline <= now
        return self.stop(now) if due else self

    def paused(self, seconds: float) -> Self:
        return replace(self, active_at=self.active_at + seconds) if self.live else self

    def require_live(self) -> None:
        if not self.live:
            raise Refusal(f"That {self.noun} is over, so nothing changed. Start a new one.")

    def spend(self, player: Player, guess: Guess, now: Time) -> Self:
        """Use an attempt on a guess that the subclass has found legal."""
        self.require_live()
        own = [attempt.at for attempt in self.attempts if attempt.player.id == player.id]
        if own and player.id != self.starter.id and now < own[-1] + self.cooldown:
            wait = wait_until(own[-1] + self.cooldown, now)
            raise Refusal(f"The attempts are shared: give others a turn, or try again in {wait}.")
        left = self.attempts_left - 1
        return replace(
            self,
            attempts=(*self.attempts, Attempt(player, guess, now)),
            attempts_left=left,
            active_at=now,
            outcome=Outcome.WON if guess == self.secret else None if left else Outcome.LOST,
        )

    def quit(self, player: Player, now: Time) -> Self:
        self.require_live()
        if player.id != self.starter.id:
            raise Refusal(f"Only {self.starter.name}, who started this {self.noun}, can quit it.")
        return self.stop(now)

    def stop(self, now: Time) -> Self:
        self.require_live()
        return replace(self, outcome=Outcome.STOPPED, active_at=now)

    def make_way(self, player: Player, now: Time) -> Self:
        if not self.live:
            return self
        free_at = self.active_at + REPLACEABLE_AFTER
        if now < free_at:
            raise Refusal(
                f"A {self.noun} is already in play here. Join in, or wait: its starter can quit "
                f"it, and anyone can replace it after {wait_until(free_at, now)} more of silence."
            )
        return self.stop(now)

    def results(self) -> tuple[Result, ...]:
        players = {attempt.player.id: attempt.player for attempt in self.attempts}
        guesses = Counter(attempt.player.id for attempt in self.attempts)
        return tuple(
            Result(player, guesses[player.id], won=player == self.winner)
            for player in players.values()
        )
