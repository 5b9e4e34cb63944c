"""The book: early moves that take too long to find in play. `scripts/build_book.py` writes it.

The book has a section for each puzzle, from the clues so far to the guess. The name of a section
of words holds a digest of the word list, so it is never used with any other list.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from bot.engine.puzzle import Clue, Puzzle

BOOK = Path(__file__).with_name("book.json")


def book_key(puzzle: Puzzle[Any], clues: Sequence[Clue]) -> str:
    """The clues, as a section of the book is keyed."""
    return "; ".join(f"{guess} {puzzle.rule.pack(score)}" for guess, score in clues)


@cache
def sections() -> dict[str, dict[str, Any]]:
    """The whole book, by the names of its sections."""
    return dict(json.loads(BOOK.read_text("utf-8")))


def book_move(section: str, puzzle: Puzzle[Any], clues: Sequence[Clue]) -> Any:
    """The book's guess after exactly these clues, or None."""
    guess = sections().get(section, {}).get(book_key(puzzle, clues))
    return guess and puzzle.checked_guess(guess)
