"""List every way to pick one option a level so that several sums all come out exactly.

Each sum is one byte, and eight share a 64-bit word, so one subtraction tests eight of them.
A byte's top bit is a guard: it stays set unless the byte goes below zero.
"""

import numpy as np
from numba import njit

from bot.engine.kernels import Array

GUARDS = np.uint64(0x8080808080808080)


@njit(cache=True)
def exact_sums(
    gains: Array, reach: Array, targets: Array, rising: bool, found: Array, steps: int
) -> tuple[int, bool]:
    """Fill rows of `found` with picks whose `gains[level, option]` add up to one of `targets`.

    `reach[level]` is the most that the later levels can add. If the options are `rising`, none
    after one that overshoots is tried. Returns how many rows were filled, and whether the search
    ended before it ran out of rows or steps.
    """
    levels, options, words = gains.shape
    owed = np.empty((levels + 1, words), np.uint64)
    picks = np.empty(levels, np.int64)
    filled = 0
    for target in range(len(targets)):
        for word in range(words):
            owed[0, word] = targets[target, word]
        level, option = 0, 0
        while level >= 0:
            if option == options:
                level -= 1
                option = picks[level] + 1
                continue
            steps -= 1
            if steps < 0 or filled == len(found):
                return filled, False
            within, reached = GUARDS, GUARDS
            for word in range(words):
                left = (owed[level, word] | GUARDS) - gains[level, option, word]
                within &= left
                reached &= (reach[level, word] | GUARDS) - (left & ~GUARDS)
                owed[level + 1, word] = left & ~GUARDS
            picks[level] = option
            option = options if rising and within != GUARDS else option + 1
            possible = within & reached == GUARDS
            if possible and level + 1 < levels:
                level, option = level + 1, 0
            elif possible:
                for earlier in range(levels):
                    found[filled, earlier] = picks[earlier]
                filled += 1
    return filled, True
