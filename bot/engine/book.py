"""Moves that took too long to find to search for again. `scripts/build_book.py` writes them.

The book has a chapter for each puzzle, from the clues so far to the guess. Codes are spelt as
words, with A for colour 0.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from string import ascii_uppercase

from bot.engine.pool import Clue
from bot.engine.scoring import Code

BOOK = Path(__file__).with_name("book.json")


def encode(word: str) -> Code:
    """A word in capitals as a code."""
    return tuple(map(ascii_uppercase.index, word))


def decode(code: Code) -> str:
    """The word that a code spells."""
    return "".join(ascii_uppercase[letter] for letter in code)


def line(clues: Sequence[Clue]) -> str:
    """The clues as a key of a chapter, such as `AABC 2::1, ABDD 1::0`."""
    return ", ".join(f"{decode(guess)} {common}::{placed}" for guess, (common, placed) in clues)


@lru_cache(maxsize=1)
def chapters() -> dict[str, dict[str, str]]:
    """The whole book."""
    book: dict[str, dict[str, str]] = json.loads(BOOK.read_text("ascii"))
    return book


def book_move(chapter: str, clues: Sequence[Clue]) -> Code | None:
    """The book's guess after exactly these clues, if it has one."""
    word = chapters().get(chapter, {}).get(line(clues))
    return encode(word) if word else None
