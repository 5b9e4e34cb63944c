"""The one score that every game is played with."""

from collections.abc import Hashable, Iterable, Sequence

from bot.engine.alphabets import Code
from bot.engine.rules.classic import Score, score

__all__ = ["Code", "Score", "fits", "score"]


def fits(secret: Sequence[Hashable], clues: Iterable[tuple[Sequence[Hashable], Score]]) -> bool:
    """Whether a secret would have given every guess its score."""
    return all(score(guess, secret) == given for guess, given in clues)
