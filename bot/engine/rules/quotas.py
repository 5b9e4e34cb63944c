"""Quotas: a score restated as "so many of these claims hold", which is what Notes reasons from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from bot.engine.alphabets import Code

Claim = int
"""A statement about the secret, from `Claims.at` or `Claims.has`. Its negative denies it."""


class Claims(Protocol):
    """The statements that can be made about a secret."""

    def at(self, place: int, symbol: int) -> Claim:
        """The claim that the secret has this symbol in this place."""

    def has(self, symbol: int, copies: int = 1) -> Claim:
        """The claim that the secret has this many copies of the symbol, or more."""


class Quota(NamedTuple):
    """From `least` to `most` of these claims hold."""

    claims: Sequence[Claim]
    least: int
    most: int


class Quotas(NamedTuple):
    """What a score says about the copies of each symbol, and what it says about their places."""

    copies: Iterable[Quota]
    places: Iterable[Quota]


def in_common(claims: Claims, guess: Code, count: int) -> Quota:
    """The quota that `count` of the guess's symbols are shared. A second E needs two of them."""
    copies = [claims.has(symbol, guess[: n + 1].count(symbol)) for n, symbol in enumerate(guess)]
    return Quota(copies, count, count)


def in_place(claims: Claims, guess: Code, least: int, most: int) -> Quota:
    """The quota that from `least` to `most` of the guess's symbols are in place."""
    return Quota([claims.at(*peg) for peg in enumerate(guess)], least, most)
