"""`Rule`: all that a way of scoring has to provide. `Puzzle` puts it to use."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from bot.engine.alphabets import Code
from bot.engine.rules.quotas import Claims, Quotas
from bot.engine.shape import SecretShape
from bot.text import Phrase, Said, Text

if TYPE_CHECKING:
    from bot.engine.kernels import Array

Symbols = Sequence[Hashable]
Result = TypeVar("Result")


class Batch(Protocol):
    """Many words or codes as arrays, as `Candidates` holds them."""

    @property
    def pegs(self) -> Array:
        """The symbols, as `pegs[position, word]`."""

    @property
    def rows(self) -> Array:
        """The symbols, as `rows[word, position]`."""

    def table(self, guesses: Array) -> Array:
        """The scores of guesses against these words, as `table[guess, word]`."""


@dataclass(frozen=True)
class Rule(ABC, Generic[Result]):
    """A way of scoring a guess: how it is worked out, typed, shown and reasoned from.

    Its texts are plain, with no markdown.
    """

    name: ClassVar[str]
    """The name that is stored, and typed in settings. It is never translated."""
    title: ClassVar[Text]
    """The name that members read."""
    description: ClassVar[Text]
    """What a score tells, in a few words that follow the title and a colon."""
    rows: ClassVar[int]
    """The guesses that a daily or a race allows. The less a score tells, the more it takes."""
    par: ClassVar[int]
    """The guesses that a good player usually needs for a word of five letters."""
    marks_letters: ClassVar[bool] = False
    """Whether a score is a string with one of `colours.MARKS` for each letter of the guess."""
    scores_codes: ClassVar[bool] = False
    """Whether it can score codes, as well as words."""
    tells_a_win: ClassVar[bool] = True
    """Whether only the secret itself gets the secret's score."""
    uses_order: ClassVar[bool] = False
    """Whether a score depends on the alphabet's order. `score` is then given symbols' numbers."""
    implies: ClassVar[tuple[str, ...]] = ()
    """The names of the other rules whose scores a player can work out from this one's."""
    slope: ClassVar[float]
    """About how many more guesses a game takes when there are e times as many candidates."""
    luck: ClassVar[float] = 0.27
    """How far quick games fall short of the mean length, as a multiple of its square root."""
    effort: ClassVar[float] = 1
    """How much more searching a move is given than under the classic rule."""

    # Scoring

    @abstractmethod
    def score(self, guess: Symbols, secret: Symbols) -> Result:
        """Score one guess. This is the rule's definition."""

    @abstractmethod
    def every_score(self, length: int) -> Iterable[Result]:
        """Every score of the right form, possible or not."""

    @abstractmethod
    def why_impossible(
        self, score: Result, guess: Symbols, shape: SecretShape[Any]
    ) -> Phrase | None:
        """A sentence that says why no secret gives the guess this score, if that is so."""

    @abstractmethod
    def slip(self, one: Result, other: Result) -> int:
        """How many pegs or marks must change to turn one score into the other."""

    @abstractmethod
    def quotas(self, claims: Claims, guess: Code, score: Result) -> Quotas:
        """All that a clue says about the secret, for Notes to reason from."""

    # Scoring many at once, for the solver

    @abstractmethod
    def score_all(self, guesses: Array, pegs: Array, counts: Array) -> Array:
        """Packed scores as `table[guess, secret]`. They are bytes if `packed_win` fits one.

        The symbols' numbers are `guesses[guess, place]` and `pegs[place, secret]`, and
        `counts[symbol, secret]` has their copies. Import NumPy in the method: only workers load it.
        """

    def search_table(self, secrets: Batch, guesses: Batch) -> Array:
        """Bytes, as `table[secret, guess]`, that are equal where a guess's scores are.

        A rule whose score is not the same both ways round must override this.
        """
        return guesses.table(secrets.rows)

    @abstractmethod
    def pack(self, score: Result) -> int:
        """The score as the number that `score_all` gives."""

    @abstractmethod
    def unpack(self, number: int, length: int) -> Result:
        """The score that a number from `pack` or `score_all` stands for."""

    def packed_win(self, length: int) -> int:
        """The number that `score_all` gives the secret itself. Every other score's is lower."""
        return self.pack(self.score(range(length), range(length)))

    # Reading and writing

    @abstractmethod
    def convert(self, score: Any) -> Result:
        """A score from a program, in the rule's type. Raises `TypeError` or `ValueError`."""

    @abstractmethod
    def read(self, text: str, shape: SecretShape[Any]) -> Result | None:
        """The score that the text is, possible or not."""

    @abstractmethod
    def write(self, score: Result, shape: SecretShape[Any]) -> str:
        """The score as data: the same in every language, and `read` reads it back."""

    def show(self, score: Result, shape: SecretShape[Any]) -> Said:
        """The score as a member reads it."""
        return self.write(score, shape)

    @abstractmethod
    def on_board(self, score: Result | None, shape: SecretShape[Any]) -> str:
        """A word's score on a game's board, padded to stand in a column. None is not yet scored."""

    @abstractmethod
    def legend(self, shape: SecretShape[Any], *, on_board: bool = False) -> Phrase:
        """What a score means, in the signs that `show` uses, or those of `on_board`."""

    @abstractmethod
    def how_to_score(self, shape: SecretShape[Any]) -> Phrase:
        """A sentence that says how to type a score."""
