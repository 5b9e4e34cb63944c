"""A mark for each letter: in place, elsewhere in the word, or absent."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from itertools import product
from typing import TYPE_CHECKING, Any

from bot.engine.rules.base import Rule, Symbols
from bot.wording import counted
from bot.words import ENGLISH

if TYPE_CHECKING:
    from bot.engine.candidates import Candidates
    from bot.engine.kernels import Array
    from bot.engine.puzzle import Puzzle

MARKS = ABSENT, ELSEWHERE, PLACED = "B", "Y", "G"
SQUARES = {ABSENT: "⬛", ELSEWHERE: "🟨", PLACED: "🟩"}

# In the high-contrast theme, orange stands for green and blue for yellow.
SPELLINGS = re.compile(
    r"(?P<G>GREEN|ORANGE|[🟩🟧🟢🟠])|(?P<Y>YELLOW|BLUE|[🟨🟦🟡🔵])"
    r"|(?P<B>BLACK|WHITE|GR[AE]Y|[⬛⬜◼◻⚫⚪❌])"
)
KEYS = str.maketrans("012-._XW", "BYGBBBBB")
EMOJI_NAME = re.compile(r":([A-Z]+)(?:_LARGE)?_SQUARE:")
PADDING = re.compile(r"[\s,;/|`\"'()\[\]]")


class Colours(Rule[str]):
    name = "colours"
    summary = "each letter is marked as in place, elsewhere or absent"
    slope = 0.05
    effort = 3.5

    def score(self, guess: Symbols, secret: Symbols) -> str:
        """Letters in place are matched first. The others take what is left, from the left.

        >>> Colours().score("EERIE", "THEME")
        'YBBBG'
        """
        pairs = list(zip(guess, secret, strict=True))
        unmatched = [theirs for ours, theirs in pairs if ours != theirs]
        marks = ""
        for ours, theirs in pairs:
            if ours == theirs:
                marks += PLACED
            elif ours in unmatched:
                unmatched.remove(ours)
                marks += ELSEWHERE
            else:
                marks += ABSENT
        return marks

    def score_all(self, guesses: Array, pegs: Array, counts: Array) -> Array:
        from bot.engine.kernels.marking import by_guess

        return by_guess(guesses, pegs, counts)

    def search_table(self, secrets: Candidates, guesses: Candidates) -> Array:
        from bot.engine.kernels.marking import BYTE, by_secret, relabel

        win = self.packed_win(secrets.puzzle.length)
        if win <= BYTE:
            return by_secret(secrets.rows, guesses.pegs)
        return relabel(secrets.table(guesses.rows), win)

    def pack(self, score: str) -> int:
        """The marks are the digits of a number in base 3."""
        return int(score.translate(str.maketrans("BYG", "012")), 3)

    def unpack(self, number: int, length: int) -> str:
        return "".join(MARKS[number // 3**place % 3] for place in reversed(range(length)))

    def every_score(self, length: int) -> Iterable[str]:
        return map("".join, product(MARKS, repeat=length))

    def convert(self, score: Any) -> str:
        if not isinstance(score, str) or not (marks := _marks(score)):
            raise ValueError(score)
        return marks

    def why_impossible(self, score: str, guess: Symbols, puzzle: Puzzle[Any]) -> str | None:
        if len(score) != len(guess):
            return f"that is {counted(len(score), 'mark')} for {counted(len(guess), 'letter')}"
        marked = list(zip(guess, score, strict=True))
        for place, (letter, mark) in enumerate(marked):
            if mark != ELSEWHERE:
                continue
            if (letter, ABSENT) in marked[:place]:
                return f"a later {letter} is yellow only if the earlier {letter} is yellow or green"
            room = sum(other != letter and its != PLACED for other, its in marked)
            if marked.count((letter, ELSEWHERE)) > room:
                return f"the yellow {letter} has no other place to be in"
        return None

    def slip(self, one: str, other: str) -> int:
        return sum(map(operator.ne, one, other))

    def read(self, text: str, puzzle: Puzzle[Any]) -> str | None:
        dashed = text.split("-")
        return _marks("".join(dashed) if len(dashed) == puzzle.length and all(dashed) else text)

    def show(self, score: str, puzzle: Puzzle[Any]) -> str:
        return "".join(SQUARES[mark] for mark in score)

    def hint(self, puzzle: Puzzle[Any]) -> str:
        example = ("bybbg" * puzzle.length)[: puzzle.length]
        return f"g for green, y for yellow and b for grey, such as {example}"


def _marks(text: str) -> str | None:
    """Read letters, digits, squares or the names of colours.

    >>> {_marks(text) for text in ("bybbg", "0 1 0 0 2", "⬜🟦⬜⬜🟧", "-y--g")}
    {'BYBBG'}
    """
    typed = SPELLINGS.sub(
        lambda found: str(found.lastgroup), EMOJI_NAME.sub(r"\1", ENGLISH.fold(text))
    )
    marks = PADDING.sub("", typed).translate(KEYS)
    return marks if marks and set(marks) <= set(MARKS) else None
