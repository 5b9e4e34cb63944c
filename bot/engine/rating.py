"""Judge guesses by how they split the candidates, without playing them out."""

from functools import cache
from math import log2, sqrt
from statistics import NormalDist
from typing import Any

import numpy as np

from bot.engine.candidates import Candidates
from bot.engine.kernels import Array
from bot.engine.kernels.splitting import rate

UNIT = 1024
"""One guess, in the fixed-point unit of work."""
MOST_RATED = 8192
"""A guess is rated on this many secrets at most."""
BATCH = 250_000
"""How many scores are held at once."""
EFFORT = 40_000_000
"""The most scores that choosing the best-rated guesses may take."""

GAME_LENGTH = (0.031, 0.62, 1.9)
"""The mean length of the solver's games, fitted as a polynomial in the number of guesses that would
tell everything at the next guess's rate."""
LOOK_ALIKES = 0.12
"""The further guesses that a word takes, since words come in families and codes do not."""
SPREAD = 0.27
"""How far slow games run past the mean, as a multiple of its square root."""


@cache
def delays(slope: float) -> Array:
    """About how many more guesses a secret takes when `n` likelier ones are still in its way."""
    rivals = np.arange(MOST_RATED + 1)
    guesses = 1 + (rivals > 0) * (1 + slope * np.log((rivals + 4) / 5))
    guesses[-1] = 0
    return (UNIT * guesses).astype(np.int64)


def work_left(guesses: Array, candidates: Candidates, slope: float | None = None) -> Array:
    """How much work each guess, one a row, is likely to leave."""
    candidates, puzzle = candidates[:MOST_RATED], candidates.puzzle
    win, batch = puzzle.rule.packed_win(puzzle.length), BATCH // len(candidates)
    seen, costs = (
        np.zeros(win + 1, np.uint32),
        delays(puzzle.rule.slope if slope is None else slope),
    )
    tables = (candidates.table(guesses[at : at + batch]) for at in range(0, len(guesses), batch))
    return np.concatenate([rate(table, win, candidates.weights, costs, seen) for table in tables])


def ranked(guesses: Array, candidates: Candidates, rows: int, most: int | None = None) -> Array:
    """The best guesses, best first. Very many are first thinned out on a sample of the secrets."""
    slope = 0 if rows == 2 else None  # With one row to follow, only the number of groups counts.
    effort = EFFORT // candidates.scoring_cost
    if len(guesses) * len(candidates) > effort:
        sample = candidates[:: -(-2 * len(guesses) * len(candidates) // effort)]
        kept = effort // 2 // min(len(candidates), MOST_RATED)
        guesses = guesses[np.sort(work_left(guesses, sample, slope).argsort(kind="stable")[:kept])]
    work = work_left(guesses, candidates, slope)
    if most and most < len(work):  # Sorting them all would take nearly as long as rating them.
        within = work <= np.partition(work, most)[most]
        guesses, work = guesses[within], work[within]
    return guesses[work.argsort(kind="stable")[:most]]


def best_rated(guesses: Array, candidates: Candidates, count: int, rows: int) -> list[Any]:
    """The best few different guesses, as words or codes."""
    best = Candidates.of(candidates.puzzle, ranked(guesses, candidates, rows, 2 * count))
    return list(dict.fromkeys(best.first(2 * count)))[:count]


def entropy(weights: Array) -> float:
    """The doubt among outcomes of these weights, in bits."""
    shares = weights / weights.sum()
    return float(-shares @ np.log2(shares))


def estimated_chance(candidates: Candidates, guess: Any, rows: int, remaining: int = 0) -> float:
    """The chance of winning in `rows`, starting with this guess, from how much the guess tells.

    Give the number `remaining` if the candidates are only a sample.
    """
    scores = candidates.scores(guess)
    _, likeliest, groups = np.unique(scores, return_index=True, return_inverse=True)
    weights, share = candidates.weights, len(candidates) / max(remaining, len(candidates))
    if rows == 2:
        return float(share * weights[likeliest].sum() / weights.sum())
    unknown, told = entropy(weights) - log2(share), entropy(np.bincount(groups, weights))
    mean = float(np.polyval(GAME_LENGTH, unknown / max(told, 1)))
    mean += LOOK_ALIKES if candidates.puzzle.is_word else 0
    spread = candidates.puzzle.rule.luck if rows + 0.5 < mean else SPREAD
    return NormalDist(mean, spread * sqrt(mean)).cdf(rows + 0.5)
