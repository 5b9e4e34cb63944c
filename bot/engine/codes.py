"""The Mastermind solver: find the codes that fit, then the guess that splits them best."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.engine.advice import SHOWN, Advice, Conflict
from bot.engine.choosing import burdens, choose
from bot.engine.clues import Size
from bot.engine.conflicts import corrections
from bot.engine.kernels import Array
from bot.engine.listing import list_codes
from bot.engine.pool import Clue, Pool
from bot.engine.sampling import distinct, random_codes, sample_codes
from bot.engine.scoring import Code, score

SAMPLES = 2048
MOST_LISTED = 50_000
LISTING_STEPS = 1_000_000
SAMPLING_STEPS = 1_000_000
FEW_CODES = 4096


class Field(NamedTuple):
    """The codes that fit, or a sample of them, and their number."""

    pool: Pool
    remaining: int
    exact: bool

    @property
    def complete(self) -> bool:
        """Whether the pool holds every code that fits."""
        return self.exact and len(self.pool) == self.remaining


def survey(size: Size, clues: Sequence[Clue], share: float = 1) -> Field:
    """List the codes that fit or, failing that, sample them, with a share of the usual effort."""
    rng = np.random.default_rng(len(clues))
    rows, complete = list_codes(size, clues, MOST_LISTED, int(LISTING_STEPS * share))
    if complete:
        pool = Pool.of(rng.permutation(rows), size.colours)
        return Field(pool, len(rows), True)
    if not clues:
        rows = distinct(random_codes(size, SAMPLES, rng))
        return Field(Pool.of(rows, size.colours), size.codes, True)
    sample = sample_codes(size, clues, SAMPLES, int(SAMPLING_STEPS * share), rng)
    rows = sample.rows if len(sample.rows) else rows
    return Field(Pool.of(rows, size.colours), max(round(sample.estimate), len(rows)), False)


def neighbours(size: Size, code: Array) -> Array:
    """Every code that is one swap or one recolouring away."""
    ones, others = np.triu_indices(size.length, 1)
    swapped = np.tile(code, (len(ones), 1))
    swapped[np.arange(len(ones)), ones] = code[others]
    swapped[np.arange(len(ones)), others] = code[ones]
    colours = np.arange(size.colours)
    colours = colours if size.repeats else np.setdiff1d(colours, code)
    count = size.length * len(colours)
    recoloured = np.tile(code, (count, 1))
    recoloured[np.arange(count), np.arange(count) % size.length] = colours.repeat(size.length)
    return np.vstack([code, swapped, recoloured])


def climb(size: Size, pool: Pool, code: Array) -> Array:
    while True:
        near = neighbours(size, code)
        best = burdens(near, pool).argmin()
        if best == 0:
            return near
        code = near[best]


def next_guess(size: Size, clues: Sequence[Clue], field: Field) -> Code:
    pool = field.pool[:SAMPLES]
    if len(pool) <= 2:
        return pool.codes(1)[0]
    if size.codes <= FEW_CODES:
        others = list_codes(size, (), FEW_CODES + 1, LISTING_STEPS).rows
    else:
        starts = pool.rows[:200]
        starts = starts[burdens(starts, pool).argsort(kind="stable")[:2]]
        others = np.vstack([climb(size, pool, start) for start in starts])
    return choose(pool, others, 2_000_000)


@lru_cache(maxsize=1024)
def advise(size: Size, clues: tuple[Clue, ...]) -> Advice[Code]:
    """The advice for clues that are known to be well formed."""
    field = survey(size, clues)
    if not len(field.pool):
        found = corrections(clues, lambda others: survey(size, others, 1 / len(clues)).pool)
        raise Conflict(found, field.exact)
    guess = next_guess(size, clues, field)
    can_win = all(score(played, guess) == given for played, given in clues)
    candidates = tuple(sorted(field.pool.codes(SHOWN)))
    return Advice(guess, can_win, field.remaining, field.exact, candidates)
