"""Mark guesses letter by letter against many secrets at once, as the colours rule does."""

import numpy as np
from numba import njit

from bot.engine.kernels import Array


def tabulate(guesses: Array, pegs: Array, counts: Array) -> Array:
    """The scores, as `table[guess, secret]`: in bytes where they fit, which is faster."""
    table = np.empty((len(guesses), pegs.shape[1]), np.uint8 if 3 ** len(pegs) < 256 else np.uint32)
    mark_all(guesses, pegs, counts, table)
    return table


@njit(cache=True)
def mark_all(guesses: Array, pegs: Array, counts: Array, table: Array) -> None:
    """A letter that is not in place is elsewhere if the secret has a copy to spare.

    Copies are claimed first by the guess's earlier letters, and by its later ones that are placed.
    """
    length, secrets = pegs.shape
    claimed = np.empty(secrets, np.uint8)
    for row in range(len(guesses)):
        for secret in range(secrets):
            table[row, secret] = 0
        for position in range(length):
            letter, earlier = guesses[row, position], 0
            for other in range(position):
                earlier += guesses[row, other] == letter
            for secret in range(secrets):
                claimed[secret] = earlier
            for other in range(position + 1, length):
                if guesses[row, other] == letter:
                    for secret in range(secrets):
                        claimed[secret] += pegs[other, secret] == letter
            for secret in range(secrets):
                placed = pegs[position, secret] == letter
                shared = placed | (counts[letter, secret] > claimed[secret])
                table[row, secret] = 3 * table[row, secret] + placed + shared
