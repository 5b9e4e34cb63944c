"""Mark guesses letter by letter, as the colours rule does, many at once.

A score is a number in base 3. A letter that is not in place is elsewhere if the secret has a copy
to spare. Copies are claimed by the guess's earlier letters, and by later ones that are in place.
"""

import numpy as np
from numba import njit

from bot.engine.kernels import Array

BYTE = 255


@njit(cache=True)
def mark_secrets(guesses: Array, pegs: Array, counts: Array, table: Array) -> None:
    """Fill `table[guess, secret]`, from guesses in rows and secrets in columns."""
    length, secrets = pegs.shape
    claimed, narrow = np.empty(secrets, np.uint8), table.dtype.type
    for row in range(len(guesses)):
        scores = table[row]
        for secret in range(secrets):
            scores[secret] = 0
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
            here, copies = pegs[position], counts[letter]
            for secret in range(secrets):
                placed = here[secret] == letter
                mark = np.uint8(np.uint8(placed) + (placed | (copies[secret] > claimed[secret])))
                scores[secret] = narrow(narrow(3 * scores[secret]) + mark)


@njit(cache=True)
def mark_guesses(secrets: Array, pegs: Array, table: Array) -> None:
    """Fill `table[secret, guess]` with bytes, from secrets in rows and guesses in columns."""
    length, guesses = pegs.shape
    earlier = np.zeros((length, guesses), np.int8)
    for position in range(length):
        for other in range(position):
            for guess in range(guesses):
                earlier[position, guess] += pegs[other, guess] == pegs[position, guess]
    spare = np.empty(guesses, np.int8)
    for row in range(len(secrets)):
        scores = table[row]
        for guess in range(guesses):
            scores[guess] = 0
        for position in range(length):
            here, claimed = pegs[position], earlier[position]
            for guess in range(guesses):
                spare[guess] = -claimed[guess]
            for other in range(length):
                letter, there = secrets[row, other], pegs[other]
                taken = letter if other > position else np.uint8(BYTE)
                for guess in range(guesses):
                    spare[guess] += (here[guess] == letter) & (there[guess] != taken)
            letter = secrets[row, position]
            for guess in range(guesses):
                placed = here[guess] == letter
                mark = np.uint8(np.uint8(placed) + (placed | (spare[guess] > 0)))
                scores[guess] = np.uint8(np.uint8(3 * scores[guess]) + mark)


@njit(cache=True)
def relabel(scores: Array, win: int) -> Array:
    """Turn wide `scores[guess, secret]` into bytes, as `table[secret, guess]`.

    Each guess's scores are numbered as they first occur. Any past a byte's worth count as one.
    """
    table, labels = np.empty(scores.shape[::-1], np.uint8), np.zeros(win + 1, np.uint8)
    for guess in range(len(scores)):
        used = 0
        for secret, score in enumerate(scores[guess]):
            if not labels[score]:
                used = min(used + 1, BYTE)
                labels[score] = used
            table[secret, guess] = labels[score]
        for score in scores[guess]:
            labels[score] = 0
    return table


def by_guess(guesses: Array, pegs: Array, counts: Array) -> Array:
    """The scores as `table[guess, secret]`: in bytes where they fit, which is faster."""
    width = np.uint8 if 3 ** len(pegs) <= BYTE else np.uint32
    table = np.empty((len(guesses), pegs.shape[1]), width)
    mark_secrets(guesses, pegs, counts, table)
    return table


def by_secret(secrets: Array, pegs: Array) -> Array:
    """The scores of words of up to five letters, as `table[secret, guess]`."""
    table = np.empty((len(secrets), pegs.shape[1]), np.uint8)
    mark_guesses(secrets, pegs, table)
    return table
