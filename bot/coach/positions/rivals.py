"""The best guesses of a word or code position, against which a player's guess is measured."""

from functools import lru_cache
from math import ceil
from typing import Any

import numpy as np

from bot.engine.candidates import Candidates, among, as_rows
from bot.engine.choosing import UNLIMITED
from bot.engine.codes import every_code
from bot.engine.finding import FEW_CODES
from bot.engine.kernels import Array
from bot.engine.kernels.lookahead import keeps_hints
from bot.engine.puzzle import MAX_CLUES
from bot.engine.rating import best_rated
from bot.engine.solver import Clues, Solver, advice, fitting
from bot.engine.words import LIKELY, WordSolver

RIVALS, SAMPLED = 24, 600
"""So many guesses are picked on a sample of so many candidates, and then judged on them all."""
FITTING_RIVALS = 4
"""How many more are picked among the candidates, if none of the others could have won."""
LIKELIEST = 300
"""How many candidates are tried as guesses, besides the words that most people know."""


def likeliest(candidates: Candidates) -> Array:
    """The candidates to try as guesses. An obscure word is tried only if no other fits."""
    likely = np.count_nonzero(candidates.weights >= LIKELY) or len(candidates)
    return candidates[: min(likely, LIKELIEST)].rows


def sample_of(candidates: Candidates) -> Candidates:
    """Candidates from the likeliest to the rarest, few enough to try every guess on."""
    return candidates[:: ceil(len(candidates) / SAMPLED)]


def probes(solver: Solver, clues: Clues, candidates: Candidates) -> Array:
    """The guesses to try besides the candidates, one a row."""
    puzzle = solver.puzzle
    if not isinstance(solver, WordSolver):
        if puzzle.codes <= FEW_CODES:
            return every_code(puzzle)
        advised = advice(solver, clues[:MAX_CLUES], None)
        return as_rows(puzzle, [advised.guess] if advised else [])
    words = solver.probes
    for played in as_rows(puzzle, [guess for guess, _ in clues if solver.hard]):
        words = words[keeps_hints(np.ascontiguousarray(words.T), played, candidates[:1].rows[0])]
    return words


def best_guesses(solver: Solver, clues: Clues, candidates: Candidates) -> tuple[Any, ...]:
    """The best few guesses that the bot may name."""
    if len(candidates) <= 2:
        return candidates.first(2)
    fit, sample = likeliest(candidates), sample_of(candidates)
    best = best_rated(
        np.vstack([fit, probes(solver, clues, candidates)]), sample, RIVALS, UNLIMITED
    )
    if not among(as_rows(solver.puzzle, best), fit).any():
        best += best_rated(fit, sample, FITTING_RIVALS, UNLIMITED)
    return tuple(best)


@lru_cache(maxsize=64)
def best_openings(solver: Solver) -> tuple[Any, ...]:
    """The best few first guesses, which are the same in every game."""
    return best_guesses(solver, (), solver.nameable(fitting(solver, ()).candidates))
