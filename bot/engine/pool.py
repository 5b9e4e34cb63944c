"""Many possible secrets at once, as arrays: score them, filter them, partition them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from bot.engine.kernels import Array
from bot.engine.kernels.splitting import RADIX, score_all, tabulate
from bot.engine.scoring import Code, Score

Clue = tuple[Code, Score]


def pack(score: Score) -> int:
    """A score as the kernels hold it, in one byte."""
    return score.common * RADIX + score.placed


def unpack(byte: int) -> Score:
    """The score that `pack` made this byte of."""
    return Score(*divmod(int(byte), RADIX))


def as_rows(codes: Sequence[Code] | Array) -> Array:
    """Codes as the kernels take them, one a row."""
    return np.ascontiguousarray(codes, np.uint8)


def guesses_of(clues: Sequence[Clue], length: int) -> Array:
    """The clues' guesses, one a row."""
    return as_rows([guess for guess, _ in clues]).reshape(len(clues), length)


@dataclass(frozen=True)
class Pool:
    """Secrets, likeliest first. Words are codes too, whose symbols are the letters."""

    pegs: Array
    """`pegs[position, secret]` is a symbol."""
    counts: Array
    """`counts[symbol, secret]` is how often the secret holds the symbol."""
    weights: Array
    """How likely each secret is, in small whole numbers."""

    @classmethod
    def of(cls, rows: Array, symbols: int, weights: Array | None = None) -> Self:
        """Pool the codes in `rows`, equally likely unless they have weights."""
        pegs = np.ascontiguousarray(rows.T, np.uint8)
        counts = np.stack([(pegs == symbol).sum(0, np.uint8) for symbol in range(symbols)])
        return cls(pegs, counts, np.ones(len(rows), np.int64) if weights is None else weights)

    def __len__(self) -> int:
        return len(self.weights)

    def __getitem__(self, which: Array | slice) -> Self:
        parts = self.pegs[:, which], self.counts[:, which], self.weights[which]
        return type(self)(*map(np.ascontiguousarray, parts))

    @property
    def rows(self) -> Array:
        """The secrets, one a row."""
        return as_rows(self.pegs.T)

    def codes(self, most: int) -> tuple[Code, ...]:
        """The first few secrets."""
        return tuple(map(tuple, self.pegs[:, :most].T.tolist()))

    def scores(self, guess: Code | Array) -> Array:
        """The guess's packed score against each secret."""
        scores = np.empty(len(self), np.uint8)
        score_all(np.array(guess, np.uint8), self.pegs, self.counts, scores)
        return scores

    def table(self, guesses: Array) -> Array:
        """Packed scores, as `table[guess, secret]`."""
        table = np.empty((len(guesses), len(self)), np.uint8)
        tabulate(guesses, self.pegs, self.counts, table)
        return table

    def fits(self, clues: Iterable[Clue]) -> Array:
        """Whether each secret fits every clue."""
        fits = np.ones(len(self), np.bool_)
        for guess, score in clues:
            fits &= self.scores(guess) == pack(score)
        return fits

    def groups(self, guess: Code) -> dict[Score, Self]:
        """The secrets that give the guess each score."""
        scores = self.scores(guess)
        return {unpack(byte): self[scores == byte] for byte in np.unique(scores)}

    def partition(self, guess: Code) -> dict[Score, float]:
        """The weight of the secrets that give the guess each score."""
        masses = np.bincount(self.scores(guess), self.weights).tolist()
        return {unpack(byte): mass for byte, mass in enumerate(masses) if mass}
