"""List the codes that fit the clues, exhaustively where that is affordable.

`common` depends only on a code's palette: how many pegs it has of each colour. So first list the
palettes that fit, then the arrangements of each that give the right `placed`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.alphabets import Code
from bot.engine.candidates import Candidates, guesses_of
from bot.engine.kernels import Array
from bot.engine.kernels.listing import exact_sums
from bot.engine.puzzle import Clue, Puzzle

SUMS_PER_WORD = 8
MOST_OWED = 127


class Listing(NamedTuple):
    """What a search found, one a row, and whether that is all."""

    rows: Array
    complete: bool


def list_palettes(puzzle: Puzzle[Code], clues: Sequence[Clue], most: int, steps: int) -> Listing:
    """The palettes that fit, unless there are `most` or more, or they take too many steps.

    Picks a count for each colour, summing all the pegs, the unshared pegs and the shared pegs.
    """
    guessed = Candidates.of(puzzle, guesses_of(puzzle, clues)).counts
    order = (guessed > 0).sum(axis=1).argsort(kind="stable")[::-1]  # The most telling first.
    counts = np.arange((puzzle.length if puzzle.repeats else 1) + 1)[None, :, None]
    shared = np.minimum(counts, guessed[order, None, :])
    pegs = np.broadcast_to(counts, (puzzle.alphabet.size, counts.size, 1))
    gains = np.concatenate([pegs, counts - shared, shared], axis=2)
    common = np.array([score.common for _, score in clues], int)
    target = np.concatenate([[puzzle.length], puzzle.length - common, common])
    rows, complete = _search(gains, target[None], most, steps, rising=True)
    return Listing(rows[:, order.argsort()], complete)


def list_arrangements(
    puzzle: Puzzle[Code], clues: Sequence[Clue], palettes: Array, most: int, steps: int
) -> Listing:
    """The codes with these palettes that fit, within the same limits.

    Picks a colour for each position, summing the pegs of each colour and the placed pegs.
    """
    colours = np.arange(puzzle.alphabet.size)
    used = np.tile(np.eye(len(colours)), (puzzle.length, 1, 1))
    hits = guesses_of(puzzle, clues).T[:, None, :] == colours[:, None]
    placed = np.array([score.placed for _, score in clues], np.uint8)
    targets = np.hstack([palettes, np.tile(placed, (len(palettes), 1))])
    return _search(np.concatenate([used, hits], axis=2), targets, most, steps, rising=False)


def _search(gains: Array, targets: Array, most: int, steps: int, rising: bool) -> Listing:
    best = gains.max(axis=1).astype(int)
    reach = np.minimum(best.sum(axis=0) - best.cumsum(axis=0), MOST_OWED)
    found = np.empty((most, len(gains)), np.uint8)
    gains, reach, targets = map(_words, (gains, reach, targets))
    filled, complete = exact_sums(gains, reach, targets, rising, found, steps)
    return Listing(found[:filled], complete)


def _words(sums: Array) -> Array:
    """Pack the last axis into 64-bit words."""
    *shape, count = sums.shape
    padded = np.zeros((*shape, count + -count % SUMS_PER_WORD), np.uint8)
    padded[..., :count] = sums
    return padded.view(np.uint64)
