"""Play a position out to the end, by branch and bound over the most promising guesses.

`table[secret, guess]` holds the scores. Secrets come likeliest first, and guess number `n` is
secret number `n`. A cost is the sum, over the secrets, of weight times guesses needed, plus `LOSS`
for each unit of weight that is not found in the rows left.
"""

import numpy as np
from numba import njit

from bot.engine.kernels import Array

NEVER = 2**31 - 1
LOSS = 2**31
"""More than any number of guesses, so the least cost is the best chance first, then the speed."""
NARROWING = 4
"""Each move tries this many times fewer guesses than the move before."""
GUESS = 128
"""One guess, in the fixed-point unit of estimates."""
FEW, CROWD = 12, 127
"""A secret's estimate rises by `crowding` for each of its first `FEW` rivals, and by one for each
rival up to a `CROWD`: a logarithm, in straight pieces that vectorise."""
RUN = 128
"""So many secrets' estimates fit in 16 bits."""
PAIRS_PER_STEP = 32
"""Comparing this many pairs of secrets takes about as long as weighing one secret."""
OVERHEAD, CUTTING = 10_000, 6
"""Hard mode's tables are small, so it also counts steps to set up a group, and to copy a score."""


@njit(cache=True)
def floor(weights: Array, group: Array) -> int:
    """The least that a group can cost: its likeliest secret at once, and each other one next."""
    total = 0
    for secret in group:
        total += 2 * weights[secret]
    return int(total - weights[group[0]])


@njit(cache=True)
def best_candidate(table: Array, weights: Array, group: Array) -> tuple[int, int]:
    """A lower bound on the cost, and a secret that attains it as a guess, or else -1.

    A guess that cannot win costs two guesses for every secret at least. Most small groups hold a
    secret that does as well, and then no other guess need be looked at.
    """
    outsider = floor(weights, group) + weights[group[0]]
    least, best = outsider, -1
    for guess in group:
        cost, most_rivals = outsider - weights[guess], 0
        for rank, secret in enumerate(group):
            rivals = 0
            for earlier in range(rank):
                rivals += table[group[earlier], guess] == table[secret, guess]
            cost += weights[secret] * (rivals > 0)
            most_rivals = max(most_rivals, rivals)
            if cost > least:
                break
        if cost < least or (cost == least and best < 0):
            least, best = cost, guess if most_rivals < 2 else -1
    return least, best


@njit(cache=True)
def count_rivals(table: Array, group: Array, rank: int, rivals: Array) -> None:
    """For every guess: how many likelier secrets, up to a crowd, score as the one of this rank."""
    own = table[group[rank]]
    for guess in range(len(own)):
        rivals[guess] = 0
    for earlier in range(rank % 4):
        other = table[group[earlier]]
        for guess in range(len(own)):
            rivals[guess] += other[guess] == own[guess]
    for earlier in range(rank % 4, rank, 4):  # Four at a time, to load and store less.
        a, b = table[group[earlier]], table[group[earlier + 1]]
        c, d = table[group[earlier + 2]], table[group[earlier + 3]]
        for guess in range(len(own)):
            score = own[guess]
            alike = np.uint8(np.uint8(a[guess] == score) + np.uint8(b[guess] == score))
            alike = np.uint8(alike + np.uint8(c[guess] == score) + np.uint8(d[guess] == score))
            rivals[guess] = min(np.uint8(rivals[guess] + alike), np.uint8(CROWD))


@njit(cache=True)
def weigh_guesses(table: Array, weights: Array, group: Array, crowding: int) -> tuple[Array, Array]:
    """For every guess at once: a lower bound on its cost, and an estimate to rank it by.

    Secrets of one weight are summed in 16 bits, a `RUN` at most at a time, and then weighed.
    """
    guesses, twice = table.shape[1], floor(weights, group) + weights[group[0]]
    bounds = np.full(guesses, twice, np.int32)
    estimates = np.zeros(guesses, np.int32)
    rivals, steep = np.empty(guesses, np.uint8), np.uint16(crowding)
    delayed, crowded = np.zeros(guesses, np.uint16), np.zeros(guesses, np.uint16)
    for rank, secret in enumerate(group):
        count_rivals(table, group, rank, rivals)
        for guess in range(guesses):
            delayed[guess] += rivals[guess] > 0
            crowded[guess] += np.uint16(steep * min(rivals[guess], np.uint8(FEW))) + rivals[guess]
        weight = np.int32(weights[secret])
        bounds[secret] -= weight
        estimates[secret] -= weight * GUESS
        if rank + 1 == len(group) or (rank + 1) % RUN == 0 or weights[group[rank + 1]] != weight:
            for guess in range(guesses):
                bounds[guess] += weight * np.int32(delayed[guess])
                estimates[guess] += weight * np.int32(GUESS * delayed[guess] + crowded[guess])
                delayed[guess], crowded[guess] = 0, 0
    return bounds, estimates


@njit(cache=True)
def most_promising(bounds: Array, estimates: Array, limit: int) -> int:
    """The best guess that might cost less than `limit`, or -1."""
    least, below = np.int32(NEVER), np.int32(min(limit, NEVER))
    for guess in range(len(bounds)):
        estimate = estimates[guess] if bounds[guess] < below else np.int32(NEVER)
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


@njit(cache=True)
def last_two_rows(weights: Array, group: Array, bounds: Array) -> tuple[int, int]:
    """The least cost, and its guess, when each secret that has a likelier rival is lost."""
    least, best = 2**62, 0
    twice = floor(weights, group) + weights[group[0]]
    for secret in group:
        cost = bounds[secret] + LOSS * (bounds[secret] + weights[secret] - twice)
        if cost < least:
            least, best = cost, secret
        bounds[secret] = NEVER
    for guess, bound in enumerate(bounds):
        if bound < NEVER and bound + LOSS * (bound - twice) < least:
            least, best = bound + LOSS * (bound - twice), guess
    return least, best


@njit(cache=True)
def keeps_hints(pegs: Array, guess: Array, secret: Array) -> Array:
    """Which words hard mode allows after a guess at a secret.

    They keep the letters that were in place, and use every letter that was found.
    """
    length, words = pegs.shape
    allowed, copies = np.ones(words, np.bool_), np.empty(words, np.uint8)
    for position in range(length):
        letter, guessed, held = guess[position], 0, 0
        if letter == secret[position]:
            for word in range(words):
                allowed[word] &= pegs[position, word] == letter
        for other in range(length):
            guessed += guess[other] == letter
            held += secret[other] == letter
        if held:
            found = np.uint8(min(guessed, held))
            copies[:] = 0
            for other in range(length):
                for word in range(words):
                    copies[word] += pegs[other, word] == letter
            for word in range(words):
                allowed[word] &= copies[word] >= found
    return allowed


@njit(cache=True)
def cut(table: Array, rows: Array, columns: Array) -> Array:
    smaller = np.empty((len(rows), len(columns)), np.uint8)
    for row in range(len(rows)):
        source, target = table[rows[row]], smaller[row]
        for place, column in enumerate(columns):
            target[place] = source[np.uint64(column)]  # Unsigned, so that it needs no test.
    return smaller


@njit(cache=True)
def in_hard_mode(table: Array, pegs: Array, part: Array, guess: int) -> tuple[Array, Array]:
    """A table and pegs for just this part's secrets, and the guesses that are still allowed."""
    allowed = keeps_hints(pegs, pegs[:, guess], pegs[:, part[0]])
    columns, count = np.empty(len(allowed), np.int64), len(part)
    for rank, secret in enumerate(part):
        columns[rank], allowed[secret] = secret, False
    for column in range(len(allowed)):
        if allowed[column]:
            columns[count] = column
            count += 1
    return cut(table, part, columns[:count]), cut(pegs, np.arange(len(pegs)), columns[:count])


# Numba can cache a recursive function only if it has one declared signature.
@njit(
    "UniTuple(i8, 2)(u1[:, ::1], i8[::1], i8[::1], u1[:, ::1], i8, i8, i8, i8, i8[::1])",
    cache=True,
)
def plan(
    table: Array,
    weights: Array,
    group: Array,
    hard: Array,
    crowding: int,
    rows: int,
    width: int,
    limit: int,
    steps: Array,
) -> tuple[int, int]:
    """The lowest cost found by trying `width` guesses, and its guess; `limit` if none is lower.

    `rows` is at least 2. `hard` holds the guesses' pegs in hard mode, and is otherwise empty.
    Weighing guesses takes from `steps[0]`. With none left, no second guess is tried anywhere.
    """
    least, best = best_candidate(table, weights, group)
    if least >= limit:
        return limit, group[0]
    if best >= 0 and rows > 2:
        return least, best
    bounds, estimates = weigh_guesses(table, weights, group, crowding)
    steps[0] -= len(bounds) * (len(group) + len(group) ** 2 // PAIRS_PER_STEP)
    steps[0] -= OVERHEAD if len(hard) else 0
    if rows == 2:
        return last_two_rows(weights, group, bounds)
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
                scores, masses, pegs = table, weights, hard
                if len(hard):
                    scores, pegs = in_hard_mode(table, hard, part, guess)
                    steps[0] -= OVERHEAD + CUTTING * (hard.shape[1] + scores.size + pegs.size)
                    masses, part = weights[part], np.arange(len(part))
                cost += plan(
                    scores, masses, part, pegs, crowding, rows - 1, narrower, limit - cost, steps
                )[0]
        if cost < limit:
            limit, best = cost, guess
        if steps[0] < 0 or width == 1:
            break
        strike_twins(table, group, estimates, guess)
    return limit, best
