"""A terminal's score as a rule, so that its runs are like any other."""

import operator
import re
from typing import Any

from bot.engine import Letters, Puzzle
from bot.engine.rules.base import Symbols
from bot.engine.rules.classic import RADIX, Classic
from bot.engine.rules.jotto import Jotto
from bot.words import Language

TYPED = re.compile(
    r"[^\w-]*(?:LIKENESS\W*)?(?:([0-9]{1,2})|NONE|NOTHING|ZERO)"
    r"(?:\s*(?:/|(?:OUT )?OF)\s*([0-9]{1,2}))?(?:\s*CORRECT)?\W*",
    re.IGNORECASE,
)


class Likeness(Jotto):
    """One number, as in Jotto, but it counts the letters in place."""

    name = "likeness"
    summary = "the number of letters that are right and in place"
    tells_a_win = True

    def score(self, guess: Symbols, secret: Symbols) -> int:
        return sum(map(operator.eq, guess, secret))

    def score_all(self, guesses: Any, pegs: Any, counts: Any) -> Any:
        return Classic().score_all(guesses, pegs, counts) % RADIX

    def packed_win(self, length: int) -> int:
        return length

    def read(self, text: str, puzzle: Puzzle[Any]) -> int | None:
        match = TYPED.fullmatch(text)
        return int(match[1] or 0) if match and match[2] in (None, str(puzzle.length)) else None

    def show(self, score: int, puzzle: Puzzle[Any]) -> str:
        return f"{score}/{puzzle.length}"

    def hint(self, puzzle: Puzzle[Any]) -> str:
        return f"the likeness, from 0 to {puzzle.length}"


def terminal_puzzle(length: int, language: Language) -> Puzzle[str]:
    return Puzzle(Letters(language.letters, language.code), length, rule=Likeness())
