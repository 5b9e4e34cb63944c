"""Positions of the word game and of Mastermind, for reviews, which know the secret."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from bot.engine import codes, words
from bot.engine.book import encode
from bot.engine.clues import MAX_CLUES, Size
from bot.engine.field import Field, survey
from bot.engine.pool import Clue, Pool, as_rows
from bot.engine.review import Count
from bot.engine.scoring import Code, Score, score

REVIEW_SHARE = 0.2
"""How much of the solver's utmost effort one position of a review may take."""


@dataclass(frozen=True)
class WordPosition:
    """The words that fit, and the clues that ruled the others out."""

    secret: str
    pool: Pool
    clues: tuple[tuple[str, Score], ...] = ()

    @classmethod
    def start(cls, secret: str) -> Self:
        """Before any guess."""
        accepted, code = words.lexicon(len(secret)).accepted, encode(secret)
        rows = accepted.rows
        if not accepted.fits([(code, score(code, code))]).any():
            rows = np.vstack([rows, as_rows([code])])
        return cls(secret, Pool.of(rows, len(accepted.counts)))

    @property
    def count(self) -> Count:
        return Count(len(self.pool))

    @cached_property
    def suggestion(self) -> str | None:
        if len(self.clues) > MAX_CLUES:
            return None
        return words.next_guess(len(self.secret), self.clues)

    def split(self, guess: str) -> Collection[float]:
        return self.pool.partition(encode(guess)).values()

    def after(self, guess: str) -> Self:
        clue = guess, score(guess, self.secret)
        fits = self.pool.fits(words.encode_clues([clue]))
        if fits.all():
            return self
        return replace(self, pool=self.pool[fits], clues=(*self.clues, clue))


@dataclass(frozen=True)
class CodePosition:
    """The codes that fit, or a sample of them."""

    size: Size
    secret: Code
    field: Field
    clues: tuple[Clue, ...] = ()

    @classmethod
    def start(cls, size: Size, secret: Code) -> Self:
        """Before any guess."""
        return cls(size, secret, survey(size, ()))

    @property
    def count(self) -> Count:
        return Count(self.field.remaining, self.field.exact)

    @cached_property
    def suggestion(self) -> Code:
        return codes.next_guess(self.size, self.clues, self.field)

    def split(self, guess: Code) -> Collection[float]:
        return self.field.pool.partition(guess).values()

    def after(self, guess: Code) -> Self:
        clue = guess, score(guess, self.secret)
        fits = self.field.pool.fits([clue])
        clues = (*self.clues, clue)
        secret_alone = Pool.of(as_rows([self.secret]), self.size.colours)
        if guess == self.secret:
            field = Field(secret_alone, 1, exact=True)
        elif clue in self.clues or len(clues) > MAX_CLUES or (self.field.complete and fits.all()):
            return self
        else:
            field = survey(self.size, clues, REVIEW_SHARE)
            if not field.exact:
                remaining = min(max(field.remaining, 1), self.field.remaining)
                field = Field(field.pool or secret_alone, remaining, exact=False)
        return replace(self, field=field, clues=clues)
