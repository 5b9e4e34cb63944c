"""Only the number of letters in common. An anagram gets the secret's score, and does not win."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from bot.engine.rules import classic
from bot.engine.rules.base import Rule, Symbols
from bot.wording import counted
from bot.words import ENGLISH

if TYPE_CHECKING:
    from bot.engine.kernels import Array
    from bot.engine.puzzle import Puzzle

NUMBER = re.compile(r"(?!\s*-[0-9])\W*([0-9]{1,2})\s*(JOTS?|LETTERS?)?\s*((IN )?COMMON)?\W*")


class Jotto(Rule[int]):
    name = "jotto"
    summary = "only the number of letters in common; an anagram does not win"
    slope = 1.3
    effort = 2
    tells_a_win = False

    def score(self, guess: Symbols, secret: Symbols) -> int:
        return classic.score(guess, secret).common

    def score_all(self, guesses: Array, pegs: Array, counts: Array) -> Array:
        table = classic.Classic().score_all(guesses, pegs, counts)
        wins = table == classic.Classic().packed_win(len(pegs))
        table //= classic.RADIX
        table += wins
        return table

    def pack(self, score: int) -> int:
        return score

    def unpack(self, number: int, length: int) -> int:
        return min(number, length)

    def packed_win(self, length: int) -> int:
        return length + 1

    def every_score(self, length: int) -> Iterable[int]:
        return range(length + 1)

    def convert(self, score: Any) -> int:
        return operator.index(score)

    def why_impossible(self, score: int, guess: Symbols, puzzle: Puzzle[Any]) -> str | None:
        if not 0 <= score <= len(guess):
            return f"a guess has only {counted(len(guess), 'letter')}"
        return None

    def slip(self, one: int, other: int) -> int:
        return abs(one - other)

    def read(self, text: str, puzzle: Puzzle[Any]) -> int | None:
        if match := NUMBER.fullmatch(ENGLISH.fold(text)):
            return int(match[1])
        return 0 if classic.NOTHING.fullmatch(ENGLISH.fold(text)) else None

    def show(self, score: int, puzzle: Puzzle[Any]) -> str:
        return str(score)

    def hint(self, puzzle: Puzzle[Any]) -> str:
        return "the number of letters in common, such as 2"
