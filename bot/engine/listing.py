"""List the codes that fit the clues, exhaustively where that is affordable.

`common` depends only on a code's palette: how many pegs it has of each colour. So first list the
palettes that fit, then the arrangements of each that give the right `placed`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.clues import Size
from bot.engine.kernels import Array
from bot.engine.kernels.listing import exact_sums
from bot.engine.pool import Clue, Pool, as_rows

SUMS_PER_WORD = 8
MOST_OWED = 127


class Listing(NamedTuple):
    """What a search found, one a row, and whether that is all."""

    rows: Array
    complete: bool


def list_codes(size: Size, clues: Sequence[Clue], most: int, steps: int) -> Listing:
    """The codes that fit, unless there are `most` or more, or they take too many steps."""
    guesses = as_rows([guess for guess, _ in clues]).reshape(len(clues), size.length)
    common, placed = np.array([score for _, score in clues], int).reshape(-1, 2).T
    palettes = _palettes(size, guesses, common, most, steps)
    codes = _arrangements(size, guesses, placed, palettes.rows, most, steps)
    return Listing(codes.rows, palettes.complete and codes.complete)


def _palettes(size: Size, guesses: Array, common: Array, most: int, steps: int) -> Listing:
    """Pick a count for each colour, summing the shared pegs, the unshared pegs and all pegs."""
    counts = np.arange((size.length if size.repeats else 1) + 1)[None, :, None]
    shared = np.minimum(counts, Pool.of(guesses, size.colours).counts[:, None, :])
    pegs = np.broadcast_to(counts, (size.colours, counts.size, 1))
    gains = np.concatenate([pegs, counts - shared, shared], axis=2)
    target = np.concatenate([[size.length], size.length - common, common])
    return _search(gains, target[None], most, steps)


def _arrangements(
    size: Size, guesses: Array, placed: Array, palettes: Array, most: int, steps: int
) -> Listing:
    """Pick a colour for each position, summing the pegs of each colour and the placed pegs."""
    colours = np.arange(size.colours)
    used = np.broadcast_to(np.eye(size.colours), (size.length, size.colours, size.colours))
    gains = np.concatenate([used, guesses.T[:, None, :] == colours[:, None]], axis=2)
    targets = np.hstack([palettes, np.tile(placed.astype(np.uint8), (len(palettes), 1))])
    return _search(gains, targets, most, steps)


def _search(gains: Array, targets: Array, most: int, steps: int) -> Listing:
    best = gains.max(axis=1).astype(int)
    reach = np.minimum(best.sum(axis=0) - best.cumsum(axis=0), MOST_OWED)
    found = np.empty((most, len(gains)), np.uint8)
    filled, complete = exact_sums(_words(gains), _words(reach), _words(targets), found, steps)
    return Listing(found[:filled], complete)


def _words(sums: Array) -> Array:
    """Pack the last axis into 64-bit words."""
    *shape, count = sums.shape
    padded = np.zeros((*shape, count + -count % SUMS_PER_WORD), np.uint8)
    padded[..., :count] = sums
    return padded.view(np.uint64)
