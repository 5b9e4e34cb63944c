"""Positions of a game with one secret word or code."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from bot.coach.positions.base import Branch, luck_of
from bot.coach.positions.rivals import best_guesses, best_openings, likeliest
from bot.engine.candidates import Candidates, Fitting, as_rows
from bot.engine.choosing import UNLIMITED
from bot.engine.puzzle import MAX_CLUES
from bot.engine.rating import MOST_RATED, best_rated, delays, work_left
from bot.engine.solver import Clues, Solver, advice, fitting
from bot.games.turns import Turn
from bot.text import Amount

THIN = 12
"""A sample of fewer codes than this cannot tell a good guess from a bad one."""


def _is(candidates: Candidates, guess: Any) -> Any:
    """Whether each candidate is this word or code."""
    return (candidates.pegs == as_rows(candidates.puzzle, [guess]).T).all(axis=0)


def _including(candidates: Candidates, secret: Any, weight: int) -> Candidates:
    """The candidates with the secret among them."""
    if _is(candidates, secret).any():
        return candidates
    rows = np.vstack([candidates.rows, as_rows(candidates.puzzle, [secret])])
    return Candidates.of(candidates.puzzle, rows, np.append(candidates.weights, weight))


@dataclass(frozen=True)
class SinglePosition:
    """The secrets that fit, or a sample of them. One with no weight is not to be named."""

    solver: Solver
    secret: Any
    found: Fitting
    rows: int | None = None
    """The limit of guesses in the solver's own game."""
    clues: Clues = ()
    told: tuple[int, ...] = ()
    """The places whose symbols a hint has told."""
    last_attempt: bool = False
    solved: bool = False

    @classmethod
    def start(cls, solver: Solver, secret: Any, rows: int | None) -> Self:
        """The position before any guess. A secret that the dictionary lacks is counted too."""
        found = fitting(solver, ())
        candidates = _including(found.candidates, secret, int(not found.complete))
        remaining = len(candidates) if found.complete else found.remaining
        return cls(solver, secret, Fitting(candidates, remaining), rows)

    @property
    def count(self) -> Amount:
        return Amount(self.found.remaining, self.found.exact)

    @property
    def contenders(self) -> int:
        found = self.found
        return len(likeliest(found.candidates)) if found.complete else found.remaining

    @property
    def suggestion(self) -> Any:
        in_time = len(self.clues) < (self.rows or MAX_CLUES)
        advised = in_time and advice(self.solver, self.clues, self.rows)
        return advised.guess if advised else None

    @property
    def fitting_guess(self) -> Any:
        candidates = self.nameable
        if not self.found.complete and len(candidates) < THIN:
            return self.suggestion  # The secret would stand out among so few.
        return (
            best_rated(likeliest(candidates), candidates, 1, UNLIMITED)[0] if candidates else None
        )

    def named(self, most: int) -> tuple[Any, ...]:
        return self.nameable.first(most)

    def could_win(self, guess: Any) -> bool:
        agrees = all(guess[place] == self.secret[place] for place in self.told)
        return agrees and self.solver.puzzle.fits(guess, self.clues)

    def is_sure(self, guess: Any) -> bool:
        return guess == self.secret and self.count == Amount(1)

    def gains(self, guess: Any) -> Mapping[Any, float]:
        if self.last_attempt:
            best = float(self._with_in_mind(guess).weights.max())
            return dict.fromkeys(self.named(1), best) | {guess: best * self.could_win(guess)}
        guesses = [guess, *self._rivals]
        return dict(zip(guesses, self.savings(guesses), strict=True))

    def savings(self, guesses: Sequence[Any]) -> list[float]:
        """The work that each guess is expected to save. The first is the one that was played."""
        puzzle, candidates = self.solver.puzzle, self._with_in_mind(guesses[0])
        wasted = candidates.weights @ delays(puzzle.rule.slope)[: len(candidates)]
        saved = wasted - work_left(as_rows(puzzle, guesses), candidates)
        return list(map(float, saved / candidates.weights.sum()))

    def luck(self, guess: Any) -> float:
        candidates, puzzle = self.found.candidates, self.solver.puzzle
        scores, groups = np.unique(candidates.scores(guess), return_inverse=True)
        win = puzzle.rule.packed_win(puzzle.length)
        weights = np.bincount(groups, candidates.weights.clip(1)).tolist()
        left = (np.bincount(groups) * (scores != win)).tolist()
        each = dict(zip(scores.tolist(), map(Branch, weights, left), strict=True))
        actual = win if guess == self.secret else puzzle.rule.pack(puzzle.score(guess, self.secret))
        return luck_of(each[actual], each.values())

    def at(self, turn: Turn) -> Self:
        return replace(self, last_attempt=True) if turn.attempts == 1 else self

    def after(self, guess: Any) -> Self:
        known, clue = self.found, (guess, self.solver.puzzle.score(guess, self.secret))
        clues, fits = (*self.clues, clue), known.candidates.fits([clue])
        if guess == self.secret:
            found = Fitting(known.candidates[_is(known.candidates, guess)], 1)
            return replace(self, found=found, clues=clues, solved=True)
        if known.complete:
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
        if not places:
            return self
        known, told = self.found, list(places)
        secret = as_rows(self.solver.puzzle, [self.secret]).T
        agreeing = known.candidates[(known.candidates.pegs[told] == secret[told]).all(axis=0)]
        remaining = max(known.remaining * len(agreeing) // len(known.candidates), 1)
        return replace(self, found=Fitting(agreeing, remaining, known.complete), told=tuple(told))

    @cached_property
    def _rivals(self) -> tuple[Any, ...]:
        if self.clues or self.told:
            return best_guesses(self.solver, self.clues, self.nameable)
        return best_openings(self.solver)

    @property
    def nameable(self) -> Candidates:
        """The candidates that the bot may name."""
        return self.solver.nameable(self.found.candidates)

    def _with_in_mind(self, guess: Any) -> Candidates:
        """The candidates to judge a guess on. However rare it is, its player thought it likely."""
        candidates = self.found.candidates
        thought_of = _is(candidates, guess)
        weights = np.where(thought_of, candidates.weights.max(), candidates.weights).clip(1)
        order = np.argsort(~thought_of, kind="stable")[:MOST_RATED]
        return replace(candidates, weights=weights)[order]
