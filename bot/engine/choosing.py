"""Choose a guess for a pool of secrets, be they codes or words."""

from functools import lru_cache

import numpy as np

from bot.engine.kernels import Array
from bot.engine.kernels.lookahead import NEVER, plan
from bot.engine.kernels.splitting import rate
from bot.engine.pool import Pool
from bot.engine.scoring import Code

UNIT = 1024
"""One guess, in the fixed-point unit of burdens."""
MOST_RATED = 8192
"""A guess is rated on this many secrets at most."""
MOST_PLANNED = 1000
"""With more secrets than this, guesses are only rated, not played out."""
WIDEST = 64
"""The most guesses that one move plays out."""
FUEL = 10
"""A search is cut short when it has taken this many steps for each unit of effort."""


@lru_cache(maxsize=1)
def delays() -> Array:
    """About how many more guesses a secret takes when `n` likelier ones are still in its way."""
    rivals = np.arange(MOST_RATED + 1)
    guesses = 1 + (rivals > 0) * (1 + 0.55 * np.log((rivals + 4) / 5))
    guesses[-1] = 0
    return (UNIT * guesses).astype(np.int64)


def burdens(guesses: Array, pool: Pool) -> Array:
    """How much work each guess is likely to leave."""
    pool = pool[:MOST_RATED]
    result = np.empty(len(guesses), np.int64)
    rate(guesses, pool.pegs, pool.counts, pool.weights, delays(), result)
    return result


def play_out(pool: Pool, others: Array, width: int, fuel: int = 2**62) -> tuple[int, Code]:
    """The best of `width` guesses when each is played to the end, and what it costs."""
    guesses = np.vstack([pool.rows, others])
    # A score is the same both ways round, and long rows are the faster to fill.
    table = Pool.of(guesses, len(pool.counts)).table(pool.rows)
    cost, best = plan(table, pool.weights, np.arange(len(pool)), width, NEVER, np.array([fuel]))
    return cost, tuple(guesses[best].tolist())


def choose(pool: Pool, others: Array, effort: int) -> Code:
    """The best guess among the pool's own secrets and `others`.

    `effort` is the number of guesses played out, times the size of the table of scores.
    """
    width = effort // (len(pool) * (len(pool) + len(others)))
    if width > 1 and len(pool) <= MOST_PLANNED:
        return play_out(pool, others, min(width, WIDEST), FUEL * effort)[1]
    guesses = np.vstack([pool[:MOST_PLANNED].rows, others])
    return tuple(guesses[burdens(guesses, pool).argmin()].tolist())
