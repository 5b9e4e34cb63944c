"""Find the codes that fit the clues: list them where that is affordable, else sample them."""

from collections.abc import Sequence

import numpy as np

from bot.engine.alphabets import Code
from bot.engine.candidates import Candidates, Fitting
from bot.engine.listing import list_arrangements, list_palettes
from bot.engine.puzzle import Clue, Puzzle
from bot.engine.sampling import distinct, random_codes, sample_codes

FEW_CODES = 5040
"""The most codes of a puzzle that is always listed in full."""
SAMPLES = 2048
MOST_LISTED = 50_000
MOST_PALETTES = 8192

# Effort is counted in steps, never by the clock, so that advice is the same on every run.
PALETTE_STEPS = 300_000
GLANCE_STEPS = 50_000
LISTING_STEPS = 1_000_000
SAMPLING_EFFORT = 110_000

CLUE_WORTH = 16
"""About how many times fewer candidates a good clue leaves."""
SHORT = 10
"""The longest codes that are listed in earnest. Longer ones get only a brief try."""


def find_codes(puzzle: Puzzle[Code], clues: Sequence[Clue], share: float = 1) -> Fitting:
    """What fits the clues, in random order, as far as a `share` of the full effort can tell."""
    rng = np.random.default_rng(len(clues))
    if not clues and puzzle.codes > FEW_CODES:
        rows = distinct(random_codes(puzzle, SAMPLES, rng))
        return Fitting(Candidates.of(puzzle, rows), puzzle.codes, exact=True)

    palettes = list_palettes(puzzle, clues, MOST_PALETTES, PALETTE_STEPS)
    likely_few = puzzle.codes < MOST_LISTED * CLUE_WORTH ** len(clues)
    long = puzzle.length > SHORT and puzzle.alphabet.size > 3
    listing_share = 1 if puzzle.codes <= FEW_CODES else share * (likely_few and not long)
    steps = GLANCE_STEPS + int(LISTING_STEPS * listing_share)
    listed = list_arrangements(puzzle, clues, palettes.rows, MOST_LISTED, steps)
    if palettes.complete and listed.complete:
        rows = listed.rows[rng.permutation(len(listed.rows))]
        return Fitting(Candidates.of(puzzle, rows), len(rows), exact=True)

    effort = int(SAMPLING_EFFORT * share)
    if effort <= puzzle.length * len(clues) ** 2 // 4:  # Too little to cool a crowd.
        return Fitting(Candidates.of(puzzle, listed.rows), len(listed.rows), exact=False)
    known = palettes.rows if palettes.complete else None
    sample = sample_codes(puzzle, clues, known, SAMPLES, effort, rng)
    candidates = Candidates.of(puzzle, sample.rows if len(sample.rows) else listed.rows)
    misses = None if candidates else Candidates.of(puzzle, distinct(sample.walkers))
    return Fitting(candidates, max(round(sample.estimate), len(candidates)), False, misses)
