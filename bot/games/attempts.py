"""Games in which a channel shares a few attempts that are scored at once."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, Generic, Self, TypeVar

from bot.games.base import Game
from bot.games.players import Player
from bot.games.results import Result
from bot.games.times import DAY, HOUR, Time
from bot.text import Refusal, Text, Wait

Guess = TypeVar("Guess")

REPLACEABLE_AFTER = HOUR
ABANDONED_AFTER = 30 * DAY


class Outcome(StrEnum):
    """How such a game ended."""

    WON = "won"
    LOST = "lost"
    QUIT = "quit"
    """Its starter gave up."""
    STOPPED = "stopped"


@dataclass(frozen=True)
class Attempt(Generic[Guess]):
    """One guess, with who made it and when."""

    player: Player
    guess: Guess
    at: Time


@dataclass(frozen=True, kw_only=True)
class AttemptsGame(Game, Generic[Guess]):
    """A game of a few attempts, each scored at once. A subclass says what may be guessed.

    A subclass declares `secret` and `attempts` again with their concrete types, for storage.
    """

    cooldown: ClassVar[float]
    """How long a member other than the starter waits between their own attempts."""

    secret: Guess
    attempts_left: int
    attempts: tuple[Attempt[Guess], ...] = ()
    outcome: Outcome | None = None

    @property
    def live(self) -> bool:
        return self.outcome is None

    @property
    def winner(self) -> Player | None:
        return self.attempts[-1].player if self.outcome is Outcome.WON else None

    @property
    def guessers(self) -> tuple[Player, ...]:
        return tuple(attempt.player for attempt in self.attempts)

    @property
    def tried(self) -> tuple[Guess, ...]:
        return tuple(attempt.guess for attempt in self.attempts)

    @property
    def progress(self) -> int:
        return len(self.attempts)

    @property
    def allowance(self) -> int:
        return len(self.attempts) + self.attempts_left

    @property
    def timer(self) -> Time | None:
        return self.active_at + ABANDONED_AFTER if self.live else None

    def on_timer(self, now: Time) -> Self:
        return self.stop(now)

    def require_turn(self, player: Player, now: Time) -> None:
        """Refuse a member who may not make an attempt now."""
        self.require_live()
        if self.holds_secret(player.id):
            raise Refusal(Text("You set this secret, so you cannot guess it."))
        own = [attempt.at for attempt in self.attempts if attempt.player.id == player.id]
        if own and player.id != self.starter.id and now < own[-1] + self.cooldown:
            wait = Wait(own[-1] + self.cooldown - now)
            raise Refusal(
                Text("The channel shares the attempts, so you can try again in {wait}.", wait=wait)
            )

    def spend(self, player: Player, guess: Guess, now: Time) -> Self:
        """Use an attempt on a guess that the subclass has found legal."""
        self.require_turn(player, now)
        left = self.attempts_left - 1
        return replace(
            self,
            attempts=(*self.attempts, Attempt(player, guess, now)),
            attempts_left=left,
            active_at=now,
            outcome=Outcome.WON if guess == self.secret else None if left else Outcome.LOST,
        )

    def quit(self, player: Player, now: Time) -> Self:
        ended = super().quit(player, now)
        return replace(ended, outcome=Outcome.QUIT) if player.id == self.starter.id else ended

    def stop(self, now: Time) -> Self:
        self.require_live()
        return replace(self, outcome=Outcome.STOPPED, active_at=now)

    def leave_channel(self, player: Player, now: Time) -> Self:
        free_at = self.active_at + REPLACEABLE_AFTER
        if now < free_at:
            raise Refusal(
                Text(
                    "A game of this kind is already in play here. Join in with /guess. Anyone can "
                    "replace it if nobody plays for another {wait}.",
                    wait=Wait(free_at - now),
                )
            )
        return self.stop(now)

    def parts(self) -> tuple[Result, ...]:
        players = {player.id: player for player in self.guessers}
        counts = Counter(player.id for player in self.guessers)
        quitter = self.starter.id if self.outcome is Outcome.QUIT else None
        guessers = tuple(
            Result(
                player,
                counts[player.id],
                won=player == self.winner,
                lost=self.outcome is Outcome.LOST or player.id == quitter,
            )
            for player in players.values()
        )
        hosted = guessers and self.holds_secret(self.starter.id)
        return (*guessers, Result(self.starter, hosted=True)) if hosted else guessers
