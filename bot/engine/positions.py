"""Positions of a word or code game, for reviews, which know the secret."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from bot.engine.candidates import Candidates, Fitting, as_rows
from bot.engine.puzzle import MAX_CLUES
from bot.engine.review import Count
from bot.engine.solver import Clues, Solver, advice, fitting


@dataclass(frozen=True)
class GamePosition:
    """The secrets that fit, or a sample of them, all equally likely. There is always one."""

    solver: Solver
    secret: Any
    found: Fitting
    clues: Clues = ()

    @classmethod
    def start(cls, solver: Solver, secret: Any) -> Self:
        """Before any guess. A secret that the dictionary lacks is counted too."""
        puzzle, found = solver.puzzle, fitting(solver, ())
        rows, own = found.candidates.rows, as_rows(puzzle, [secret])
        if missing := found.complete and not (rows == own).all(axis=1).any():
            rows = np.vstack([rows, own])
        return cls(solver, secret, Fitting(Candidates.of(puzzle, rows), found.remaining + missing))

    @property
    def count(self) -> Count:
        return Count(self.found.remaining, self.found.exact)

    @property
    def suggestion(self) -> Any:
        advised = len(self.clues) <= MAX_CLUES and advice(self.solver, self.clues, None)
        return advised.guess if advised else None

    def split(self, guess: Any) -> Collection[float]:
        return self.found.candidates.partition(guess).values()

    def after(self, guess: Any) -> Self:
        puzzle, known = self.solver.puzzle, self.found
        clue = guess, puzzle.score(guess, self.secret)
        clues, fits = (*self.clues, clue), known.candidates.fits([clue])
        secret_alone = Candidates.of(puzzle, as_rows(puzzle, [self.secret]))
        if guess == self.secret:
            found = Fitting(secret_alone, 1)
        elif fits.all() if known.complete else clue in self.clues or len(clues) > MAX_CLUES:
            return self
        elif known.complete:
            found = Fitting(known.candidates[fits], int(fits.sum()))
        elif not (found := fitting(self.solver, clues)).exact:
            remaining = min(max(found.remaining, 1), known.remaining)
            found = Fitting(found.candidates or secret_alone, remaining, exact=False)
        return replace(self, found=found, clues=clues)
