"""Positions of a word or code game, for reviews and hints."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import ceil
from typing import Any, Self

import numpy as np

from bot.engine.candidates import Candidates, Fitting, as_rows
from bot.engine.choosing import UNLIMITED
from bot.engine.codes import every_code
from bot.engine.finding import FEW_CODES
from bot.engine.kernels import Array
from bot.engine.puzzle import MAX_CLUES
from bot.engine.rating import MOST_RATED, best_rated, delays, work_left
from bot.engine.review import Branch, Count, Turn
from bot.engine.solver import Clues, Solver, advice, fitting
from bot.engine.words import LIKELY, WordSolver

RIVALS, SAMPLED = 24, 600
"""So many guesses are picked on a sample of so many candidates, and then judged on them all."""
LIKELIEST = 300
"""How many candidates are tried as guesses, besides the words that most people know."""
THIN = 12
"""A sample of fewer codes than this cannot tell a good guess from a bad one."""


def likeliest(candidates: Candidates) -> Array:
    """The candidates to try as guesses. An obscure word is tried only if no other fits."""
    likely = np.count_nonzero(candidates.weights >= LIKELY) or len(candidates)
    return candidates[: min(likely, LIKELIEST)].rows


def best_guesses(solver: Solver, clues: Clues, candidates: Candidates) -> tuple[Any, ...]:
    """The best few that the bot may name."""
    if len(candidates) <= 2:
        return candidates.first(2)
    if isinstance(solver, WordSolver):
        others = solver.words.guesses
    elif solver.puzzle.codes <= FEW_CODES:
        others = every_code(solver.puzzle)
    else:
        advised = advice(solver, clues[:MAX_CLUES], None)
        others = as_rows(solver.puzzle, [advised.guess] if advised else [])
    guesses = np.vstack([likeliest(candidates), others])
    sample = candidates[:: ceil(len(candidates) / SAMPLED)]
    return tuple(best_rated(guesses, sample, RIVALS, UNLIMITED))


@lru_cache(maxsize=64)
def best_openings(solver: Solver) -> tuple[Any, ...]:
    return best_guesses(solver, (), solver.sayable(fitting(solver, ()).candidates))


def _is(candidates: Candidates, guess: Any) -> Any:
    """Whether each candidate is this word or code."""
    return (candidates.pegs == as_rows(candidates.puzzle, [guess]).T).all(axis=0)


def _including(candidates: Candidates, secret: Any, weight: int) -> Candidates:
    if _is(candidates, secret).any():
        return candidates
    rows = np.vstack([candidates.rows, as_rows(candidates.puzzle, [secret])])
    return Candidates.of(candidates.puzzle, rows, np.append(candidates.weights, weight))


@dataclass(frozen=True)
class GamePosition:
    """The secrets that fit, or a sample of them. One with no weight is not to be named."""

    solver: Solver
    secret: Any
    found: Fitting
    rows: int | None = None
    """The limit of guesses in the solver's own game."""
    clues: Clues = ()
    last_attempt: bool = False

    @classmethod
    def start(cls, solver: Solver, secret: Any, rows: int | None) -> Self:
        """A secret that the dictionary lacks is counted too."""
        found = fitting(solver, ())
        candidates = _including(found.candidates, secret, int(not found.complete))
        remaining = len(candidates) if found.complete else found.remaining
        return cls(solver, secret, Fitting(candidates, remaining), rows)

    @property
    def count(self) -> Count:
        return Count(self.found.remaining, self.found.exact)

    @property
    def suggestion(self) -> Any:
        in_time = len(self.clues) < (self.rows or MAX_CLUES)
        advised = in_time and advice(self.solver, self.clues, self.rows)
        return advised.guess if advised else None

    @property
    def fitting_guess(self) -> Any:
        candidates = self._sayable
        if not self.found.complete and len(candidates) < THIN:
            return self.suggestion  # The secret would stand out among so few.
        return (
            best_rated(likeliest(candidates), candidates, 1, UNLIMITED)[0] if candidates else None
        )

    def named(self, most: int) -> tuple[Any, ...]:
        return self._sayable.first(most)

    def score(self, guess: Any) -> Any:
        return self.solver.puzzle.score(guess, self.secret)

    def gains(self, guess: Any) -> Mapping[Any, float]:
        puzzle, candidates = self.solver.puzzle, self._with_in_mind(guess)
        if self.last_attempt:
            chances = dict.fromkeys(self.named(1), float(candidates.weights[0]))
            return chances | {guess: candidates.weights[0] * puzzle.fits(guess, self.clues)}
        guesses = [guess, *self._rivals]
        wasted = candidates.weights @ delays(puzzle.rule.slope)[: len(candidates)]
        saved = wasted - work_left(as_rows(puzzle, guesses), candidates)
        return dict(zip(guesses, saved.tolist(), strict=True))

    def outcomes(self, guess: Any) -> tuple[Branch, Collection[Branch]]:
        candidates, puzzle = self.found.candidates, self.solver.puzzle
        scores, groups = np.unique(candidates.scores(guess), return_inverse=True)
        win = puzzle.rule.packed_win(puzzle.length)
        weights = np.bincount(groups, candidates.weights.clip(1)).tolist()
        left = (np.bincount(groups) * (scores != win)).tolist()
        each = dict(zip(scores.tolist(), map(Branch, weights, left), strict=True))
        actual = win if guess == self.secret else puzzle.rule.pack(self.score(guess))
        return each[actual], each.values()

    def at(self, turn: Turn[Any]) -> Self:
        return replace(self, last_attempt=True) if turn.attempts == 1 else self

    def after(self, guess: Any) -> Self:
        known, clue = self.found, (guess, self.score(guess))
        clues, fits = (*self.clues, clue), known.candidates.fits([clue])
        if guess == self.secret:
            found = Fitting(known.candidates[_is(known.candidates, guess)], 1)
        elif known.complete:
            found = Fitting(known.candidates[fits], int(fits.sum()))
        elif clue in self.clues or len(clues) > MAX_CLUES:
            return self
        elif (found := fitting(self.solver, clues)).exact:
            found = found._replace(candidates=_including(found.candidates, self.secret, 1))
        else:
            sample = _including(found.candidates, self.secret, 1)
            remaining = min(max(found.remaining, len(sample)), known.remaining)
            too_thin = not found.candidates or len(sample) < min(THIN, remaining)
            found = Fitting(known.candidates if too_thin else sample, remaining, exact=False)
        taught = len(clues) <= MAX_CLUES or found.remaining < known.remaining
        return replace(self, found=found, clues=clues) if taught else self

    def knowing(self, places: Sequence[int]) -> Self:
        known, told = self.found, list(places)
        secret = as_rows(self.solver.puzzle, [self.secret]).T
        agreeing = known.candidates[(known.candidates.pegs[told] == secret[told]).all(axis=0)]
        remaining = max(known.remaining * len(agreeing) // len(known.candidates), 1)
        exact = known.complete or (known.exact and not told)
        return replace(self, found=Fitting(agreeing, remaining, exact))

    @cached_property
    def _rivals(self) -> tuple[Any, ...]:
        solver, clues = self.solver, self.clues
        return best_guesses(solver, clues, self._sayable) if clues else best_openings(solver)

    @property
    def _sayable(self) -> Candidates:
        return self.solver.sayable(self.found.candidates)

    def _with_in_mind(self, guess: Any) -> Candidates:
        """The candidates to judge a guess on. However rare it is, its player thought it likely."""
        candidates = self.found.candidates
        thought_of = _is(candidates, guess)
        weights = np.where(thought_of, candidates.weights.max(), candidates.weights).clip(1)
        order = np.argsort(~thought_of, kind="stable")[:MOST_RATED]
        return replace(candidates, weights=weights)[order]
