"""What a scoring rule has to say. `Puzzle` puts these to use."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

if TYPE_CHECKING:
    from bot.engine.candidates import Candidates
    from bot.engine.kernels import Array
    from bot.engine.puzzle import Puzzle

Symbols = Sequence[Hashable]
Result = TypeVar("Result")


@dataclass(frozen=True)
class Rule(ABC, Generic[Result]):
    name: ClassVar[str]
    summary: ClassVar[str]
    slope: ClassVar[float]
    """About how many more guesses a game takes when there are e times as many candidates."""
    effort: ClassVar[float] = 1
    """How much more searching a move is given than under the classic rule."""
    tells_a_win: ClassVar[bool] = True
    """Whether only the secret itself gets the secret's score."""

    @abstractmethod
    def score(self, guess: Symbols, secret: Symbols) -> Result:
        """The rule's definition."""

    @abstractmethod
    def score_all(self, guesses: Array, pegs: Array, counts: Array) -> Array:
        """Packed scores as `table[guess, secret]`, for the arrays of `Candidates`."""

    def search_table(self, secrets: Candidates, guesses: Candidates) -> Array:
        """Bytes, as `table[secret, guess]`, that are equal where a guess's scores are.

        This is right only for a rule whose score is the same both ways round.
        """
        return guesses.table(secrets.rows)

    @abstractmethod
    def pack(self, score: Result) -> int: ...

    @abstractmethod
    def unpack(self, number: int, length: int) -> Result: ...

    def packed_win(self, length: int) -> int:
        """What `score_all` gives the secret itself, and no other guess."""
        return self.pack(self.score(range(length), range(length)))

    @abstractmethod
    def every_score(self, length: int) -> Iterable[Result]:
        """Every score of the right form, possible or not."""

    @abstractmethod
    def convert(self, score: Any) -> Result:
        """A score from a program, in the rule's type. Raises `TypeError` or `ValueError`."""

    @abstractmethod
    def why_impossible(self, score: Result, guess: Symbols, puzzle: Puzzle[Any]) -> str | None:
        """Why no secret gives the guess this score, if that is so."""

    @abstractmethod
    def slip(self, one: Result, other: Result) -> int:
        """How many pegs or marks must change to turn one score into the other."""

    @abstractmethod
    def read(self, text: str, puzzle: Puzzle[Any]) -> Result | None:
        """The score that the text is, possible or not."""

    @abstractmethod
    def show(self, score: Result, puzzle: Puzzle[Any]) -> str:
        """The score as text that `read` reads back."""

    @abstractmethod
    def hint(self, puzzle: Puzzle[Any]) -> str:
        """How to type a score, to follow the word "Give"."""
