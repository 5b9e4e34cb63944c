"""The symbols of a puzzle, and how they are typed and shown."""

import operator
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from bot.text import Refusal, Text, quoted
from bot.words import language

Code = tuple[int, ...]
"""Symbols by their places in the alphabet, counted from 0."""

Guess = TypeVar("Guess")
"""A word in capitals, or a code."""

MAX_COLOURS = 15
DIGITS = 10


class SymbolKind(Enum):
    """What an alphabet's symbols are."""

    LETTERS = auto()
    COLOURS = auto()
    DIGITS = auto()


class Alphabet(ABC, Generic[Guess]):
    """The symbols that guesses and secrets are made of."""

    @property
    @abstractmethod
    def symbols(self) -> tuple[str, ...]:
        """Each symbol, as it is typed and shown."""

    @property
    @abstractmethod
    def kind(self) -> SymbolKind:
        """Whether the symbols are letters, colours or digits."""

    @property
    def size(self) -> int:
        """How many symbols there are."""
        return len(self.symbols)

    @abstractmethod
    def encode(self, guess: Any) -> Code:
        """The guess as a code. Refuses anything that is not made of these symbols."""

    @abstractmethod
    def decode(self, code: Code) -> Guess:
        """The guess that a code stands for."""

    @abstractmethod
    def show(self, guess: Guess) -> str:
        """The guess as it is typed and shown."""


@dataclass(frozen=True)
class Numbers(Alphabet[Code]):
    """Colours, which are typed from 1, or digits, which are typed from 0."""

    count: int
    first: int = 1

    def __post_init__(self) -> None:
        if self.kind is SymbolKind.COLOURS and not 1 <= self.count <= MAX_COLOURS:
            raise Refusal(
                Text(
                    "The number of colours must be 1 to {most}, not {number}.",
                    most=MAX_COLOURS,
                    number=self.count,
                )
            )
        if self.kind is SymbolKind.DIGITS and not 1 <= self.count <= DIGITS:
            raise ValueError(f"There are {DIGITS} digits, not {self.count}.")

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(map(str, range(self.first, self.first + self.count)))

    @property
    def kind(self) -> SymbolKind:
        return SymbolKind.COLOURS if self.first else SymbolKind.DIGITS

    def encode(self, guess: Any) -> Code:
        try:
            code = tuple(map(operator.index, guess))
        except TypeError:
            raise Refusal(
                Text("{guess} is not a sequence of whole numbers.", guess=repr(guess))
            ) from None
        if code and (min(code) < 0 or max(code) >= self.count):
            raise Refusal(
                Text(
                    "{guess} has a number outside 0 to {most}.",
                    guess=str(code),
                    most=self.count - 1,
                )
            )
        return code

    def decode(self, code: Code) -> Code:
        return code

    def show(self, guess: Code) -> str:
        """The code as it is typed. Colours are padded, so that codes line up.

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
    def kind(self) -> SymbolKind:
        return SymbolKind.LETTERS

    def encode(self, guess: Any) -> Code:
        if not isinstance(guess, str):
            raise Refusal(Text("{guess} is not a word.", guess=repr(guess)))
        word = guess.upper()
        if word.strip(self.letters):
            word = language(self.language).fold(guess)
        if strange := word.strip(self.letters):
            raise Refusal(
                Text(
                    "{guess} has {sign}, which is not a letter here.",
                    guess=quoted(guess),
                    sign=quoted(strange[0]),
                )
            )
        return tuple(map(self.letters.index, word))

    def decode(self, code: Code) -> str:
        return "".join([self.letters[place] for place in code])

    def show(self, guess: str) -> str:
        return guess
