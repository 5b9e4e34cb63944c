"""What a secret looks like, whichever rule scores the guesses at it."""

from dataclasses import dataclass
from math import perm
from typing import Any, Generic

from bot.engine.alphabets import Alphabet, Guess, SymbolKind
from bot.text import Refusal, Text, plural, quoted
from bot.words import LENGTHS

MAX_LENGTH = 15


@dataclass(frozen=True)
class SecretShape(Generic[Guess]):
    """An alphabet, a length, and whether symbols repeat. With a rule, it makes a `Puzzle`."""

    alphabet: Alphabet[Guess]
    length: int
    repeats: bool = True
    """Whether the secret may repeat a symbol. A guess always may."""

    def __post_init__(self) -> None:
        lengths = LENGTHS if self.is_word else range(1, MAX_LENGTH + 1)
        if self.length not in lengths:
            raise Refusal(
                Text(
                    "The length must be {least} to {most}, not {length}.",
                    least=lengths[0],
                    most=lengths[-1],
                    length=self.length,
                )
            )
        if not self.repeats and self.length > self.alphabet.size:
            raise Refusal(
                Text(
                    "Without repeats, the length can be at most {most}, not {length}. "
                    "Allow repeats, or shorten the code.",
                    most=self.alphabet.size,
                    length=self.length,
                )
            )

    @property
    def is_word(self) -> bool:
        """Whether the secret is a word, and not a code."""
        return self.alphabet.kind is SymbolKind.LETTERS

    @property
    def codes(self) -> int:
        """How many secrets the alphabet allows."""
        size = self.alphabet.size
        return int(size**self.length) if self.repeats else perm(size, self.length)

    def checked_guess(self, guess: Any) -> Guess:
        """The guess as a word in capitals or a tuple, if it has this length and these symbols."""
        code = self.alphabet.encode(guess)
        checked = self.alphabet.decode(code)
        if len(code) != self.length:
            raise Refusal(self._wrong_length(quoted(self.alphabet.show(checked)), len(code)))
        return checked

    def checked_secret(self, secret: Any) -> Guess:
        """As `checked_guess`, but it also refuses repeats where a secret may have none."""
        checked = self.checked_guess(secret)
        if not self.repeats and len(set(self.alphabet.encode(checked))) < self.length:
            raise Refusal(REPEATED[self.alphabet.kind])
        return checked

    def _wrong_length(self, guess: str, count: int) -> Text:
        facts: dict[str, str | int] = {"guess": guess, "length": self.length}
        match self.alphabet.kind:
            case SymbolKind.LETTERS:
                return plural(
                    "{guess} has {count} letter, not {length}.",
                    "{guess} has {count} letters, not {length}.",
                    count,
                    **facts,
                )
            case SymbolKind.COLOURS:
                return plural(
                    "{guess} has {count} peg, not {length}.",
                    "{guess} has {count} pegs, not {length}.",
                    count,
                    **facts,
                )
            case SymbolKind.DIGITS:
                return plural(
                    "{guess} has {count} digit, not {length}.",
                    "{guess} has {count} digits, not {length}.",
                    count,
                    **facts,
                )


REPEATED = {
    SymbolKind.LETTERS: Text("This game has no repeats, and that repeats a letter."),
    SymbolKind.COLOURS: Text("This game has no repeats, and that repeats a colour."),
    SymbolKind.DIGITS: Text("This game has no repeats, and that repeats a digit."),
}
