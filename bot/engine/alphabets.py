"""The symbols of a puzzle, and how they are typed and shown."""

import operator
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.text import Refusal, quoted
from bot.words import language

Code = tuple[int, ...]
"""Symbols by their places in the alphabet, counted from 0."""

Guess = TypeVar("Guess")
"""A word in capitals, or a code."""

MAX_COLOURS = 15
DIGITS = 10


class Alphabet(ABC, Generic[Guess]):
    @property
    @abstractmethod
    def symbols(self) -> tuple[str, ...]:
        """Each symbol, as it is typed and shown."""

    @property
    @abstractmethod
    def noun(self) -> str:
        """What a symbol is called."""

    @property
    def unit(self) -> str:
        """What one place of a guess is called."""
        return "peg" if self.noun == "colour" else self.noun

    @property
    def size(self) -> int:
        return len(self.symbols)

    @abstractmethod
    def encode(self, guess: Any) -> Code:
        """The guess as a code. Refuses anything that is not made of these symbols."""

    @abstractmethod
    def decode(self, code: Code) -> Guess: ...

    @abstractmethod
    def show(self, guess: Guess) -> str: ...


@dataclass(frozen=True)
class Numbers(Alphabet[Code]):
    """Colours, which are typed from 1, or digits, which are typed from 0."""

    count: int
    first: int = 1

    def __post_init__(self) -> None:
        most = MAX_COLOURS if self.first else DIGITS
        if not 1 <= self.count <= most:
            raise Refusal(f"There must be 1 to {most} {self.noun}s, not {self.count}.")

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(map(str, range(self.first, self.first + self.count)))

    @property
    def noun(self) -> str:
        return "colour" if self.first else "digit"

    def encode(self, guess: Any) -> Code:
        try:
            code = tuple(map(operator.index, guess))
        except TypeError:
            raise Refusal(f"{guess!r} is not a sequence of whole numbers.") from None
        if not all(0 <= peg < self.count for peg in code):
            raise Refusal(f"{code} has a {self.noun} outside 0 to {self.count - 1}.")
        return code

    def decode(self, code: Code) -> Code:
        return code

    def show(self, guess: Code) -> str:
        """Colours are padded, so that codes line up.

        >>> Numbers(6).show((0, 0, 5)), Numbers(12).show((11, 0)), Numbers(10, 0).show((0, 1, 2))
        ('1 1 6', '12  1', '012')
        """
        symbols = self.symbols
        gap = " " if self.first else ""
        return gap.join(symbols[peg].rjust(len(symbols[-1])) for peg in guess)


@dataclass(frozen=True)
class Letters(Alphabet[str]):
    """Capital letters, and the code of the language whose words they spell."""

    letters: str
    language: str = "en"

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(self.letters)

    @property
    def noun(self) -> str:
        return "letter"

    def encode(self, guess: Any) -> Code:
        if not isinstance(guess, str):
            raise Refusal(f"{guess!r} is not a word.")
        word = guess.upper()
        if not set(word) <= set(self.letters):
            word = language(self.language).fold(guess)
        if strange := [letter for letter in word if letter not in self.letters]:
            raise Refusal(f"{quoted(guess)} has {quoted(strange[0])}, which is not a letter here.")
        return tuple(map(self.letters.index, word))

    def decode(self, code: Code) -> str:
        return "".join(self.letters[place] for place in code)

    def show(self, guess: str) -> str:
        return guess
