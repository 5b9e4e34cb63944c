"""A kind of puzzle, with its limits and checks. Plain Python, so that the bot's process can ask."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import perm
from typing import Any, Generic

from bot import words
from bot.engine.alphabets import DIGITS, Alphabet, Code, Guess, Letters, Numbers
from bot.engine.rules import RULES, Rule
from bot.text import Refusal, quoted
from bot.wording import counted
from bot.words import LENGTHS

MAX_LENGTH = 15
MAX_CLUES = 64

Clue = tuple[Any, Any]
"""A guess and its score."""

WIN = re.compile(r"\W*(WIN|WON|SOLVED|CORRECT|EXACT MATCH)\W*")


def says_won(text: str) -> bool:
    """Whether what was typed for a score is a word for winning."""
    return bool(WIN.fullmatch(text.upper()))


@dataclass(frozen=True)
class Puzzle(Generic[Guess]):
    """What a secret is made of, and how guesses at it are scored. Scores are the rule's type."""

    alphabet: Alphabet[Guess]
    length: int
    repeats: bool = True
    """Whether the secret may repeat a symbol. A guess always may."""
    rule: Rule[Any] = RULES["classic"]

    def __post_init__(self) -> None:
        alphabet, length = self.alphabet, self.length
        if isinstance(alphabet, Letters):
            if length not in LENGTHS:
                raise Refusal(f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")
        elif not 1 <= length <= MAX_LENGTH:
            raise Refusal(f"The length must be 1 to {MAX_LENGTH}, not {length}.")
        elif self.rule != RULES["classic"]:
            raise Refusal(f"The {self.rule.name} rule is for words.")
        if not self.repeats and length > alphabet.size:
            raise Refusal(
                f"Without repeats, {length} {alphabet.unit}s need at least {length} "
                f"{alphabet.noun}s, not {alphabet.size}. Allow repeats, or shorten the code."
            )

    @staticmethod
    def of_words(length: int, rule: str = "classic", language: str = "en") -> "Puzzle[str]":
        if rule not in RULES:
            raise Refusal(f"{quoted(rule)} is not a rule. Use one of: {', '.join(RULES)}.")
        spoken = words.language(language)
        return Puzzle(Letters(spoken.letters, spoken.code), length, rule=RULES[rule])

    @staticmethod
    def of_colours(length: int, colours: int, repeats: bool = True) -> "Puzzle[Code]":
        """Mastermind."""
        return Puzzle(Numbers(colours), length, repeats)

    @staticmethod
    def of_digits(length: int = 4, repeats: bool = False) -> "Puzzle[Code]":
        """Bulls and Cows."""
        return Puzzle(Numbers(DIGITS, first=0), length, repeats)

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
            shown, unit = quoted(self.alphabet.show(checked)), self.alphabet.unit
            raise Refusal(f"{shown} has {counted(len(code), unit)}, not {self.length}.")
        return checked

    def checked_secret(self, secret: Any) -> Guess:
        checked = self.checked_guess(secret)
        if not self.repeats and len(set(self.alphabet.encode(checked))) < self.length:
            raise Refusal(f"This game has no repeats, and that repeats a {self.alphabet.noun}.")
        return checked

    def score(self, guess: Any, secret: Any) -> Any:
        return self.rule.score(guess, secret)

    def fits(self, secret: Guess, clues: Iterable[tuple[Guess, Any]]) -> bool:
        """Whether a secret would have given every guess its score.

        Where a score cannot tell a win, a clue also says that its guess missed.
        """
        return all(
            self.score(guess, secret) == given and (self.rule.tells_a_win or guess != secret)
            for guess, given in clues
        )

    @property
    def winning_score(self) -> Any:
        """The score that only the secret gets, or None if the rule has none."""
        anything = range(self.length)
        return self.rule.score(anything, anything) if self.rule.tells_a_win else None

    def scores(self, guess: Any) -> tuple[Any, ...]:
        """The scores that a guess can get."""
        every = self.rule.every_score(self.length)
        return tuple(score for score in every if not self.rule.why_impossible(score, guess, self))

    def checked_score(self, guess: Any, score: Any) -> Any:
        """The score in the rule's type, if the guess can get it."""
        try:
            checked = self.rule.convert(score)
        except (TypeError, ValueError):
            raise Refusal(f"{score!r} is not a score of the {self.rule.name} rule.") from None
        if why := self.rule.why_impossible(checked, guess, self):
            target = f" for {guess}" if isinstance(guess, str) else ""
            raise Refusal(f"{self.show_score(checked)} is impossible{target}: {why}.")
        return checked

    def checked_clues(self, clues: Sequence[Any]) -> tuple[tuple[Guess, Any], ...]:
        """Pairs of a guess and its score, if they are well formed and not too many."""
        if len(clues) > MAX_CLUES:
            raise Refusal(f"The solver takes at most {MAX_CLUES} clues, not {len(clues)}.")
        checked = []
        for number, clue in enumerate(clues, 1):
            if not isinstance(clue, tuple | list) or len(clue) != 2:
                raise Refusal(f"Clue {number} is not a guess and its score.")
            guess = self.checked_guess(clue[0])
            checked.append((guess, self.checked_score(guess, clue[1])))
        return tuple(checked)

    def read_score(self, text: str, guess: Guess) -> Any:
        """The score that somebody typed for a guess."""
        score = self.score(guess, guess) if says_won(text) else self.rule.read(text, self)
        if score is None:
            raise Refusal(f"{quoted(text)} is not a score. Give {self.score_hint}.")
        return self.checked_score(guess, score)

    def show_score(self, score: Any) -> str:
        return self.rule.show(score, self)

    @property
    def score_hint(self) -> str:
        return self.rule.hint(self)
