"""Walk a crowd of codes toward ones that fit the clues, all of them in step.

Every walker tries the same kind of move at the same positions, and accepts or refuses it by
itself, so each loop over walkers is a few vector instructions with no branch.

`pegs[position, walker]` is a colour. `errors[clue, walker]` is how far the walker's `placed` is
from the clue's; further rows hold the same for `common`. A walker's energy is its summed absolute
error, and it accepts a move that raises this by no more than its random allowance.
"""

import numpy as np
from numba import njit

from bot.engine.kernels import Array

TOKENS = 15
"""A token names one copy of a colour, `colour * COPIES + earlier copies`. Codes share as many
pegs as they share tokens. Each guess's tokens are padded to this many, so that the loop unrolls."""
COPIES = 16


@njit(cache=True)
def settle(errors: Array, changes: Array, rows: int, rises: Array, allowances: Array) -> None:
    """Apply the first `rows` of changes where they are allowed; `rises` ends as 1 there, else 0."""
    walkers = len(rises)
    for row in range(rows):
        for walker in range(walkers):
            error = errors[row, walker]
            after = np.int8(error + changes[row, walker])
            rises[walker] += np.int8(max(after, np.int8(-after)) - max(error, np.int8(-error)))
    for walker in range(walkers):
        rises[walker] = rises[walker] <= allowances[walker]
    for row in range(rows):
        for walker in range(walkers):
            errors[row, walker] += changes[row, walker] & -rises[walker]


@njit(cache=True)
def swap(
    ones: Array,
    others: Array,
    guessed_ones: Array,
    guessed_others: Array,
    errors: Array,
    changes: Array,
    allowances: Array,
    moved: Array,
) -> None:
    """Try exchanging the pegs at two positions, which leaves `common` alone."""
    for clue in range(len(guessed_ones)):
        here, there = guessed_ones[clue], guessed_others[clue]
        for walker in range(len(moved)):
            one, other = ones[walker], others[walker]
            gained = np.int8(other == here) + np.int8(one == there)
            changes[clue, walker] = gained - np.int8(one == here) - np.int8(other == there)
    for walker in range(len(moved)):
        moved[walker] = 0
    settle(errors, changes, len(guessed_ones), moved, allowances)
    for walker in range(len(moved)):
        difference = (ones[walker] ^ others[walker]) & -moved[walker]
        ones[walker] ^= difference
        others[walker] ^= difference


@njit(cache=True)
def recolour(
    pegs: Array,
    position: int,
    shifts: Array,
    colours: int,
    repeats: bool,
    guessed: Array,
    tokens: Array,
    errors: Array,
    changes: Array,
    allowances: Array,
    moved: Array,
) -> None:
    """Try moving the peg at one position `shifts` places round the circle of colours."""
    walkers, clues = len(moved), len(guessed)
    old = pegs[position]
    new, lost, won = np.empty_like(old), np.empty_like(old), np.empty_like(old)
    for walker in range(walkers):
        colour = np.uint8(old[walker] + shifts[walker])
        new[walker] = min(colour, np.uint8(colour - colours))
        lost[walker] = old[walker] * COPIES - 1
        won[walker] = new[walker] * COPIES
    for other in range(len(pegs)):
        for walker in range(walkers):
            lost[walker] += pegs[other, walker] == old[walker]
            won[walker] += pegs[other, walker] == new[walker]
    for clue in range(clues):
        here = guessed[clue]
        held = tokens[clue]
        for walker in range(walkers):
            changes[clue, walker] = np.int8(new[walker] == here) - np.int8(old[walker] == here)
        for walker in range(walkers):
            change = np.int8(0)
            for token in range(TOKENS):
                change = np.int8(change + (won[walker] == held[token]))
                change = np.int8(change - (lost[walker] == held[token]))
            changes[clues + clue, walker] = change
    for walker in range(walkers):
        moved[walker] = 0
    if not repeats:
        for walker in range(walkers):
            if won[walker] % COPIES:
                new[walker] = old[walker]
        for row in range(2 * clues):
            for walker in range(walkers):
                changes[row, walker] *= new[walker] != old[walker]
    settle(errors, changes, 2 * clues, moved, allowances)
    for walker in range(walkers):
        old[walker] ^= (old[walker] ^ new[walker]) & -moved[walker]


@njit(cache=True)
def walk(
    pegs: Array,
    errors: Array,
    guessed: Array,
    tokens: Array,
    colours: int,
    repeats: bool,
    moves: Array,
    shifts: Array,
    allowances: Array,
) -> None:
    """Try each of `moves`: two positions to swap, or one twice to recolour, and a random offset.

    `guessed[position, clue]` is a colour. `shifts` and `allowances` are long runs of random
    numbers, and the offset says where the walkers start to read them.
    """
    changes = np.empty_like(errors)
    moved = np.empty(pegs.shape[1], np.int8)
    for move in range(len(moves)):
        one, other, offset = moves[move, 0], moves[move, 1], moves[move, 2]
        allowed = allowances[offset:]
        if one == other:
            recolour(
                pegs, one, shifts[offset:], colours, repeats, guessed[one], tokens,
                errors, changes, allowed, moved,
            )  # fmt: skip
        else:
            swap(
                pegs[one], pegs[other], guessed[one], guessed[other],
                errors, changes, allowed, moved,
            )  # fmt: skip
