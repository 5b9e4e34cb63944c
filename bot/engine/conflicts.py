"""When nothing fits, find the clue that is probably wrong."""

from collections.abc import Callable, Sequence

from bot.engine.advice import Correction
from bot.engine.pool import Clue, Pool
from bot.engine.scoring import Score

SLIP = 0.3
"""How much less likely a mistake is for each peg that it is out by."""


def corrections(
    clues: Sequence[Clue], fitting: Callable[[Sequence[Clue]], Pool]
) -> tuple[Correction, ...]:
    """Every change to one score that lets a secret fit, likeliest first.

    A change is likelier the more secrets it lets in, and the smaller it is.
    """
    odds = {}
    for number, (guess, given) in enumerate(clues):
        others = [*clues[:number], *clues[number + 1 :]]
        for score, weight in fitting(others).partition(guess).items():
            odds[Correction(number, score)] = weight * SLIP ** _distance(given, score)
    return tuple(sorted(odds, key=lambda correction: -odds[correction]))


def _distance(one: Score, other: Score) -> int:
    """How many pegs must be added, removed or turned from black to white or back."""
    common, placed = one.common - other.common, one.placed - other.placed
    return max(abs(common), abs(placed), abs(common - placed))
