"""Play a position out to the end, by branch and bound over the most promising guesses.

`table[secret, guess]` holds the scores. Secrets come likeliest first, and guess number `n` is
secret number `n`. A cost is the sum, over the secrets, of weight times guesses needed.
"""

import numpy as np
from numba import njit

from bot.engine.kernels import Array

NEVER = 2**31 - 1
NARROWING = 4
"""Each move tries this many times fewer guesses than the move before."""
GUESS = 128
"""One guess, in the fixed-point unit of estimates."""
CROWDING, FEW, CROWD = 8, 12, 127
"""A secret's estimate rises by `CROWDING` for each of its first `FEW` rivals, and by one for each
rival up to a `CROWD`: a logarithm, in straight pieces that vectorise."""
PAIRS_PER_STEP = 32
"""Comparing this many pairs of secrets takes about as long as weighing one secret."""


@njit(cache=True)
def floor(weights: Array, group: Array) -> int:
    """The least that a group can cost: its likeliest secret at once, and each other one next."""
    total = 0
    for secret in group:
        total += 2 * weights[secret]
    return int(total - weights[group[0]])


@njit(cache=True)
def separates(table: Array, group: Array, guess: int) -> bool:
    """Whether every secret of the group gives the guess a different score."""
    for later in range(len(group)):
        for earlier in range(later):
            if table[group[earlier], guess] == table[group[later], guess]:
                return False
    return True


@njit(cache=True)
def weigh_guesses(table: Array, weights: Array, group: Array) -> tuple[Array, Array]:
    """For every guess at once: a lower bound on its cost, and an estimate to rank it by."""
    guesses = table.shape[1]
    bounds = np.zeros(guesses, np.int32)
    estimates = np.zeros(guesses, np.int32)
    ahead = np.empty(guesses, np.uint8)  # Likelier secrets that score as this one does.
    for rank, secret in enumerate(group):
        for guess in range(guesses):
            ahead[guess] = 0
        for earlier in range(rank):
            rival = group[earlier]
            for guess in range(guesses):
                alike = table[rival, guess] == table[secret, guess]
                ahead[guess] = min(np.uint8(ahead[guess] + alike), np.uint8(CROWD))
        weight = np.int32(weights[secret])
        for guess in range(guesses):
            rivals = np.int32(ahead[guess])
            least = np.int32(2 + (rivals > 0))
            crowding = np.int32(CROWDING * min(rivals, np.int32(FEW)) + rivals)
            bounds[guess] += weight * least
            estimates[guess] += weight * np.int32(GUESS * least + crowding)
        bounds[secret] -= weight
        estimates[secret] -= weight * GUESS
    return bounds, estimates


@njit(cache=True)
def most_promising(bounds: Array, estimates: Array, limit: int) -> int:
    """The best guess that might cost less than `limit`, or -1."""
    least = np.int32(NEVER)
    for guess in range(len(bounds)):
        estimate = estimates[guess] if bounds[guess] < np.int32(limit) else np.int32(NEVER)
        estimates[guess] = estimate
        least = min(least, estimate)
    if least == NEVER:
        return -1
    best = 0
    while estimates[best] != least:
        best += 1
    return best


@njit(cache=True)
def fingerprint(table: Array, group: Array, guess: int) -> int:
    """A digest of the scores that a guess gets, in any order."""
    digest = 0
    for secret in group:
        digest += int(table[secret, guess]) ** 4
    return digest


@njit(cache=True)
def strike_twins(table: Array, group: Array, estimates: Array, tried: int) -> None:
    """Strike out a guess, and those that get the same scores: mostly they are mirror images."""
    estimate, digest = estimates[tried], fingerprint(table, group, tried)
    for guess in range(len(estimates)):
        if estimates[guess] == estimate and fingerprint(table, group, guess) == digest:
            estimates[guess] = NEVER


@njit(cache=True)
def split_off(table: Array, group: Array, guess: int) -> tuple[Array, Array]:
    """Part the secrets that score as the first does from the rest, keeping their order."""
    alike, rest = np.empty_like(group), np.empty_like(group)
    taken = 0
    for rank, secret in enumerate(group):
        if table[secret, guess] == table[group[0], guess]:
            alike[taken] = secret
            taken += 1
        else:
            rest[rank - taken] = secret
    return alike[:taken], rest[: len(group) - taken]


# Numba can cache a recursive function only if it has one declared signature.
@njit("UniTuple(i8, 2)(u1[:, ::1], i8[::1], i8[::1], i8, i8, i8[::1])", cache=True)
def plan(
    table: Array, weights: Array, group: Array, width: int, limit: int, steps: Array
) -> tuple[int, int]:
    """The lowest cost found by trying `width` guesses, and its guess; `limit` if none is lower.

    Weighing guesses takes from `steps[0]`. With none left, no second guess is tried anywhere.
    """
    for secret in group:
        if weights[secret] == weights[group[0]] and separates(table, group, secret):
            return floor(weights, group), secret
    bounds, estimates = weigh_guesses(table, weights, group)
    steps[0] -= len(bounds) * (len(group) + len(group) ** 2 // PAIRS_PER_STEP)
    best, narrower = group[0], max(width // NARROWING, 1)
    for _ in range(width):
        guess = most_promising(bounds, estimates, limit)
        if guess < 0:
            break
        cost, rest = 0, group
        cost += bounds[guess]
        while len(rest) and cost < limit:
            part, rest = split_off(table, rest, guess)
            if len(part) == len(group):
                cost = limit
            elif len(part) > 2:
                cost -= floor(weights, part)
                cost += plan(table, weights, part, narrower, limit - cost, steps)[0]
        if cost < limit:
            limit, best = cost, guess
        if steps[0] < 0 or width == 1:
            break
        strike_twins(table, group, estimates, guess)
    return limit, best
