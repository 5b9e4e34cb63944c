"""Play several boards to the end by a quick rule of thumb, to see what a first guess is worth.

`table[guess, word]` holds the scores, and guess number `n` is word number `n`. The first
`sizes[board]` words of `groups[board]` are those that fit a board, likeliest first, and a solved
board has none. Each board takes one guess that hits it, so a cost counts only the misses.
`seen` is a counter for each score. It must be all zeros, and is left so.
"""

import numpy as np
from numba import njit

from bot.engine.kernels import Array

SURE = 0.9
"""A word that holds this share of its board's weight is played at once."""
STUCK = 0.5
"""The misses that follow when no board is ready to be hit. Below 1, it keeps play-outs finite."""
CROWD = 255
DOUBTS = np.append(0, 0.55 + 0.07 * np.log(np.arange(1, CROWD + 1)))
"""The misses that a secret costs when this many likelier words score as it does."""
URGENCY = 4
"""With no row to spare, a miss counts as this many."""
TRIED = 24
"""The most words that fit which one move of a play-out tries."""


@njit(cache=True)
def estimate(
    table: Array, weights: Array, groups: Array, sizes: Array, seen: Array, guess: int, spare: int
) -> tuple[float, float]:
    """The chance that a guess misses, and its cost by the rule of thumb, with `spare` rows.

    The cost is that chance, the doubt that is left on each board, and more if no board becomes
    known. A known word is a free guess, which tells about the other boards.
    """
    miss, stuck, doubt = 1.0, 1.0, 0.0
    for board in range(len(sizes)):
        if not sizes[board]:
            continue
        total, hit, leading, crowded = 0, 0, 0, 0.0
        for rank in range(sizes[board]):
            word = groups[board, rank]
            weight, rivals = weights[word], seen[table[guess, word]]
            seen[table[guess, word]] = rivals + 1
            total += weight
            hit += weight * (word == guess)
            leading += weight * (rivals == 0)
            crowded += weight * DOUBTS[min(rivals, CROWD)]
        for rank in range(sizes[board]):
            seen[table[guess, groups[board, rank]]] = 0
        share = 1 / total
        miss *= 1 - hit * share
        stuck *= 1 - (leading - hit) * share
        doubt += crowded * share
    return miss, (URGENCY if spare == 0 else 1) * miss + STUCK * stuck + doubt


@njit(cache=True)
def estimate_all(
    table: Array,
    weights: Array,
    groups: Array,
    sizes: Array,
    seen: Array,
    guesses: Array,
    spare: int,
) -> tuple[Array, Array]:
    """Both parts of `estimate`, for each of these guesses."""
    misses, costs = np.empty(len(guesses)), np.empty(len(guesses))
    for place, guess in enumerate(guesses):
        misses[place], costs[place] = estimate(table, weights, groups, sizes, seen, guess, spare)
    return misses, costs


@njit(cache=True)
def next_guess(
    table: Array,
    weights: Array,
    groups: Array,
    sizes: Array,
    seen: Array,
    probes: Array,
    spare: int,
) -> tuple[int, float, int]:
    """The rule of thumb's guess, its chance of missing, and how many guesses it compared."""
    surest, best, unsolved = 0.0, 0, 0
    for board in range(len(sizes)):
        if sizes[board]:
            total = 0
            for rank in range(sizes[board]):
                total += weights[groups[board, rank]]
            unsolved += 1
            if weights[groups[board, 0]] > surest * total:
                surest, best = weights[groups[board, 0]] / total, groups[board, 0]
    if surest >= SURE:
        return best, 1 - surest, 0
    least, missing, tried = np.inf, 1.0, 0
    for board in range(len(sizes)):
        for rank in range(min(sizes[board], max(TRIED // unsolved, 2))):
            guess = groups[board, rank]
            miss, cost = estimate(table, weights, groups, sizes, seen, guess, spare)
            tried += 1
            if cost < least:
                least, missing, best = cost, miss, guess
    if spare != 0 and least > 1:  # A probe is sure to miss, and so costs 1 at least.
        for guess in probes:
            miss, cost = estimate(table, weights, groups, sizes, seen, guess, spare)
            if cost < least:
                least, missing, best = cost, miss, guess
        tried += len(probes)
    return best, missing, tried


@njit(cache=True)
def play_out(
    table: Array,
    weights: Array,
    groups: Array,
    sizes: Array,
    seen: Array,
    probes: Array,
    opening: int,
    deals: Array,
    rows: int,
) -> tuple[Array, Array, int]:
    """Play a game from the `opening` for each deal, which is one secret for each board.

    Returns each game's misses after the opening, whether it ran out of rows, and the steps
    taken. A guess counts as its chance of missing, which is far steadier than whether it did.
    """
    misses, lost, steps = np.zeros(len(deals)), np.zeros(len(deals), np.bool_), 0
    left, counts = np.empty_like(groups), np.empty_like(sizes)
    for game in range(len(deals)):
        guess, played, source = opening, 0, groups
        for board in range(len(sizes)):
            counts[board] = sizes[board]
        while True:
            scores, unsolved, words = table[guess], 0, 0
            for board in range(len(sizes)):
                secret, kept = deals[game, board], 0
                if secret != guess:
                    for rank in range(counts[board]):
                        word = source[board, rank]
                        left[board, kept] = word
                        kept += scores[word] == scores[secret]
                steps += counts[board] // 2 + 4
                counts[board] = kept
                unsolved += kept > 0
                words += kept
            played, source = played + 1, left
            if not unsolved:
                break
            spare = rows - played - unsolved
            guess, miss, tried = next_guess(table, weights, left, counts, seen, probes, spare)
            misses[game] += miss
            steps += tried * (words + 4 * unsolved)
        lost[game] = played > rows
    return misses, lost, steps
