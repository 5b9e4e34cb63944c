"""Bracket tricks: a matching pair within one row, with no letter between."""

import re

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
TRICK = re.compile("|".join(rf"\{opener}(?=[\W_]*\{closer})" for opener, closer in CLOSERS.items()))


def openers(row: str) -> list[int]:
    """Where a row's tricks begin. Each opener is one trick, whichever closer it reaches.

    >>> openers("[ [ ]"), openers("[ ] ]"), openers("(WORD)")
    ([0, 2], [0], [])
    """
    return [match.start() for match in TRICK.finditer(row)]


def trick_at(row: str, opener: int) -> str:
    """The trick that begins at an opener, up to its nearest closer.

    >>> trick_at("#[%]!]", 1)
    '[%]'
    """
    return row[opener : row.index(CLOSERS[row[opener]], opener) + 1]
