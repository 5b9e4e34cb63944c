"""A round's state, and what time and referees do to it."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Self

from bot.engine import Puzzle, Review, Turn, review_game
from bot.engine.rules.colours import ABSENT, ELSEWHERE, PLACED
from bot.games.base import Game, Time, wait_until
from bot.games.players import Player
from bot.games.results import Result
from bot.text import Refusal
from bot.words import Rarity, Vocabulary

SIGNS = {PLACED: "🟩", ELSEWHERE: "🟡", ABSENT: "❌"}
"""Three shapes, so that hue is never the only sign, and each shows on both themes."""


def show_marks(marks: str) -> str:
    return "".join(SIGNS[mark] for mark in marks)


@dataclass(frozen=True, kw_only=True)
class RoundSettings:
    """The settings that a round began with. `Config` explains them."""

    guesses_per_update: int
    patience: int
    update_after: int
    seat_time: int
    idle_time: int
    dictionary_only: bool
    typed_guesses: bool
    rule: str = "classic"
    look: str = "picture"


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
    OUT_OF_ROWS = "out of rows"
    UNPLAYED = "unplayed"
    """No word at all: this round only offers the seat, as in a new forum post."""


@dataclass(frozen=True, kw_only=True)
class Round(Game):
    kind: ClassVar[str] = "deduction"
    title: ClassVar[str] = "Word game"
    noun: ClassVar[str] = "round"
    daily_kind: ClassVar[str] = "daily-word"

    settings: RoundSettings
    secret: str
    rule: str = "classic"
    rows: int | None = None
    """How many guesses there are, where that is limited. Only the bot hosts such a round."""
    bot_hosts: bool = False
    difficulty: Rarity = "normal"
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

    @cached_property
    def puzzle(self) -> Puzzle[str]:
        return Puzzle.of_words(self.length, self.rule, self.language)

    @property
    def scores_at_once(self) -> bool:
        return self.bot_hosts or not self.settings.update_after

    @property
    def scored(self) -> tuple[Guess, ...]:
        return self.guesses[: len(self.guesses) - len(self.waiting)]

    @cached_property
    def waiting(self) -> tuple[Guess, ...]:
        latest = self.guesses[-self.settings.guesses_per_update :]
        return tuple(guess for guess in latest if guess.update > self.updates)

    @property
    def slots_full(self) -> bool:
        return len(self.waiting) >= self.settings.guesses_per_update

    @property
    def guessers(self) -> tuple[Player, ...]:
        return tuple(guess.player for guess in self.guesses)

    @property
    def tried(self) -> tuple[str, ...]:
        return tuple(guess.word for guess in self.scored)

    @property
    def guesser_ids(self) -> set[int]:
        return {guess.player.id for guess in self.guesses}

    @property
    def votes_cast(self) -> int:
        return len(self.guesser_ids & {voter.id for voter in self.votes})

    @property
    def votes_needed(self) -> int:
        return max(2, len(self.guesser_ids) // 2 + 1)

    @property
    def winner(self) -> Player | None:
        return next((guess.player for guess in self.scored if guess.word == self.secret), None)

    @property
    def ranked(self) -> bool:
        return super().ranked or (not self.bot_hosts and len(self.guesser_ids) >= 2)

    @property
    def variant(self) -> str:
        return "" if self.rule == "classic" else self.rule

    @property
    def progress(self) -> int:
        return self.updates

    @property
    def update_at(self) -> Time | None:
        """When the bot will score the waiting guesses, if the host has not."""
        waiting = self.waiting
        return waiting[0].at + self.settings.update_after if waiting else None

    @property
    def timer(self) -> Time | None:
        if self.live:
            return self.update_at or self.active_at + self.settings.idle_time
        return self.seat.until if self.seat else None

    def on_timer(self, now: Time) -> Self:
        if not self.live:
            return replace(self, seat=None)
        return self.updated(now) if self.waiting else self.ended(Ending.IDLE, now)

    def paused(self, seconds: float) -> Self:
        seat = self.seat and replace(self.seat, until=self.seat.until + seconds)
        return replace(self, active_at=self.active_at + seconds, seat=seat)

    def holds_secret(self, member_id: int) -> bool:
        return not self.bot_hosts and member_id == self.starter.id

    def show_score(self, score: Any) -> str:
        return show_marks(score) if isinstance(score, str) else super().show_score(score)

    def answer(self, word: str) -> str:
        """A word's score, such as `3::1`."""
        return self.show_score(self.puzzle.score(word, self.secret))

    def require_live(self) -> None:
        if self.seat:
            raise Refusal(f"No word is set yet. {self.seat.holder.name} hosts the next round.")
        super().require_live()

    def may_quit(self, player: Player) -> bool:
        """A hosted round goes on by its timer, whatever becomes of its host."""
        return super().may_quit(player) if self.bot_hosts else player.id == self.starter.id

    def updated(self, now: Time) -> Self:
        """Score the waiting guesses. Only here does the secret affect the round."""
        if not self.waiting:
            return self
        after = replace(self, updates=self.updates + 1, active_at=now)
        if winner := after.winner:
            seated = not (winner.forgotten or self.bot_hosts)
            seat = Seat(winner, now + self.settings.seat_time) if seated else None
            return replace(after, ending=Ending.SOLVED, seat=seat)
        return (
            replace(after, ending=Ending.OUT_OF_ROWS) if len(self.guesses) == self.rows else after
        )

    def ended(self, ending: Ending, now: Time) -> Self:
        """End the round. Waiting guesses are scored first, and one of them may yet win."""
        self.require_live()
        after = self.updated(now)
        return replace(after, ending=ending) if after.live else after

    def stop(self, now: Time) -> Self:
        return self.ended(Ending.ENDED, now)

    def unseated(self, member_id: int) -> Self:
        return replace(self, seat=None) if self.seat and self.seat.holder.id == member_id else self

    def left_by(self, member_id: int, now: Time) -> Self:
        return super().left_by(member_id, now).unseated(member_id)

    def with_ban(self, member_id: int, banned: bool) -> Self:
        after = super().with_ban(member_id, banned)
        if not banned:
            return after
        waiting = (guess for guess in self.waiting if guess.player.id != member_id)
        votes = tuple(voter for voter in self.votes if not self.live or voter.id != member_id)
        return replace(after, guesses=(*self.scored, *waiting), votes=votes).unseated(member_id)

    def with_void(self, voided: bool) -> Self:
        return replace(self, voided=voided, seat=None)

    def leave_channel(self, player: Player, now: Time) -> Self:
        if self.live:
            raise Refusal("A round is already in play here. See it with /round board.")
        if self.seat and self.seat.holder.id != player.id:
            raise Refusal(
                f"{self.seat.holder.name} has the seat, and alone may start the next round for "
                f"another {wait_until(self.seat.until, now)}, unless they pass it."
            )
        return replace(self, seat=None, seat_used=True)

    def results(self) -> tuple[Result, ...]:
        players = {player.id: player for player in self.guessers}
        counts = Counter(player.id for player in self.guessers)
        winner = self.winner and self.winner.id
        quitter = self.starter.id if self.ending is Ending.ENDED else None
        guessers = tuple(
            Result(player, counts[id_], id_ == winner, id_ != winner and quitter in (None, id_))
            for id_, player in players.items()
        )
        hosted = guessers and not self.bot_hosts
        return (*guessers, Result(self.starter, hosted=True)) if hosted else guessers

    def review(self, words: Vocabulary) -> Review[str]:
        """A guess is judged on the scores of earlier updates only."""
        updates = [guess.update for guess in self.guesses]
        turns = [
            Turn(guess.word, bisect_left(updates, guess.update), self.rows and self.rows - used)
            for used, guess in enumerate(self.guesses)
        ]
        return review_game(self.puzzle, self.secret, turns, words, self.rows)
