"""A round's state, and what time does to it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self

from bot.games.base import Game, Player, Result, Time, wait_until
from bot.refusal import Refusal
from bot.words import ServerWords


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The settings that a round began with. `Config` explains them."""

    guesses_per_update: int
    patience: int
    update_after: int
    seat_time: int
    idle_time: int
    dictionary_only: bool
    typed_guesses: bool
    words: ServerWords = field(default_factory=ServerWords)


@dataclass(frozen=True, slots=True)
class Guess:
    player: Player
    word: str
    at: Time
    update: int
    """The number of the update that scores it, from 1."""


@dataclass(frozen=True)
class Seat:
    """The sole right to host next."""

    holder: Player
    until: Time


class Ending(StrEnum):
    SOLVED = "solved"
    ENDED = "ended"
    VOTED = "voted"
    IDLE = "idle"
    UNPLAYED = "unplayed"
    """No word at all: this round only offers the seat, as in a new forum post."""


@dataclass(frozen=True, kw_only=True)
class Round(Game):
    kind: ClassVar[str] = "deduction"

    rules: Rules
    secret: str
    starter: Player
    bot_hosts: bool = False
    active_at: Time
    guesses: tuple[Guess, ...] = ()
    updates: int = 0
    votes: tuple[Player, ...] = ()
    ending: Ending | None = None
    seat: Seat | None = None
    seat_used: bool = False

    @property
    def live(self) -> bool:
        return self.ending is None

    @property
    def length(self) -> int:
        return len(self.secret)

    @property
    def scores_at_once(self) -> bool:
        return self.bot_hosts or not self.rules.update_after

    @property
    def scored(self) -> tuple[Guess, ...]:
        return self.guesses[: len(self.guesses) - len(self.waiting)]

    @cached_property
    def waiting(self) -> tuple[Guess, ...]:
        latest = self.guesses[-self.rules.guesses_per_update :]
        return tuple(guess for guess in latest if guess.update > self.updates)

    @property
    def slots_full(self) -> bool:
        return len(self.waiting) >= self.rules.guesses_per_update

    @property
    def guessers(self) -> set[int]:
        """A forgotten member is left out, or they could come back and count twice."""
        return {guess.player.id for guess in self.guesses if not guess.player.forgotten}

    @property
    def votes_cast(self) -> int:
        return len(self.guessers & {voter.id for voter in self.votes})

    @property
    def votes_needed(self) -> int:
        return max(2, len(self.guessers) // 2 + 1)

    @property
    def winner(self) -> Player | None:
        return next((guess.player for guess in self.scored if guess.word == self.secret), None)

    @property
    def update_at(self) -> Time | None:
        """When the bot will score the waiting guesses, if the host has not."""
        waiting = self.waiting
        return waiting[0].at + self.rules.update_after if waiting else None

    @property
    def deadline(self) -> Time | None:
        if self.live:
            return self.update_at or self.active_at + self.rules.idle_time
        return self.seat.until if self.seat else None

    @property
    def edition(self) -> int:
        return self.updates + (not self.live)

    def holds_secret(self, member_id: int) -> bool:
        return not self.bot_hosts and member_id == self.starter.id

    def tick(self, now: Time) -> Self:
        if self.deadline is None or now < self.deadline:
            return self
        if not self.live:
            return replace(self, seat=None)
        return self.updated(now) if self.waiting else self.ended(Ending.IDLE, now)

    def paused(self, seconds: float) -> Self:
        seat = self.seat and replace(self.seat, until=self.seat.until + seconds)
        return replace(self, active_at=self.active_at + seconds, seat=seat)

    def require_live(self) -> None:
        if self.seat:
            raise Refusal(f"No word is set yet. {self.seat.holder.name} hosts the next round.")
        if not self.live:
            raise Refusal("That round is over. Start another with /round host or /round start.")

    def updated(self, now: Time) -> Self:
        """Score the waiting guesses. Only here does the secret affect the round."""
        if not self.waiting:
            return self
        after = replace(self, updates=self.updates + 1, active_at=now)
        if winner := after.winner:
            seat = None if winner.forgotten else Seat(winner, now + self.rules.seat_time)
            return replace(after, ending=Ending.SOLVED, seat=seat)
        return after

    def ended(self, ending: Ending, now: Time) -> Self:
        """End the round. Waiting guesses are scored first, and one of them may yet win."""
        self.require_live()
        after = self.updated(now)
        return replace(after, ending=ending) if after.live else after

    def stop(self, now: Time) -> Self:
        return self.ended(Ending.ENDED, now)

    def left_by(self, member_id: int, now: Time) -> Self:
        after = super().left_by(member_id, now)
        return (
            replace(after, seat=None) if after.seat and after.seat.holder.id == member_id else after
        )

    def make_way(self, player: Player, now: Time) -> Self:
        if self.live:
            raise Refusal("A round is already in play here. See it with /round board.")
        if self.seat and self.seat.holder.id != player.id:
            raise Refusal(
                f"{self.seat.holder.name} has the seat, and alone may start the next round for "
                f"another {wait_until(self.seat.until, now)}, unless they pass it."
            )
        return replace(self, seat=None, seat_used=True)

    def results(self) -> tuple[Result, ...]:
        players = {guess.player.id: guess.player for guess in self.guesses}
        counts = Counter(guess.player.id for guess in self.guesses)
        ranked = not self.bot_hosts and len(self.guessers) >= 2
        winner = self.winner
        guessers = tuple(
            Result(player, counts[id_], won=bool(winner and winner.id == id_), ranked=ranked)
            for id_, player in players.items()
        )
        hosted = guessers and not self.bot_hosts
        return (*guessers, Result(self.starter, hosted=True)) if hosted else guessers
