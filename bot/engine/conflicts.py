"""When nothing fits, find the clue that is probably wrong."""

from collections.abc import Sequence

from bot.engine.advice import Correction
from bot.engine.pool import Clue, Pool
from bot.engine.scoring import Score

SLIP = 0.3
"""How much less likely a mistake is for each peg that it is out by."""


def leaving_one_out(clues: Sequence[Clue]) -> list[list[Clue]]:
    """The clues without the first, without the second, and so on."""
    return [[*clues[:number], *clues[number + 1 :]] for number in range(len(clues))]


def corrections(clues: Sequence[Clue], pools: Sequence[Pool]) -> tuple[Correction, ...]:
    """Every change to one score that lets a secret fit, likeliest first.

    `pools[n]` holds secrets that fit all the clues but number `n`. A change is likelier the more
    secrets it lets in, and the smaller it is.
    """
    odds = {
        Correction(number, score): weight * SLIP ** _distance(given, score)
        for number, ((guess, given), pool) in enumerate(zip(clues, pools, strict=True))
        for score, weight in pool.partition(guess).items()
        if score != given
    }
    return tuple(sorted(odds, key=lambda correction: -odds[correction]))


def _distance(one: Score, other: Score) -> int:
    """How many pegs must be added, removed or turned from black to white or back."""
    common, placed = one.common - other.common, one.placed - other.placed
    return max(abs(common), abs(placed), abs(common - placed))
