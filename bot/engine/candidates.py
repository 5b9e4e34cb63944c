"""Many possible secrets at once, as arrays: score them, filter them, partition them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from bot.engine.kernels import Array
from bot.engine.puzzle import Clue, Puzzle


def as_rows(puzzle: Puzzle[Any], guesses: Iterable[Any]) -> Array:
    """Words or codes as the kernels take them, one a row."""
    codes = list(map(puzzle.alphabet.encode, guesses))
    return np.array(codes, np.uint8).reshape(len(codes), puzzle.length)


def guesses_of(puzzle: Puzzle[Any], clues: Sequence[Clue]) -> Array:
    """The clues' guesses, one a row."""
    return as_rows(puzzle, (guess for guess, _ in clues))


@dataclass(frozen=True)
class Candidates:
    """Secrets, likeliest first. Their scores are numbers, as the puzzle's rule packs them."""

    puzzle: Puzzle[Any]
    pegs: Array
    """`pegs[position, secret]` is a symbol."""
    counts: Array
    """`counts[symbol, secret]` is how often the secret holds the symbol."""
    weights: Array
    """How likely each secret is, in small whole numbers."""

    @classmethod
    def of(cls, puzzle: Puzzle[Any], rows: Array, weights: Array | None = None) -> Self:
        """The codes in `rows`, equally likely unless they have weights."""
        pegs = np.ascontiguousarray(rows.T, np.uint8)
        symbols = np.arange(puzzle.alphabet.size, dtype=np.uint8)[:, None, None]
        weights = np.ones(len(rows), np.int64) if weights is None else weights
        return cls(puzzle, pegs, (pegs == symbols).sum(1, np.uint8), weights)

    def __len__(self) -> int:
        return len(self.weights)

    def __getitem__(self, which: Array | slice) -> Self:
        parts = self.pegs[:, which], self.counts[:, which], self.weights[which]
        return type(self)(self.puzzle, *map(np.ascontiguousarray, parts))

    @property
    def rows(self) -> Array:
        """The secrets, one a row."""
        return np.ascontiguousarray(self.pegs.T)

    def first(self, most: int) -> tuple[Any, ...]:
        """The likeliest few, as words or codes."""
        codes = map(tuple, self.pegs[:, :most].T.tolist())
        return tuple(map(self.puzzle.alphabet.decode, codes))

    def table(self, guesses: Array) -> Array:
        """The scores of guesses that are one a row, as `table[guess, secret]`."""
        return self.puzzle.rule.score_all(guesses, self.pegs, self.counts)

    def scores(self, guess: Any) -> Array:
        """The guess's score against each secret."""
        scores: Array = self.table(as_rows(self.puzzle, [guess]))[0]
        return scores

    def fits(self, clues: Iterable[Clue]) -> Array:
        """Whether each secret fits every clue."""
        fits = np.ones(len(self), np.bool_)
        for guess, score in clues:
            fits &= self.scores(guess) == self.puzzle.rule.pack(score)
        return fits

    def partition(self, guess: Any) -> dict[int, float]:
        """The weight of the secrets that give the guess each score. A win stands alone."""
        scores, groups = np.unique(self.scores(guess), return_inverse=True)
        return dict(zip(scores.tolist(), np.bincount(groups, self.weights).tolist(), strict=True))


class Fitting(NamedTuple):
    """The secrets that fit some clues, or a sample of them, and their number."""

    candidates: Candidates
    remaining: int
    exact: bool = True
    near_misses: Candidates | None = None
    """Where a search ended up, if it found nothing."""

    @property
    def complete(self) -> bool:
        """Whether the candidates are all that fit."""
        return self.exact and len(self.candidates) == self.remaining
