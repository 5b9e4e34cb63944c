"""A solver run is a puzzle and its clues. Every edit gives a new run, or a refusal."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self

from bot.advisor.readers.scores import read_score
from bot.advisor.readers.text import Notes
from bot.engine import MAX_CLUES, Advice, Conflict, Correction, Puzzle, solve
from bot.engine.alphabets import Guess
from bot.text import Refusal

Verdict = Advice[Any] | Conflict
"""What the solver makes of a run."""


@dataclass(frozen=True, kw_only=True)
class Run(ABC, Generic[Guess]):
    """What all kinds of run share. It is stored as JSON, so field names are a file format.

    A subclass declares `clues` again with its concrete types, for storage.
    """

    noun: ClassVar[str] = "word"
    """What a possible secret is called."""
    secret_noun: ClassVar[str] = "word"
    """What the secret itself is called."""

    length: int
    clues: tuple[tuple[Guess, Any], ...] = ()
    """Each guess appears once."""
    rows: int | None = None
    """How many guesses the puzzle allows in all, if it has a limit."""
    language: str = "en"

    @property
    @abstractmethod
    def kind(self) -> str:
        """The name of its command. A member has one run of each kind."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle[Guess]: ...

    @abstractmethod
    def read_guess(self, text: str) -> Guess: ...

    @abstractmethod
    def edited(self, text: str, notes: Notes) -> Self:
        """The run that a text describes. `notes` is told of whatever was changed or not used."""

    def advice(self, **words: Any) -> Advice[Guess]:
        """Ask the engine, which may raise `Conflict`. This is heavy work.

        `words` are the engine's `vocabulary`, `secrets` and `guesses`, for a run that uses them.
        """
        return solve(self.puzzle, self.clues, rows=self.rows)

    def scored(self, guess: Guess, typed: str) -> Self:
        return self.with_clue(guess, read_score(typed, guess, self.puzzle))

    def split_guess(self, text: str) -> tuple[Guess, str]:
        """The guess that opens a line, and the rest of the line."""
        word, *rest = re.split(r"(?<=\w)[^\w\s]*\s+(?:[-=:]\s)?|[=:]", text.strip(), maxsplit=1)
        return self.read_guess(word), "".join(rest)

    def show_guess(self, guess: Guess) -> str:
        return str(guess)

    def show_result(self, guess: Guess, score: Any) -> str:
        return self.puzzle.show_score(score)

    def show_clue(self, guess: Guess, score: Any) -> str:
        return f"{self.show_guess(guess)} - {self.show_result(guess, score)}"

    def as_text(self) -> str:
        """What a member may edit, in a form that `edited` reads."""
        return "\n".join(self.show_clue(*clue) for clue in self.clues)

    def verdict(self, **words: Any) -> Verdict:
        """What to do next. This is heavy work, unless a win is claimed."""
        if (won := self.solution) is not None:
            return Advice(won, True, 1, True, (won,), 1.0)
        if (won := self.claimed) is not None:
            true = enumerate(self.puzzle.score(guess, won) for guess, _ in self.clues)
            fixes = (Correction(at, score) for at, score in true if score != self.clues[at][1])
            return Conflict(tuple(fixes), proven=True)
        try:
            return self.advice(**words)
        except Conflict as conflict:
            return conflict

    @property
    def attempts_left(self) -> int | None:
        return self.rows and max(0, self.rows - len(self.clues))

    @property
    def under_way(self) -> bool:
        """Whether it holds work that a new run would lose."""
        return self.solution is None and bool(self.as_text())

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
        return self.with_clues(clue for clue in self.clues if clue[0] != guess)

    def with_clues(self, clues: Iterable[tuple[Guess, Any]]) -> Self:
        """Replace all the clues. One that is given twice counts once."""
        scores: dict[Guess, Any] = {}
        for guess, score in clues:
            if scores.setdefault(guess, score) != score:
                both = " and ".join(map(self.puzzle.show_score, (scores[guess], score)))
                raise Refusal(f"{self.show_guess(guess)} has two scores, {both}. Keep one.")
        if len(scores) > MAX_CLUES:
            raise Refusal(f"The solver takes up to {MAX_CLUES} clues, and that is {len(scores)}.")
        return replace(self, clues=tuple(scores.items()))


AnyRun = Run[Any]
