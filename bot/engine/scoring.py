"""The one score that every game is played with."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

Code = tuple[int, ...]
"""A Mastermind code. Colours count from 0."""


class Score(NamedTuple):
    """`placed` positions match; `common` symbols are shared, the placed ones included."""

    common: int
    placed: int


def score(guess: Sequence[Hashable], secret: Sequence[Hashable]) -> Score:
    """Compare two sequences of one length. In words, case never matters.

    >>> score("EATEN", "TEETH")
    Score(common=3, placed=0)
    """
    if isinstance(guess, str) and isinstance(secret, str):
        guess, secret = guess.upper(), secret.upper()
    unmatched, placed = list(secret), 0
    for ours, theirs in zip(guess, secret, strict=True):
        placed += ours == theirs
        if ours in unmatched:
            unmatched.remove(ours)
    return Score(len(secret) - len(unmatched), placed)


def fits(secret: Sequence[Hashable], clues: Iterable[tuple[Sequence[Hashable], Score]]) -> bool:
    """Whether a secret would have given every guess its score."""
    return all(score(guess, secret) == given for guess, given in clues)
