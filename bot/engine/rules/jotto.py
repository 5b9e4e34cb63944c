"""Only the number of letters in common. An anagram gets the secret's score, and does not win."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from bot.engine.alphabets import Code
from bot.engine.rules import classic
from bot.engine.rules.base import Rule, Symbols
from bot.engine.rules.quotas import Claims, Quotas, in_common, in_place
from bot.engine.shape import SecretShape
from bot.text import Phrase, Text, in_context
from bot.words import ENGLISH

if TYPE_CHECKING:
    from bot.engine.kernels import Array

NUMBER = re.compile(r"(?!\s*-[0-9])\W*([0-9]{1,2})\s*(JOTS?|LETTERS?)?\s*((IN )?COMMON)?\W*")


class Jotto(Rule[int]):
    """One number: the letters in common, in any place."""

    name = "jotto"
    title = in_context("scoring rule", "Jotto")
    description = Text("only the number of letters in common")
    rows = 18
    par = 10
    slope = 1.3
    luck = 0.55  # Scores tell so little that many games end on a lucky hit.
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

    def why_impossible(self, score: int, guess: Symbols, shape: SecretShape[Any]) -> Phrase | None:
        return None if 0 <= score <= len(guess) else classic.too_many_right(len(guess))

    def quotas(self, claims: Claims, guess: Code, score: int) -> Quotas:
        missed = in_place(claims, guess, 0, len(guess) - 1)  # A guess with a score did not win.
        return Quotas([in_common(claims, guess, score)], [missed])

    def slip(self, one: int, other: int) -> int:
        return abs(one - other)

    def read(self, text: str, shape: SecretShape[Any]) -> int | None:
        if match := NUMBER.fullmatch(ENGLISH.fold(text)):
            return int(match[1])
        return 0 if classic.NOTHING.fullmatch(ENGLISH.fold(text)) else None

    def write(self, score: int, shape: SecretShape[Any]) -> str:
        return str(score)

    def on_board(self, score: int | None, shape: SecretShape[Any]) -> str:
        return str("?" if score is None else score).rjust(len(str(shape.length)))

    def legend(self, shape: SecretShape[Any], *, on_board: bool = False) -> Phrase:
        return Text(
            "The score is how many letters are right, in any place. An anagram does not win."
        )

    def how_to_score(self, shape: SecretShape[Any]) -> Phrase:
        return Text("Give the number of letters in common, such as 2.")
