"""Choose a guess for some candidates, be they codes or words."""

from functools import cache

import numpy as np

from bot.engine.alphabets import Code
from bot.engine.candidates import Candidates
from bot.engine.kernels import Array
from bot.engine.kernels.lookahead import NEVER, plan
from bot.engine.kernels.splitting import rate

UNIT = 1024
"""One guess, in the fixed-point unit of work."""
MOST_RATED = 8192
"""A guess is rated on this many secrets at most."""
MOST_PLANNED = 1000
"""With more secrets than this, guesses are only rated, not played out."""
WIDEST = 64
"""The most guesses that one move plays out."""
STEPS = 10
"""A search is cut short when it has taken this many steps for each unit of effort."""


@cache
def delays() -> Array:
    """About how many more guesses a secret takes when `n` likelier ones are still in its way."""
    rivals = np.arange(MOST_RATED + 1)
    guesses = 1 + (rivals > 0) * (1 + 0.55 * np.log((rivals + 4) / 5))
    guesses[-1] = 0
    return (UNIT * guesses).astype(np.int64)


def work_left(guesses: Array, candidates: Candidates) -> Array:
    """How much work each guess is likely to leave."""
    candidates = candidates[:MOST_RATED]
    result = np.empty(len(guesses), np.int64)
    rate(guesses, candidates.pegs, candidates.counts, candidates.weights, delays(), result)
    return result


def play_out(
    candidates: Candidates, others: Array, width: int, steps: int = 2**62
) -> tuple[int, Code]:
    """The best of `width` guesses when each is played to the end, and what it costs."""
    guesses = np.vstack([candidates.rows, others])
    # A score is the same both ways round, and long rows are the faster to fill.
    table = Candidates.of(candidates.puzzle, guesses).table(candidates.rows)
    cost, best = plan(
        table, candidates.weights, np.arange(len(candidates)), width, NEVER, np.array([steps])
    )
    return cost, tuple(guesses[best].tolist())


def choose(candidates: Candidates, others: Array, effort: int) -> Code:
    """The best guess among the candidates and `others`.

    `effort` is the number of guesses played out, times the size of the table of scores.
    """
    width = effort // (len(candidates) * (len(candidates) + len(others)))
    if width > 1 and len(candidates) <= MOST_PLANNED:
        return play_out(candidates, others, min(width, WIDEST), STEPS * effort)[1]
    guesses = np.vstack([candidates[:MOST_PLANNED].rows, others])
    return tuple(guesses[work_left(guesses, candidates).argmin()].tolist())
