"""Scores in typed text. The puzzle's rule says what a score looks like; this finds its end."""

import re
from itertools import islice
from typing import Any

from bot.advisor.readers.text import LETTERS, Notes
from bot.engine import Puzzle, Score, says_won

BEFORE_SCORE = re.compile(r"[\s,;`*\"”']*(?:(?:[=:→]|[-=]>|[-–—]+(?=\s))\s*)?")
PIECE = re.compile(rf":{LETTERS}\w*:|{LETTERS}+|[0-9]+|[^\s,;:]")
FIRST_PIECES, MORE_PIECES = 3, 9
"""How many pieces may pass before a score first reads as one (`3 letters right`), and before it
does again (`3::1 means 3 right letters, 1 of them in place`)."""
LONGEST_SCORE = 300
RESTATEMENT = re.compile(r" = | means |\(|: (?=solved)", re.IGNORECASE)


def read_score(text: str, guess: Any, puzzle: Puzzle[Any], notes: Notes | None = None) -> Any:
    """The score that was typed for a guess, if the guess can get it."""
    score = puzzle.read_score(_said_once(text, puzzle), guess)
    if notes and isinstance(score, Score) and re.fullmatch(r"\W*0\W*", text):
        notes.change(text, puzzle.show_score(score))  # Its other number may have been lost.
    return score


def is_score(text: str, puzzle: Puzzle[Any]) -> bool:
    return says_won(text) or puzzle.rule.read(_said_once(text, puzzle), puzzle) is not None


def split_score(text: str, puzzle: Puzzle[Any]) -> tuple[str, str] | None:
    """The longest score that opens the text, possible or not, and what follows it.

    >>> split_score(" - 1 right, 1 in place; eaten 3 0", Puzzle.of_words(5))
    ('1 right, 1 in place', '; eaten 3 0')
    """
    text = BEFORE_SCORE.sub("", text, count=1)
    score, patience = "", FIRST_PIECES
    for piece in islice(PIECE.finditer(text, 0, LONGEST_SCORE), 2 * (puzzle.length + MORE_PIECES)):
        if is_score(text[: piece.end()], puzzle):
            score, patience = text[: piece.end()], MORE_PIECES
        elif not (patience := patience - (piece[0] not in "([\"'`*")):
            break
    if not score:
        return None
    if score.endswith(".") and score.count(".") == 1:  # A full stop, and not a grey letter.
        score = score[:-1] if len(score.replace(" ", "")) > puzzle.length else score
    return score, text[len(score) :]


def _said_once(text: str, puzzle: Puzzle[Any]) -> str:
    """Legends and menus give a score twice, as in `3::1 (3 right, 1 in place)`."""
    first, *others = RESTATEMENT.split(text)
    score = puzzle.rule.read(first, puzzle) if others else None
    agree = score is not None and all(
        score == (puzzle.winning_score if says_won(other) else puzzle.rule.read(other, puzzle))
        for other in others
    )
    return first if agree else text
