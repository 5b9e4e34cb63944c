"""Score guesses against many secrets at once, and judge how well a guess splits them.

Secrets lie in columns: `pegs[position, secret]` is a symbol, and `counts[symbol, secret]` is how
often the secret holds it. A score is one byte, `common * RADIX + placed`.
"""

import numpy as np
from numba import njit

from bot.engine.kernels import Array

RADIX = 16
SCORES = RADIX * RADIX


@njit(cache=True)
def score_all(guess: Array, pegs: Array, counts: Array, scores: Array) -> None:
    """Fill `scores` with the guess's score against every secret."""
    for secret in range(len(scores)):
        scores[secret] = 0
    for position in range(len(guess)):
        symbol = guess[position]
        earlier = np.uint8(0)
        for other in range(position):
            earlier = np.uint8(earlier + (guess[other] == symbol))
        for secret in range(len(scores)):
            # A peg is shared if the secret has a copy that no earlier peg has claimed.
            shared = counts[symbol, secret] > earlier
            scores[secret] += RADIX * shared + (pegs[position, secret] == symbol)


@njit(cache=True)
def tabulate(guesses: Array, pegs: Array, counts: Array, table: Array) -> None:
    """Fill `table[guess, secret]` with scores."""
    for row in range(len(guesses)):
        score_all(guesses[row], pegs, counts, table[row])


@njit(cache=True)
def burden(scores: Array, length: int, weights: Array, delays: Array, seen: Array) -> int:
    """Estimate the work that a guess with these scores leaves: less is better.

    Secrets that score alike stay together. One that has `n` likelier secrets in its group costs
    `delays[n]`, and one that is guessed outright costs nothing. As delays grow with the logarithm
    of `n`, this is entropy for large groups, and the number of groups for small ones.
    """
    for score in range(SCORES):
        seen[score] = 0
    win = length * RADIX + length
    seen[win] = len(delays) - 1  # Where the delay is zero.
    total = 0
    for secret in range(len(scores)):
        score = scores[secret]
        total += weights[secret] * delays[seen[score]]
        seen[score] += 1
    return total


@njit(cache=True)
def rate(
    guesses: Array, pegs: Array, counts: Array, weights: Array, delays: Array, burdens: Array
) -> None:
    """Fill `burdens` with the burden of each guess."""
    scores = np.empty(len(weights), np.uint8)
    seen = np.empty(SCORES, np.uint32)
    for row in range(len(guesses)):
        score_all(guesses[row], pegs, counts, scores)
        burdens[row] = burden(scores, len(pegs), weights, delays, seen)
