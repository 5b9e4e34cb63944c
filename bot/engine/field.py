"""Find the codes that fit the clues: list them where that is affordable, else sample them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.clues import Size
from bot.engine.listing import list_arrangements, list_palettes
from bot.engine.pool import Clue, Pool
from bot.engine.sampling import distinct, random_codes, sample_codes

FEW_CODES = 4096
"""A puzzle of no more codes than this is always listed in full."""
SAMPLES = 2048
MOST_LISTED = 50_000
MOST_PALETTES = 8192

# Effort is counted in steps, never by the clock, so that advice is the same on every run.
PALETTE_STEPS = 300_000
GLANCE_STEPS = 50_000
LISTING_STEPS = 1_000_000
SAMPLING_EFFORT = 110_000

CLUE_WORTH = 16
"""A good clue divides the candidates by about this much."""
SHORT = 10
"""Codes any longer than this are seldom listed in time, and get only a brief try."""


class Field(NamedTuple):
    """The codes that fit, or a sample of them, in random order, and their number."""

    pool: Pool
    remaining: int
    exact: bool
    near_misses: Pool | None = None
    """Where the search ended up, if it found nothing."""

    @property
    def complete(self) -> bool:
        """Whether the pool holds every code that fits."""
        return self.exact and len(self.pool) == self.remaining


def survey(size: Size, clues: Sequence[Clue], share: float = 1) -> Field:
    """What fits the clues, as far as a `share` of the full effort can tell."""
    rng = np.random.default_rng(len(clues))
    if not clues and size.codes > FEW_CODES:
        rows = distinct(random_codes(size, SAMPLES, rng))
        return Field(Pool.of(rows, size.colours), size.codes, exact=True)

    palettes = list_palettes(size, clues, MOST_PALETTES, PALETTE_STEPS)
    likely_few = size.codes < MOST_LISTED * CLUE_WORTH ** len(clues)
    long = size.length > SHORT and size.colours > 3
    listing_share = 1 if size.codes <= FEW_CODES else share * (likely_few and not long)
    steps = GLANCE_STEPS + int(LISTING_STEPS * listing_share)
    listed = list_arrangements(size, clues, palettes.rows, MOST_LISTED, steps)
    if palettes.complete and listed.complete:
        rows = listed.rows[rng.permutation(len(listed.rows))]
        return Field(Pool.of(rows, size.colours), len(rows), exact=True)

    effort = int(SAMPLING_EFFORT * share)
    if effort <= size.length * len(clues) ** 2 // 4:  # Too little to cool a crowd.
        return Field(Pool.of(listed.rows, size.colours), len(listed.rows), exact=False)
    known = palettes.rows if palettes.complete else None
    sample = sample_codes(size, clues, known, SAMPLES, effort, rng)
    pool = Pool.of(sample.rows if len(sample.rows) else listed.rows, size.colours)
    misses = None if pool else Pool.of(distinct(sample.walkers), size.colours)
    return Field(pool, max(round(sample.estimate), len(pool)), False, misses)
