"""Scores in typed text. The puzzle's rule says what a score looks like; this finds its end."""

import re
from functools import lru_cache
from itertools import islice
from typing import Any

from bot.advisor.readers.emoji import named_emoji, usual_squares
from bot.advisor.readers.notations import usual_marks
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.score_words import in_rule_words
from bot.advisor.readers.text import LETTERS
from bot.engine import Puzzle, Score, says_won

BEFORE_SCORE = re.compile(r"[\s,;`*\"”']*(?:(?:[=:→]|[-=]>|[-–—]+(?=\s))\s*)?")
PIECE = re.compile(rf"{LETTERS}+|[0-9]+|[^\s,;:]")
FIRST_PIECES, MORE_PIECES = 3, 9
"""How many pieces may pass before a score first reads as one (`3 letters right`), and before it
does again (`3::1 means 3 right letters, 1 of them in place`)."""
LONGEST_SCORE = 300
RESTATEMENT = re.compile(r" = | means |\(|: (?=solved)", re.IGNORECASE)


def read_score(
    text: str, guess: Any, puzzle: Puzzle[Any], report: ReadingReport | None = None
) -> Any:
    """The score typed for a guess, in any language or notation, if the guess can get it."""
    readable = _readable(text, puzzle)
    if readable is None and puzzle.rule.marks_letters:
        readable = usual_marks(text.strip(), guess)
    score = puzzle.read_score(readable or text, guess)
    if report and isinstance(score, Score) and re.fullmatch(r"\W*0\W*", text):
        report.change(text, puzzle.score_text(score))  # Its other number may have been lost.
    return score


def is_score(text: str, puzzle: Puzzle[Any]) -> bool:
    """Whether the text has the form of a score, possible or not."""
    return _readable(text, puzzle) is not None


def is_win(text: str, puzzle: Puzzle[Any]) -> bool:
    """Whether the text is a word for winning, in any language."""
    return says_won(in_rule_words(text, puzzle))


def split_score(text: str, puzzle: Puzzle[Any]) -> tuple[str, str] | None:
    """The longest score that opens the text, possible or not, and what follows it.

    >>> split_score(" - 1 right, 1 in place; eaten 3 0", Puzzle.of_words(5))
    ('1 right, 1 in place', '; eaten 3 0')
    """
    text = BEFORE_SCORE.sub("", text, count=1)
    score, patience = "", FIRST_PIECES
    for piece in islice(PIECE.finditer(text, 0, LONGEST_SCORE), 2 * (puzzle.length + MORE_PIECES)):
        could_be_guess = piece[0].isalpha() and len(piece[0]) == puzzle.length and puzzle.is_word
        if score and could_be_guess and _is_next_guess(piece[0], score, puzzle):
            if puzzle.rule.marks_letters:
                break
        elif is_score(text[: piece.end()], puzzle):
            score, patience = text[: piece.end()], MORE_PIECES
        elif not (patience := patience - (piece[0] not in "([\"'`*")):
            break
    if not score:
        return None
    if score.endswith(".") and score.count(".") == 1:  # A full stop, and not a grey letter.
        score = score[:-1] if len(score.replace(" ", "")) > puzzle.length else score
    return score, text[len(score) :]


def _is_next_guess(word: str, score: str, puzzle: Puzzle[Any]) -> bool:
    """Whether a word such as GREEN or LETTER adds nothing to the score before it."""
    if puzzle.rule.marks_letters:
        return len(puzzle.rule.read(_readable(score, puzzle) or "", puzzle) or "") >= puzzle.length
    return not in_rule_words(word, puzzle)


@lru_cache(maxsize=4096)
def _readable(text: str, puzzle: Puzzle[Any]) -> str | None:
    """The text in a form that the puzzle reads as a score, if it has one."""
    if len(text) > LONGEST_SCORE:
        return None
    plain = usual_squares(text) if puzzle.rule.marks_letters else named_emoji(text)
    first, *others = [in_rule_words(part, puzzle) for part in RESTATEMENT.split(plain)]
    score = puzzle.rule.read(first, puzzle) if others else None
    # Legends and menus give a score twice, as in `3::1 (3 right, 1 in place)`.
    if score is not None and all(
        score == (puzzle.winning_score if says_won(other) else puzzle.rule.read(other, puzzle))
        for other in others
    ):
        return first
    forms = (plain, in_rule_words(plain, puzzle))
    return next((f for f in forms if says_won(f) or puzzle.rule.read(f, puzzle) is not None), None)
