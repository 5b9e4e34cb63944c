"""A mark for each letter: in place, elsewhere in the word, or absent."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from itertools import product
from typing import TYPE_CHECKING, Any

from bot.engine.alphabets import Code
from bot.engine.rules.base import Batch, Rule, Symbols
from bot.engine.rules.quotas import Claims, Quota, Quotas
from bot.engine.shape import SecretShape
from bot.text import Phrase, Text, in_context, plural
from bot.words import ENGLISH

if TYPE_CHECKING:
    from bot.engine.kernels import Array

MARKS = ABSENT, ELSEWHERE, PLACED = "B", "Y", "G"
SQUARES = {ABSENT: "⬛", ELSEWHERE: "🟨", PLACED: "🟩"}
"""The marks as people know them from shared results."""
SIGNS = {ABSENT: "❌", ELSEWHERE: "🟡", PLACED: "🟩"}
"""The marks on a game's board: three shapes, so that hue is never the only sign."""

# In the high-contrast theme, orange stands for green and blue for yellow.
SPELLINGS = re.compile(
    r"(?P<G>GREEN|ORANGE|[🟩🟧🟢🟠])|(?P<Y>YELLOW|BLUE|[🟨🟦🟡🔵])"
    r"|(?P<B>BLACK|WHITE|GR[AE]Y|[⬛⬜◼◻⚫⚪❌])"
)
KEYS = str.maketrans("012-._XW", "BYGBBBBB")
EMOJI_NAME = re.compile(r":([A-Z]+)(?:_LARGE)?_SQUARE:")
PADDING = re.compile(r"[\s,;/|`\"'()\[\]]")


class Colours(Rule[str]):
    """A mark for each letter, as in Wordle."""

    name = "colours"
    title = in_context("scoring rule", "Colours")
    description = Text("each letter is marked as in place, elsewhere or absent")
    rows = 6
    par = 4
    marks_letters = True
    implies = ("classic", "jotto")
    slope = 0.05
    effort = 3.5

    def score(self, guess: Symbols, secret: Symbols) -> str:
        """Mark each letter. Those in place are matched first, and then the others from the left.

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

    def search_table(self, secrets: Batch, guesses: Batch) -> Array:
        from bot.engine.kernels.marking import BYTE, by_secret, relabel

        win = self.packed_win(len(secrets.pegs))
        if win <= BYTE:
            return by_secret(secrets.rows, guesses.pegs)
        return relabel(secrets.table(guesses.rows), win)

    def pack(self, score: str) -> int:
        """The number whose digits in base 3 are the marks."""
        return int(score.translate(str.maketrans("BYG", "012")), 3)

    def unpack(self, number: int, length: int) -> str:
        return "".join(MARKS[number // 3**place % 3] for place in reversed(range(length)))

    def every_score(self, length: int) -> Iterable[str]:
        return map("".join, product(MARKS, repeat=length))

    def convert(self, score: Any) -> str:
        if not isinstance(score, str) or not (marks := _marks(score)):
            raise ValueError(score)
        return marks

    def why_impossible(self, score: str, guess: Symbols, shape: SecretShape[Any]) -> Phrase | None:
        if len(score) != len(guess):
            return plural(
                "That is {count} mark, and the word needs {length}.",
                "That is {count} marks, and the word needs {length}.",
                len(score),
                length=len(guess),
            )
        marked = list(zip(guess, score, strict=True))
        for place, (letter, mark) in enumerate(marked):
            if mark != ELSEWHERE:
                continue
            if (letter, ABSENT) in marked[:place]:
                return Text(
                    "A later {letter} is yellow only if the earlier {letter} is yellow or green.",
                    letter=str(letter),
                )
            room = sum(other != letter and its != PLACED for other, its in marked)
            if marked.count((letter, ELSEWHERE)) > room:
                return Text("The yellow {letter} has no other place to be in.", letter=str(letter))
        return None

    def quotas(self, claims: Claims, guess: Code, score: str) -> Quotas:
        copies = []
        for symbol in set(guess):
            marks = [mark for other, mark in zip(guess, score, strict=True) if other == symbol]
            if found := len(marks) - marks.count(ABSENT):
                copies.append(claims.has(symbol, found))
            if ABSENT in marks:
                copies.append(-claims.has(symbol, found + 1))
        places = [
            claims.at(place, symbol) if score[place] == PLACED else -claims.at(place, symbol)
            for place, symbol in enumerate(guess)
        ]
        return Quotas(
            [Quota([claim], 1, 1) for claim in copies], [Quota([claim], 1, 1) for claim in places]
        )

    def slip(self, one: str, other: str) -> int:
        return sum(map(operator.ne, one, other))

    def read(self, text: str, shape: SecretShape[Any]) -> str | None:
        dashed = text.split("-")
        return _marks("".join(dashed) if len(dashed) == shape.length and all(dashed) else text)

    def write(self, score: str, shape: SecretShape[Any]) -> str:
        return "".join(SQUARES[mark] for mark in score)

    def on_board(self, score: str | None, shape: SecretShape[Any]) -> str:
        return "?" if score is None else "".join(SIGNS[mark] for mark in score)

    def legend(self, shape: SecretShape[Any], *, on_board: bool = False) -> Phrase:
        signs = SIGNS if on_board else SQUARES
        return Text(
            "{placed} in place, {elsewhere} elsewhere in the word, {absent} not in it.",
            placed=signs[PLACED],
            elsewhere=signs[ELSEWHERE],
            absent=signs[ABSENT],
        )

    def how_to_score(self, shape: SecretShape[Any]) -> Phrase:
        example = ("bybbg" * shape.length)[: shape.length]
        return Text(
            "Give g for green, y for yellow and b for grey, such as {example}.", example=example
        )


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
