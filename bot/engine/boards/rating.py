"""Judge guesses by how they split several boards' candidates, without playing them out."""

from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from bot.engine.candidates import Candidates
from bot.engine.kernels import Array
from bot.engine.rating import work_left

EFFORT = 10_000_000
"""The most scores that rating every guess may take."""
SLOPE = 0.15
"""As a rule's `slope`. The size of a group counts for more than it does on one board."""
SMALLEST_SAMPLE = 8
OPENINGS = 64
"""How many of the best-rated guesses are compared as openings."""


def thinned(boards: Collection[Candidates], most: int) -> dict[Candidates, Candidates]:
    """Each board, or an even sample of it if it is large, so that all hold about `most` words."""
    sizes = sorted(map(len, boards))
    fair = max((most - sum(sizes[:whole])) // (len(sizes) - whole) for whole in range(len(sizes)))
    size = max(fair, SMALLEST_SAMPLE)
    return {
        board: board[np.arange(size) * len(board) // size] if len(board) > size else board
        for board in boards
    }


def ranked_together(guesses: Array, boards: Sequence[Candidates]) -> Array:
    """The guesses, in order of the work that they leave on all the boards."""
    copies = Counter(boards)
    samples = thinned(copies, EFFORT // boards[0].scoring_cost // len(guesses))
    work = np.zeros(len(guesses))
    for board, sample in samples.items():
        work += work_left(guesses, sample, SLOPE) * (copies[board] / sample.weights.sum())
    return guesses[work.argsort(kind="stable")]


def best_opening(ranked: Array, candidates: Candidates, boards: int) -> Array:
    """Of the best-rated guesses, the one after which the next is likeliest to solve a board.

    Every board has the same candidates. The more boards there are, the more it pays to leave some
    very small groups, since one of the boards is then likely to fall in one.
    """
    weights, total = candidates.weights, candidates.weights.sum()

    def next_hit(scores: Array) -> float:
        _, likeliest, groups = np.unique(scores, return_index=True, return_inverse=True)
        masses = np.bincount(groups, weights)
        hits = weights[likeliest] / masses
        order = hits.argsort()
        none_better = (masses[order].cumsum() / total) ** boards
        return float(hits[order] @ np.diff(none_better, prepend=0))

    best: Array = ranked[np.argmax(list(map(next_hit, candidates.table(ranked[:OPENINGS]))))]
    return best
