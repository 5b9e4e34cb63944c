"""A round's state, and what time and referees do to it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Self

from bot.engine import RULES, Puzzle
from bot.games.base import Game
from bot.games.players import Player
from bot.games.results import Result
from bot.games.times import MINUTE, Time
from bot.games.turns import Turn
from bot.text import Refusal, Said, Text, Wait
from bot.words import Rarity, language

LONG_WAIT = 10 * MINUTE
"""The wait after which nobody is expected to be watching the channel still."""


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
    """One word, with who guessed it and when."""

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
    """How a round ended."""

    SOLVED = "solved"
    ENDED = "ended"
    VOTED = "voted"
    IDLE = "idle"
    OUT_OF_ROWS = "out of rows"
    UNPLAYED = "unplayed"
    """It had no word, and only offers the seat, as in a new forum post."""


@dataclass(frozen=True, kw_only=True)
class Round(Game):
    """One game of the word game, or an offer of the seat that has no word yet."""

    kind: ClassVar[str] = "deduction"
    title: ClassVar[Text] = Text("Word game")
    daily_title: ClassVar[Text] = Text("Daily word")
    daily_kind: ClassVar[str] = "daily-word"
    variant_titles: ClassVar[Mapping[str, Text]] = {
        name: rule.title for name, rule in RULES.items()
    }

    settings: RoundSettings
    secret: str
    rule: str = "classic"
    rows: int | None = None
    """How many guesses there are, where that is limited. Only the bot hosts such a round."""
    bot_hosts: bool = False
    difficulty: Rarity = "normal"
    guesses: tuple[Guess, ...] = ()
    updates: int = 0
    votes: tuple[Player, ...] = ()
    ending: Ending | None = None
    seat: Seat | None = None
    seat_used: bool = False
    seat_before_void: Seat | None = None
    """The seat that a void opened. Undoing the void gives it back, if nobody has hosted since."""
    mention_due: bool = False
    """Whether the winner has yet to be told, and guessed too long ago to be watching."""
    banned: tuple[Player, ...] = ()
    """Guessers whom a referee has banned since. They have no vote, and want no slot."""
    struck: tuple[Player, ...] = ()
    """The authors of guesses that were struck after the end. The round ranks as it did."""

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

    @cached_property
    def counted(self) -> tuple[Guess, ...]:
        """The guesses up to the one that won. Others may have been waiting behind it."""
        words = [guess.word for guess in self.guesses]
        won = self.ending is Ending.SOLVED
        return self.guesses[: words.index(self.secret) + 1] if won else self.guesses

    @property
    def slots_full(self) -> bool:
        return len(self.waiting) >= self.settings.guesses_per_update

    @property
    def guessers(self) -> tuple[Player, ...]:
        return tuple(guess.player for guess in self.counted)

    @property
    def tried(self) -> tuple[str, ...]:
        return tuple(guess.word for guess in self.scored[: len(self.counted)])

    @property
    def guesser_ids(self) -> set[int]:
        return {guess.player.id for guess in self.guesses}

    @property
    def active_ids(self) -> set[int]:
        """The guessers who are not banned."""
        return self.guesser_ids - {player.id for player in self.banned}

    @property
    def votes_cast(self) -> int:
        return len(self.active_ids & {voter.id for voter in self.votes})

    @property
    def votes_needed(self) -> int:
        """How many votes end the round: most guessers', and two unless a ban has left just one."""
        return max(1 if self.banned else 2, len(self.active_ids) // 2 + 1)

    @property
    def winner(self) -> Player | None:
        return next((guess.player for guess in self.scored if guess.word == self.secret), None)

    @property
    def ranked(self) -> bool:
        guessers = self.guesser_ids | {player.id for player in self.struck}
        return super().ranked or (not self.bot_hosts and len(guessers) >= 2)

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
        seat = self.seat or self.seat_before_void
        return seat.until if seat else None

    def on_timer(self, now: Time) -> Self:
        if not self.live:
            return replace(self, seat=None, seat_before_void=None)
        return self.updated(now) if self.waiting else self.ended(Ending.IDLE, now)

    def paused(self, seconds: float) -> Self:
        seat = self.seat and replace(self.seat, until=self.seat.until + seconds)
        return replace(super().paused(seconds), seat=seat)

    def holds_secret(self, member_id: int) -> bool:
        return not self.bot_hosts and member_id == self.starter.id

    def show_score(self, score: Any) -> Said:
        return self.puzzle.board_score(score).strip()

    def as_guess(self, text: str) -> str | None:
        spoken, lengths = language(self.language), range(self.length, self.length + 1)
        word = spoken.spelling_for(text, lengths) if spoken.ready else spoken.plain_word(text)
        return word if word and len(word) == self.length else None

    @property
    def was_played(self) -> bool:
        return self.ending is not Ending.UNPLAYED

    def could_take(self, words: frozenset[str]) -> frozenset[str]:
        fold = language(self.language).fold
        return frozenset(word for word in words if len(fold(word)) == self.length)

    def require_live(self) -> None:
        if self.seat:
            raise Refusal(
                Text("No word is set yet. {name} hosts the next round.", name=self.seat.holder.name)
            )
        super().require_live()

    def may_quit(self, player: Player) -> bool:
        """Whether a member may end it. Whatever becomes of a host, their round goes on."""
        return super().may_quit(player) if self.bot_hosts else player.id == self.starter.id

    def may_leave(self, player: Player) -> bool:
        return self.may_quit(player) or player.id in self.guesser_ids

    def updated(self, now: Time) -> Self:
        """Score the waiting guesses. Only here does the secret affect the round."""
        if not self.waiting:
            return self
        after = replace(self, updates=self.updates + 1, active_at=now)
        if winner := after.winner:
            seated = not (winner.forgotten or self.bot_hosts)
            seat = Seat(winner, now + self.settings.seat_time) if seated else None
            guessed_at = next(each.at for each in self.waiting if each.word == self.secret)
            away = seated and now - guessed_at > LONG_WAIT
            return replace(after, ending=Ending.SOLVED, seat=seat, mention_due=away)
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
        """The round without any claim of this member's to the seat."""
        seat = self.seat or self.seat_before_void
        theirs = seat and seat.holder.id == member_id
        return (
            replace(self, seat=None, seat_before_void=None, mention_due=False) if theirs else self
        )

    def left_by(self, member_id: int, now: Time) -> Self:
        return super().left_by(member_id, now).unseated(member_id)

    def with_ban(self, member_id: int, banned: bool, now: Time) -> Self:
        after = super().with_ban(member_id, banned, now)
        if not self.live:
            return after.unseated(member_id) if banned else after
        others = tuple(player for player in self.banned if player.id != member_id)
        if not banned:
            return replace(after, banned=others)
        theirs = [guess.player for guess in self.guesses if guess.player.id == member_id]
        waiting = (guess for guess in self.waiting if guess.player.id != member_id)
        return replace(
            after,
            guesses=(*self.scored, *waiting),
            votes=tuple(voter for voter in self.votes if voter.id != member_id),
            banned=(*others, *theirs[:1]),
        ).after_votes(now)

    def after_votes(self, now: Time) -> Self:
        """The round, ended if enough guessers have voted for that."""
        return self.ended(Ending.VOTED, now) if self.votes_cast >= self.votes_needed else self

    def with_void(self, voided: bool) -> Self:
        seat = self.seat or self.seat_before_void
        seat, aside = (None, seat) if voided else (seat, None)
        return replace(self, voided=voided, seat=seat, seat_before_void=aside, mention_due=False)

    def leave_channel(self, player: Player, now: Time) -> Self:
        if self.live:
            raise Refusal(Text("A round is already in play here. See it with /board."))
        if self.seat and self.seat.holder.id != player.id:
            raise Refusal(
                Text(
                    "{name} has the seat, and alone may start the next round for another {wait}, "
                    "unless they pass it.",
                    name=self.seat.holder.name,
                    wait=Wait(self.seat.until - now),
                )
            )
        return replace(self, seat=None, seat_before_void=None, seat_used=True, mention_due=False)

    def parts(self) -> tuple[Result, ...]:
        """Each player's part. A guesser loses only if nobody won, and nobody else cut it short."""
        players = {guess.player.id: guess.player for guess in self.guesses}
        counts = Counter(guess.player.id for guess in self.guesses)
        winner = self.winner and self.winner.id
        if winner:
            counts[winner] = sum(guess.player.id == winner for guess in self.counted)
        losers = {
            Ending.SOLVED: set[int](),
            Ending.ENDED: {self.starter.id},
            Ending.VOTED: {voter.id for voter in self.votes},
        }.get(self.ending or Ending.SOLVED, set(players))
        guessers = tuple(
            Result(player, counts[id_], won=id_ == winner, lost=id_ in losers)
            for id_, player in players.items()
        )
        hosted = guessers and not self.bot_hosts
        return (*guessers, Result(self.starter, hosted=True)) if hosted else guessers

    @property
    def guess_limit(self) -> int | None:
        return self.rows

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Each guess, with only the scores of earlier updates known."""
        updates = [guess.update for guess in self.counted]
        return tuple(
            Turn(
                guess.word,
                bisect_left(updates, guess.update),
                self.rows and self.rows - used,
                progress=guess.update - 1,
            )
            for used, guess in enumerate(self.counted)
        )
