"""The Mastermind solver: find the codes that fit, then the guess that splits them best."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bot.engine.advice import SHOWN, Advice, Conflict
from bot.engine.book import book_move
from bot.engine.choosing import MOST_PLANNED, burdens, choose, delays
from bot.engine.clues import Size
from bot.engine.conflicts import corrections, leaving_one_out
from bot.engine.field import FEW_CODES, SAMPLES, Field, survey
from bot.engine.kernels import Array
from bot.engine.kernels.splitting import climb
from bot.engine.pool import Clue, Pool
from bot.engine.scoring import Code, fits

AUDITIONS = 200
"""How many fitting codes are rated as places to start climbing from."""
CLIMBS = 32
CLIMBING_EFFORT = 4_000_000
"""Edits tried, times the secrets that each is scored against."""
OVERHEAD = 450
"""What trying an edit costs besides, in secrets."""
EXPLORED_PEAKS = 3
"""The neighbours of this many of the best guesses are played out too."""
PLANNING_EFFORT = 6_000_000
UNBIASED_LENGTH = 8
"""With each peg beyond this, `placed` counts for more while many codes fit. A long game is sure to
reveal the colours in passing, but only `placed` can reveal their order."""


def chapter(size: Size) -> str:
    """The name under which the book holds this size."""
    return f"{size.length}x{size.colours}" + ("" if size.repeats else " without repeats")


def edits(size: Size) -> Array:
    """Every swap and recolouring, in the form that `climb` takes."""
    return np.column_stack(np.triu_indices(size.length, 1, size.length + size.colours))


def neighbours(size: Size, code: Array) -> Array:
    """Every code that is one edit away."""
    positions, targets = edits(size).T
    wide = np.tile(np.append(code, np.arange(size.colours, dtype=np.uint8)), (len(positions), 1))
    each = np.arange(len(positions))
    wide[each, positions], wide[each, targets] = wide[each, targets], wide[each, positions]
    allowed = size.repeats | ~np.isin(targets - size.length, code)
    return wide[allowed, : size.length]


def peaks(size: Size, pool: Pool, bias: int) -> Array:
    """Guesses that no single edit improves, best first, each climbed to from a fitting code."""
    rng = np.random.default_rng(len(pool))
    guesses = pool[:AUDITIONS].rows
    guesses = guesses[burdens(guesses, pool).argsort(kind="stable")[:CLIMBS]]
    placed_totals = bias * np.append(0, delays().cumsum())
    tries, choices, costs = CLIMBING_EFFORT // (len(pool) + OVERHEAD), edits(size), []
    for guess in guesses:
        cost, tries = climb(
            guess, pool.pegs, pool.counts, pool.weights, delays(), placed_totals,
            choices[rng.permutation(len(choices))], size.repeats, tries,
        )  # fmt: skip
        costs.append(cost)
        if tries < len(choices):
            break
    return guesses[np.argsort(costs, kind="stable")]


@lru_cache(maxsize=4)
def every_code(size: Size) -> Array:
    """All the codes of a small puzzle, one a row."""
    return survey(size, ()).pool.rows


def search(size: Size, field: Field) -> Code:
    """The best guess that can be found for a field of at least one code."""
    pool = field.pool[:SAMPLES]
    if len(pool) <= 2:
        return pool.codes(1)[0]
    if size.codes <= FEW_CODES:
        return choose(field.pool, every_code(size), PLANNING_EFFORT)
    bias = max(size.length - UNBIASED_LENGTH, 0) if field.remaining > SAMPLES else 0
    best = peaks(size, pool, bias)
    if field.remaining > min(MOST_PLANNED, 2 * len(pool)):
        return tuple(best[0].tolist())
    nearby = [neighbours(size, peak) for peak in best[:EXPLORED_PEAKS]]
    return choose(pool, np.vstack([best, *nearby]), PLANNING_EFFORT)


def tidy(opening: Code) -> Code:
    """An equally good first guess that is easier to copy.

    >>> tidy((5, 2, 5, 3))
    (0, 0, 1, 2)
    """
    counts = sorted(Counter(opening).values(), reverse=True)
    return tuple(colour for colour, count in enumerate(counts) for _ in range(count))


def next_guess(size: Size, clues: Sequence[Clue], field: Field) -> Code:
    """The book's guess if it has one, else the search's."""
    guess = book_move(chapter(size), clues) or search(size, field)
    return guess if clues else tidy(guess)


def all_but_one(size: Size, clues: Sequence[Clue], failed: Field) -> list[Pool]:
    """For each clue, codes that fit all the others. Hard cases share half a survey's effort."""
    cases = leaving_one_out(clues)
    glances = [survey(size, others, share=0) for others in cases]
    share = 0.5 / max(sum(not glance.exact for glance in glances), 1)
    misses = failed.near_misses or failed.pool
    return [
        glance.pool
        if glance.exact
        else survey(size, others, share).pool or misses[misses.fits(others)]
        for others, glance in zip(cases, glances, strict=True)
    ]


@lru_cache(maxsize=1024)
def advise(size: Size, clues: tuple[Clue, ...]) -> Advice[Code]:
    """The advice for clues that are known to be well formed."""
    field = survey(size, clues)
    if not field.pool:
        raise Conflict(corrections(clues, all_but_one(size, clues, field)), field.exact)
    guess = next_guess(size, clues, field)
    candidates = tuple(sorted(field.pool.codes(SHOWN)))
    return Advice(guess, fits(guess, clues), field.remaining, field.exact, candidates)
