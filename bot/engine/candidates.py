"""Many possible secrets at once, as arrays: score them, filter them, partition them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from bot.engine.kernels import Array
from bot.engine.kernels.splitting import count_symbols
from bot.engine.puzzle import Clue, Puzzle

WIDE_SCORE = 5
"""A score that does not fit a byte takes this many times as long."""


def as_rows(puzzle: Puzzle[Any], guesses: Iterable[Any]) -> Array:
    """Words or codes as the kernels take them, one a row."""
    codes = list(map(puzzle.alphabet.encode, guesses))
    return np.array(codes, np.uint8).reshape(len(codes), puzzle.length)


def guesses_of(puzzle: Puzzle[Any], clues: Sequence[Clue]) -> Array:
    """The clues' guesses, one a row."""
    return as_rows(puzzle, (guess for guess, _ in clues))


def whole_rows(rows: Array) -> Array:
    """Each row as one value, so that rows can be compared and sorted."""
    return rows.view(np.dtype((np.void, rows.shape[1]))).ravel()


def among(rows: Array, others: Array) -> Array:
    """Whether each row is one of the others."""
    return np.isin(whole_rows(rows), whole_rows(others))


@dataclass(frozen=True, eq=False)
class Candidates:
    """Secrets, likeliest first. Their scores are numbers, as the puzzle's rule packs them."""

    puzzle: Puzzle[Any]
    pegs: Array
    """The symbols, as `pegs[position, secret]`."""
    weights: Array
    """How likely each secret is, in small whole numbers."""

    @classmethod
    def of(cls, puzzle: Puzzle[Any], rows: Array, weights: Array | None = None) -> Self:
        """The codes in `rows`, equally likely unless they have weights."""
        weights = np.ones(len(rows), np.int64) if weights is None else weights
        return cls(puzzle, np.ascontiguousarray(rows.T, np.uint8), weights)

    def __len__(self) -> int:
        return len(self.weights)

    def __getitem__(self, which: Array | slice) -> Self:
        if isinstance(which, slice):
            if which.indices(len(self)) == (0, len(self), 1):
                return self
            which = np.arange(*which.indices(len(self)))
        elif which.dtype == np.bool_:
            which = which.nonzero()[0]
        return type(self)(self.puzzle, self.pegs.take(which, 1), self.weights.take(which))

    @cached_property
    def counts(self) -> Array:
        """How often each secret holds each symbol, as `counts[symbol, secret]`."""
        return count_symbols(self.pegs, self.puzzle.alphabet.size)

    @property
    def equally_likely(self) -> bool:
        """Whether all the secrets weigh the same."""
        return bool(self.weights[0] == self.weights[-1])

    @property
    def scoring_cost(self) -> int:
        """What a score costs, where one that fits a byte costs 1."""
        return 1 if self.puzzle.rule.packed_win(self.puzzle.length) < 256 else WIDE_SCORE

    @property
    def rows(self) -> Array:
        """The secrets, one a row."""
        return np.ascontiguousarray(self.pegs.T)

    def likely(self, share: float) -> Self:
        """Those that weigh at least this share of what the likeliest does."""
        return self[: np.count_nonzero(self.weights >= share * self.weights[0])]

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
