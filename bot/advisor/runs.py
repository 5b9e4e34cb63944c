"""A solver run is a puzzle and its clues. Every edit gives a new run, or a refusal."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from bot.advisor.scores import is_score, read_score
from bot.advisor.text import Notes
from bot.engine import MAX_CLUES, Advice, Conflict, Correction, Puzzle, solve
from bot.engine.alphabets import Guess
from bot.refusal import Refusal

Mark = TypeVar("Mark")
"""What a guess is told: its rule's score, or on a terminal its likeness."""

Verdict = Advice[Any] | Conflict
"""What the solver makes of a run."""


@dataclass(frozen=True, kw_only=True)
class Run(ABC, Generic[Guess, Mark]):
    """What all kinds of run share. It is stored as JSON, so field names are a file format.

    A subclass declares `clues` again with its concrete types, for storage.
    """

    kind: ClassVar[str]
    noun: ClassVar[str] = "word"
    """What a possible secret is called."""
    secret_noun: ClassVar[str] = "word"
    """What the secret itself is called."""

    length: int
    clues: tuple[tuple[Guess, Mark], ...] = ()
    """Each guess appears once."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def score_hint(self) -> str:
        """How to type a score."""

    @abstractmethod
    def score(self, guess: Guess, secret: Guess) -> Mark: ...

    @abstractmethod
    def scores(self, guess: Guess) -> tuple[Mark, ...]:
        """Every score that the rules allow a guess."""

    @abstractmethod
    def read_guess(self, text: str) -> Guess: ...

    @abstractmethod
    def is_score(self, text: str) -> bool:
        """Whether the text has the form of a score, possible or not."""

    @abstractmethod
    def read_score(self, text: str, guess: Guess) -> Mark: ...

    @abstractmethod
    def show_score(self, score: Mark) -> str: ...

    @abstractmethod
    def edited(self, text: str, notes: Notes) -> Self:
        """The run that a text describes. `notes` is told of whatever was changed or not used."""

    @abstractmethod
    def advice(self) -> Advice[Guess]:
        """Ask the engine, which may raise `Conflict`. This is heavy work."""

    def split_guess(self, text: str) -> tuple[Guess, str]:
        """The guess that opens a line, and the rest of the line."""
        word, *rest = re.split(r"(?<=\w)[^\w\s]*\s+(?:[-=:]\s)?|[=:]", text.strip(), maxsplit=1)
        return self.read_guess(word), "".join(rest)

    def show_guess(self, guess: Guess) -> str:
        return str(guess)

    def show_clue(self, guess: Guess, score: Mark) -> str:
        return f"{self.show_guess(guess)} - {self.show_score(score)}"

    def as_text(self) -> str:
        """What a member may edit, in a form that `edited` reads."""
        return "\n".join(self.show_clue(*clue) for clue in self.clues)

    def could_be(self, guess: Guess) -> bool:
        """Whether a guess could be the secret, were there no clues."""
        return True

    def verdict(self) -> Verdict:
        """What to do next. This is heavy work, unless a win is claimed."""
        if (won := self.claimed) is not None and self.solution is None:
            true: list[Any] = [self.score(guess, won) for guess, _ in self.clues]
            fixes = (Correction(*fix) for fix in enumerate(true) if fix[1] != self.clues[fix[0]][1])
            return Conflict(tuple(fixes) if self.could_be(won) else (), proven=True)
        try:
            return self.advice()
        except Conflict as conflict:
            return conflict

    @property
    def under_way(self) -> bool:
        """Whether it holds work that a new run would lose."""
        return self.solution is None and bool(self.as_text())

    @property
    def claimed(self) -> Guess | None:
        """The guess that is said to have won, if any is."""
        return next((guess for guess, said in self.clues if said == self.score(guess, guess)), None)

    @property
    def solution(self) -> Guess | None:
        """The guess that won, if all the other clues agree."""
        won = self.claimed
        if won is None or not self.could_be(won):
            return None
        return won if all(self.score(guess, won) == said for guess, said in self.clues) else None

    def with_clue(self, guess: Guess, score: Mark) -> Self:
        """Add a clue or, if the guess already has one, correct it."""
        return self.with_clues({**dict(self.clues), guess: score}.items())

    def without_clue(self, guess: Guess) -> Self:
        return self.with_clues(clue for clue in self.clues if clue[0] != guess)

    def with_clues(self, clues: Iterable[tuple[Guess, Mark]]) -> Self:
        """Replace all the clues. One that is given twice counts once."""
        scores: dict[Guess, Mark] = {}
        for guess, score in clues:
            if scores.setdefault(guess, score) != score:
                raise Refusal(
                    f"{self.show_guess(guess)} has two scores, {self.show_score(scores[guess])} "
                    f"and {self.show_score(score)}. Keep the right one."
                )
        if len(scores) > MAX_CLUES:
            raise Refusal(f"The solver takes up to {MAX_CLUES} clues, and that is {len(scores)}.")
        return replace(self, clues=tuple(scores.items()))


@dataclass(frozen=True, kw_only=True)
class PuzzleRun(Run[Guess, Any]):
    """A run whose guesses are scored by one of the engine's rules."""

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle[Guess]: ...

    @property
    def score_hint(self) -> str:
        return self.puzzle.score_hint

    def score(self, guess: Guess, secret: Guess) -> Any:
        return self.puzzle.score(guess, secret)

    def scores(self, guess: Guess) -> tuple[Any, ...]:
        return self.puzzle.scores(guess)

    def is_score(self, text: str) -> bool:
        return is_score(text, self.puzzle)

    def read_score(self, text: str, guess: Guess) -> Any:
        return read_score(text, guess, self.puzzle)

    def show_score(self, score: Any) -> str:
        return self.puzzle.show_score(score)

    def advice(self) -> Advice[Guess]:
        return solve(self.puzzle, self.clues)


AnyRun = Run[Any, Any]
