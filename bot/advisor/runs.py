"""A solver run is a puzzle and its clues. Every edit gives a new run, or a refusal."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from bot.engine import MAX_CLUES, Advice, Conflict
from bot.refusal import Refusal

Guess = TypeVar("Guess")
Mark = TypeVar("Mark")
"""What a guess is told: a `Score`, or on a terminal its likeness alone."""

Step = Advice[Any] | Conflict
"""What the solver makes of a run."""

UNDO_DEPTH = 10
GAP = re.compile(r"[\s,;=:>→-]+")
DIVIDER = re.compile(r"=|->|→| - ")
MAX_SCORE_PIECES = 8
"""More than in `1 black peg and 2 white pegs`."""


@dataclass(frozen=True, kw_only=True)
class Run(ABC, Generic[Guess, Mark]):
    """What the three kinds of run share. It is stored as JSON, so field names are a file format.

    A subclass declares `clues` again with its concrete types, for storage.
    """

    kind: ClassVar[str]
    noun: ClassVar[str]
    """What a possible secret is called."""
    secret_noun: ClassVar[str]
    """What the secret itself is called."""
    score_hint: ClassVar[str]
    """How to type a score."""

    length: int
    clues: tuple[tuple[Guess, Mark], ...] = ()
    """Each guess appears once."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def winning_score(self) -> Mark: ...

    @abstractmethod
    def scores(self, guess: Guess) -> tuple[Mark, ...]:
        """Every score that the rules allow a guess."""

    @abstractmethod
    def read_guess(self, text: str) -> Guess: ...

    @abstractmethod
    def read_score(self, text: str, guess: Guess) -> Mark: ...

    @abstractmethod
    def show_score(self, score: Mark) -> str: ...

    def clue_in(self, line: str) -> tuple[Guess, Mark] | None:
        """Read a guess and then its score. None if the line does not open with a whole guess."""
        dividers = list(DIVIDER.finditer(line))
        latest = dividers[0].start() if len(dividers) == 1 else len(line)
        gaps = [
            gap for gap in GAP.finditer(line) if gap.start() <= latest and gap.end() < len(line)
        ]
        for gap in reversed(gaps[-MAX_SCORE_PIECES:]):
            try:
                guess = self.read_guess(line[: gap.start()])
            except Refusal:
                continue
            return guess, self.read_score(line[gap.end() :], guess)
        return None

    def show_guess(self, guess: Guess) -> str:
        return str(guess)

    def show_clue(self, guess: Guess, score: Mark) -> str:
        return f"{self.show_guess(guess)} - {self.show_score(score)}"

    @abstractmethod
    def as_text(self) -> str:
        """What a member may edit, in a form that `edited` reads."""

    @abstractmethod
    def edited(self, text: str) -> Self: ...

    @abstractmethod
    def advice(self) -> Advice[Guess]:
        """Ask the engine, which may raise `Conflict`. This is heavy work."""

    def step(self) -> Step:
        try:
            return self.advice()
        except Conflict as conflict:
            return conflict

    @property
    def solution(self) -> Guess | None:
        """The guess that won, if any has."""
        return next((guess for guess, score in self.clues if score == self.winning_score), None)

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


AnyRun = Run[Any, Any]


@dataclass(frozen=True)
class History:
    """A run and its last few states, so that any edit can be undone, not only a new clue."""

    runs: tuple[AnyRun, ...]

    @property
    def run(self) -> AnyRun:
        return self.runs[-1]

    @property
    def can_undo(self) -> bool:
        return len(self.runs) > 1 or bool(self.run.clues)

    def then(self, run: AnyRun) -> "History":
        return self if run == self.run else History((*self.runs[-UNDO_DEPTH:], run))

    def undone(self) -> "History":
        """Take back the last edit. Further back than edits are kept, drop the last clue."""
        if not self.can_undo:
            raise Refusal("There is nothing to undo.")
        return History(self.runs[:-1] or (self.run.with_clues(self.run.clues[:-1]),))
