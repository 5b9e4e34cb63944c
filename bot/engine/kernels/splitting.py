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
def count_symbols(pegs: Array, symbols: int) -> Array:
    counts = np.zeros((symbols, pegs.shape[1]), np.uint8)
    for symbol in range(symbols):
        for position in range(len(pegs)):
            for secret in range(pegs.shape[1]):
                counts[symbol, secret] += pegs[position, secret] == np.uint8(symbol)
    return counts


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
def tabulate(guesses: Array, pegs: Array, counts: Array) -> Array:
    """The scores, as `table[guess, secret]`."""
    table = np.empty((len(guesses), pegs.shape[1]), np.uint8)
    for row in range(len(guesses)):
        score_all(guesses[row], pegs, counts, table[row])
    return table


@njit(cache=True)
def work(scores: Array, win: int, weights: Array, delays: Array, seen: Array) -> int:
    """Estimate the work that a guess with these scores leaves: less is better.

    Secrets that score alike stay together. One that has `n` likelier secrets in its group costs
    `delays[n]`, and one that is guessed outright costs nothing. As delays grow with the logarithm
    of `n`, this is entropy for large groups, and the number of groups for small ones.
    `seen` must be all zeros, and ends as the size of each group.
    """
    seen[win] = len(delays) - 1  # Where the delay is zero.
    total = 0
    for secret in range(len(scores)):
        score = scores[secret]
        total += weights[secret] * delays[seen[score]]
        seen[score] += 1
    return total


@njit(cache=True)
def rate(table: Array, win: int, weights: Array, delays: Array, seen: Array) -> Array:
    """The work that each guess leaves, from `table[guess, secret]`."""
    works = np.empty(len(table), np.int64)
    for guess in range(len(table)):
        works[guess] = work(table[guess], win, weights, delays, seen)
        if len(seen) <= SCORES:
            seen[:] = 0
        else:
            for score in table[guess]:
                seen[score] = 0
    return works


@njit(cache=True)
def repaint(
    guess: Array, position: int, new: np.uint8, pegs: Array, counts: Array, scores: Array
) -> None:
    """Change one peg of the guess, and bring its scores up to date."""
    old = guess[position]
    olds, news = np.uint8(0), np.uint8(0)
    for other in range(len(guess)):
        olds = np.uint8(olds + (other != position and guess[other] == old))
        news = np.uint8(news + (other != position and guess[other] == new))
    guess[position] = new
    for secret in range(len(scores)):
        peg = pegs[position, secret]
        gained = RADIX * (counts[new, secret] > news) + (peg == new)
        lost = RADIX * (counts[old, secret] > olds) + (peg == old)
        scores[secret] += gained - lost


@njit(cache=True)
def placed_work(seen: Array, length: int, totals: Array) -> int:
    """The work if only `placed` were told, from the groups that `work` has just counted.

    `totals[n]` is what a group of `n` secrets costs.
    """
    total = 0
    for placed in range(length):
        group = 0
        for common in range(placed, length + 1):
            group += seen[common * RADIX + placed]
        total += totals[group]
    return total


@njit(cache=True)
def climb(
    guess: Array,
    pegs: Array,
    counts: Array,
    weights: Array,
    delays: Array,
    placed_totals: Array,
    edits: Array,
    repeats: bool,
    tries: int,
) -> tuple[int, int]:
    """Improve the guess in place until no edit helps. Returns its work and the tries left.

    An edit is a position and a target. A target below the length is a position to swap with, and
    any other is the length plus a colour to put there.
    """
    length = len(guess)
    scores, tried = np.empty(len(weights), np.uint8), np.empty(len(weights), np.uint8)
    win, seen = length * RADIX + length, np.zeros(SCORES, np.uint32)
    score_all(guess, pegs, counts, scores)
    best = work(scores, win, weights, delays, seen)
    best += placed_work(seen, length, placed_totals)
    step, improved_at = 0, 0
    while step < improved_at + len(edits) and tries > 0:
        position, target = edits[step % len(edits), 0], edits[step % len(edits), 1]
        step += 1
        swaps = target < length
        old, new = guess[position], guess[target] if swaps else np.uint8(target - length)
        if old == new or (not swaps and not repeats and new in guess):
            continue
        tries -= 1
        for secret in range(len(scores)):
            tried[secret] = scores[secret]
        repaint(guess, position, new, pegs, counts, tried)
        if swaps:
            repaint(guess, target, old, pegs, counts, tried)
        seen[:] = 0
        cost = work(tried, win, weights, delays, seen)
        cost += placed_work(seen, length, placed_totals)
        if cost < best:
            best, improved_at = cost, step
            scores, tried = tried, scores
        else:
            guess[position] = old
            if swaps:
                guess[target] = new
    return best, tries
