"""A solver run is a puzzle and its clues. Every edit gives a new run, or a refusal."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, Self

from bot.advisor.readers.replies import Continuation, read_reply
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.scores import read_score
from bot.engine import MAX_CLUES, Advice, BoardsAdvice, Conflict, Correction, Puzzle, solve
from bot.engine.alphabets import Guess
from bot.text import ENGLISH_LOCALE, Phrase, Refusal, Said, Text, layout, lines
from bot.words import language

Verdict = Advice[Any] | BoardsAdvice | Conflict
"""What the solver makes of a run."""


class Sought(Enum):
    """What a run is looking for. Each has sentences of its own."""

    WORD = auto()
    CODE = auto()
    PASSWORD = auto()


class Mend(NamedTuple):
    """One answer to a doubt about a picture, and the run that results from it."""

    label: Phrase
    run: "AnyRun"


@dataclass(frozen=True, kw_only=True)
class Run(ABC, Generic[Guess]):
    """What all kinds of run share. It is stored as JSON, so field names are a file format.

    A subclass declares `clues` again with its concrete types, for storage.
    """

    sought: ClassVar[Sought] = Sought.WORD

    length: int = 0
    """The length of a guess. It is 0 in a blank run, whose first text is to tell it."""
    clues: tuple[tuple[Guess, Any], ...] = ()
    """The guesses with their scores. Each guess appears once."""
    rows: int | None = None
    """How many guesses the puzzle allows in all, if it has a limit."""
    language: str = "en"

    @property
    @abstractmethod
    def kind(self) -> str:
        """The name of its command. A member has one run of each kind."""

    @property
    @abstractmethod
    def title(self) -> Phrase:
        """The kind of puzzle and its size."""

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle[Guess]:
        """The puzzle as the engine knows it."""

    @abstractmethod
    def read_guess(self, text: str) -> Guess:
        """The guess that a member typed."""

    @abstractmethod
    def edited(self, text: str, report: ReadingReport) -> Self:
        """The run that a text describes. `report` is told of whatever was changed or not used."""

    def continued(
        self, text: str, report: ReadingReport, advised: Guess | None = None
    ) -> Self | None:
        """The run with the clues of a reply added, or None if the text is no reply to it.

        A score alone is that of the `advised` guess.
        """
        reply = self._read_reply(text, report, advised)
        return reply and self.with_clues({**dict(self.clues), **dict(reply.clues)}.items())

    def _read_reply(
        self, text: str, report: ReadingReport, advised: Guess | None, **known: Any
    ) -> Continuation | None:
        spoken = language(self.language)
        return read_reply(
            text, self.puzzle, spoken, report, clues=self.clues, suggested=advised, **known
        )

    def afresh(self) -> Self:
        """A run for another puzzle of the same kind and size."""
        return replace(self, clues=())

    def advice(self, **words: Any) -> Advice[Guess] | BoardsAdvice:
        """Ask the engine, which may raise `Conflict`. This is heavy work.

        `words` are the engine's `vocabulary`, `secrets` and `guesses`, for a run that uses them.
        """
        return solve(self.puzzle, self.clues, rows=self.rows)

    def verdict(self, **words: Any) -> Verdict:
        """Say what to do next. This is heavy work, unless a win is claimed."""
        if conflict := self.plain_conflict:
            return conflict
        if (won := self.solution) is not None:
            return Advice(won, True, 1, True, (won,), 1.0)
        try:
            return self.advice(**words)
        except Conflict as found:
            return found

    @property
    def plain_conflict(self) -> Conflict | None:
        """A conflict that needs no search: the guess that is said to have won defies a clue."""
        if (won := self.claimed) is None or self.solution is not None:
            return None
        true = enumerate(self.puzzle.score(guess, won) for guess, _ in self.clues)
        fixes = (Correction(at, score) for at, score in true if score != self.clues[at][1])
        return Conflict(tuple(fixes), proven=True)

    def scored(self, guess: Guess, typed: str, board: int | None = None) -> Self:
        """Give a guess the score that was typed or chosen. `board` counts only among several."""
        return self.with_clue(guess, read_score(typed, guess, self.puzzle))

    def after_playing(self, guess: Guess, typed: str, board: int | None = None) -> Self:
        """Like `scored`, for a guess that was played just now on the solver's advice."""
        return self.scored(guess, typed, board)

    def board(self, number: int) -> "AnyRun":
        """One board's clues as a run of their own. Most runs have one board: themselves."""
        return self

    def split_guess(self, text: str) -> tuple[Guess, str]:
        """The guess that opens a line, and the rest of the line."""
        word, *rest = re.split(r"(?<=\w)[^\w\s]*\s+(?:[-=:]\s)?|[=:]", text.strip(), maxsplit=1)
        return self.read_guess(word), "".join(rest)

    def show_guess(self, guess: Guess) -> str:
        """A guess as a member reads it."""
        return str(guess)

    def show_result(self, guess: Guess, score: Any) -> Said:
        """A guess's score as a member reads it."""
        return self.puzzle.score_text(score)

    def show_clue(self, guess: Guess, score: Any) -> Phrase:
        """A guess and its score on one line."""
        return layout("{} - {}", self.show_guess(guess), self.show_result(guess, score))

    def as_text(self, locale: str = ENGLISH_LOCALE) -> str:
        """The run as a text that a member may change, and that `edited` reads."""
        return lines(*(self.show_clue(*clue) for clue in self.clues)).render(locale)

    def mends(self) -> list[Mend]:
        """The ways to settle what was doubtful in its picture, likeliest first."""
        return []

    @property
    def in_doubt(self) -> bool:
        """Whether it rests on something that may have been misread or missed."""
        return False

    @property
    def attempts_left(self) -> int | None:
        """How many guesses are left, if they are limited."""
        return self.rows and max(0, self.rows - len(self.clues))

    @property
    def won(self) -> bool:
        """Whether the puzzle is solved."""
        return self.solution is not None

    @property
    def finished(self) -> bool:
        """Whether the puzzle is solved, or has no guesses left."""
        return self.won or (self.attempts_left == 0 and bool(self.clues))

    @property
    def under_way(self) -> bool:
        """Whether it holds work that a new run would lose."""
        return not self.won and bool(self.as_text())

    @property
    def claimed(self) -> Guess | None:
        """The guess that is said to have won, if any is."""
        won = self.puzzle.winning_score
        return next((guess for guess, score in self.clues if score == won), None)

    @property
    def solution(self) -> Guess | None:
        """The guess that won, if all the other clues agree."""
        won = self.claimed
        others = [clue for clue in self.clues if clue[0] != won]
        return won if won is not None and self.puzzle.fits(won, others) else None

    def with_clue(self, guess: Guess, score: Any) -> Self:
        """Add a clue or, if the guess already has one, correct it."""
        return self.with_clues({**dict(self.clues), guess: score}.items())

    def without_clue(self, guess: Guess) -> Self:
        """Delete a guess's clue."""
        return self.with_clues(clue for clue in self.clues if clue[0] != guess)

    def with_clues(self, clues: Iterable[tuple[Guess, Any]]) -> Self:
        """Replace all the clues. One that is given twice counts once."""
        scores: dict[Guess, Any] = {}
        for guess, score in clues:
            if scores.setdefault(guess, score) != score:
                raise Refusal(
                    Text(
                        "{guess} has two scores, {one} and {other}. Keep one.",
                        guess=self.show_guess(guess),
                        one=self.show_result(guess, scores[guess]),
                        other=self.show_result(guess, score),
                    )
                )
        if len(scores) > MAX_CLUES:
            raise Refusal(
                Text(
                    "That is too many clues: {given}. The limit is {most}.",
                    given=len(scores),
                    most=MAX_CLUES,
                )
            )
        return replace(self, clues=tuple(scores.items()))


AnyRun = Run[Any]
