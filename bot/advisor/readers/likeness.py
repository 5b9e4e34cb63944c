"""A terminal's score as a rule, so that its runs are like any other."""

import operator
import re
from typing import Any

from bot.engine import Code, Letters, Puzzle
from bot.engine.rules.base import Symbols
from bot.engine.rules.classic import RADIX, Classic
from bot.engine.rules.jotto import Jotto
from bot.engine.rules.quotas import Claims, Quotas, in_place
from bot.engine.shape import SecretShape
from bot.text import Phrase, Text, in_context
from bot.words import Language

TYPED = re.compile(
    r"[^\w-]*(?:LIKENESS\W*)?(?:([0-9]{1,2})|NONE|NOTHING|ZERO)"
    r"(?:\s*(?:/|(?:OUT )?OF)\s*([0-9]{1,2}))?(?:\s*(?:CORRECT|COMMON|PLACED))?\W*",
    re.IGNORECASE,
)


class Likeness(Jotto):
    """One number, as in Jotto, but it counts the letters in place."""

    name = "likeness"
    title = in_context("scoring rule", "Likeness")
    description = Text("the number of letters that are right and in place")
    tells_a_win = True

    def score(self, guess: Symbols, secret: Symbols) -> int:
        return sum(map(operator.eq, guess, secret))

    def score_all(self, guesses: Any, pegs: Any, counts: Any) -> Any:
        return Classic().score_all(guesses, pegs, counts) % RADIX

    def packed_win(self, length: int) -> int:
        return length

    def quotas(self, claims: Claims, guess: Code, score: int) -> Quotas:
        return Quotas([], [in_place(claims, guess, score, score)])

    def read(self, text: str, shape: SecretShape[Any]) -> int | None:
        match = TYPED.fullmatch(text)
        return int(match[1] or 0) if match and match[2] in (None, str(shape.length)) else None

    def write(self, score: int, shape: SecretShape[Any]) -> str:
        return f"{score}/{shape.length}"

    def legend(self, shape: SecretShape[Any], *, on_board: bool = False) -> Phrase:
        return Text("The likeness is how many letters are in the right place.")

    def how_to_score(self, shape: SecretShape[Any]) -> Phrase:
        return Text("Give the likeness, from 0 to {most}.", most=shape.length)


def terminal_puzzle(length: int, language: Language) -> Puzzle[str]:
    """The puzzle of a terminal whose words have this length."""
    return Puzzle(Letters(language.letters, language.code), length, rule=Likeness())
