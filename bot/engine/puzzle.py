"""`Puzzle`, with its limits and checks. It is plain Python, so that it needs no worker."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bot import words
from bot.engine.alphabets import DIGITS, Code, Guess, Letters, Numbers
from bot.engine.rules import RULES, Rule
from bot.engine.shape import SecretShape
from bot.text import Listed, Phrase, Refusal, Said, Text, plural, quoted, sentences

MAX_CLUES = 64

Clue = tuple[Any, Any]
"""A guess and its score."""

WIN = re.compile(r"\W*(WIN|WON|SOLVED|CORRECT|EXACT MATCH)\W*")


def says_won(text: str) -> bool:
    """Whether what was typed for a score is a word for winning."""
    return bool(WIN.fullmatch(text.upper()))


@dataclass(frozen=True)
class Puzzle(SecretShape[Guess]):
    """What a secret is made of, and how guesses at it are scored. Scores are the rule's type."""

    rule: Rule[Any] = RULES["classic"]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.is_word or self.rule.scores_codes):
            raise Refusal(Text("This rule is only for words: {rule}.", rule=self.rule.title))

    @staticmethod
    @lru_cache(maxsize=256, typed=True)
    def of_words(length: int, rule: str = "classic", language: str = "en") -> "Puzzle[str]":
        """A word game, by the name of its rule and the code of its language."""
        if rule not in RULES:
            raise Refusal(
                Text(
                    "{name} is not a rule. Use {rules}.",
                    name=quoted(rule),
                    rules=Listed(RULES, "or"),
                )
            )
        spoken = words.language(language)
        return Puzzle(Letters(spoken.letters, spoken.code), length, rule=RULES[rule])

    @staticmethod
    @lru_cache(maxsize=256, typed=True)
    def of_colours(length: int, colours: int, repeats: bool = True) -> "Puzzle[Code]":
        """A game of Mastermind."""
        return Puzzle(Numbers(colours), length, repeats)

    @staticmethod
    @lru_cache(maxsize=256, typed=True)
    def of_digits(length: int = 4, repeats: bool = False) -> "Puzzle[Code]":
        """A game of Bulls and Cows."""
        return Puzzle(Numbers(DIGITS, first=0), length, repeats)

    def score(self, guess: Any, secret: Any) -> Any:
        """The guess's score against the secret."""
        if self.rule.uses_order and isinstance(guess, str):  # Few alphabets have Unicode's order.
            guess, secret = self.alphabet.encode(guess), self.alphabet.encode(secret)
        return self.rule.score(guess, secret)

    def fits(self, secret: Guess, clues: Iterable[tuple[Guess, Any]]) -> bool:
        """Whether a secret would have given every guess its score.

        Where a score cannot tell a win, a clue also says that its guess missed.
        """
        return all(
            self.score(guess, secret) == given and (self.rule.tells_a_win or guess != secret)
            for guess, given in clues
        )

    def require_answer(self, answer: Guess, clues: Iterable[tuple[Guess, Any]]) -> None:
        """Refuse a finished game's answer, unless it gives every guess its score."""
        for guess, score in clues:
            if (real := self.score(guess, answer)) != score:
                raise Refusal(
                    Text(
                        "If the answer is {answer}, then {guess} scores {real_score}, not {score}. "
                        "Check the two, and try again.",
                        answer=self.alphabet.show(answer),
                        guess=self.alphabet.show(guess),
                        real_score=self.score_text(real),
                        score=self.score_text(score),
                    )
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
            raise self._not_a_score(repr(score)) from None
        if why := self.rule.why_impossible(checked, guess, self):
            shown = self.score_text(checked)
            impossible = (
                Text("{score} is impossible for {guess}.", score=shown, guess=guess)
                if isinstance(guess, str)
                else Text("{score} is impossible.", score=shown)
            )
            raise Refusal(sentences(impossible, why))
        return checked

    def checked_clues(self, clues: Sequence[Any]) -> tuple[tuple[Guess, Any], ...]:
        """Pairs of a guess and its score, if they are well formed and not too many."""
        if len(clues) > MAX_CLUES:
            raise Refusal(
                plural(
                    "The solver takes at most {count} clue, not {given}.",
                    "The solver takes at most {count} clues, not {given}.",
                    MAX_CLUES,
                    given=len(clues),
                )
            )
        checked = []
        for number, clue in enumerate(clues, 1):
            if not isinstance(clue, tuple | list) or len(clue) != 2:
                raise Refusal(Text("Clue {number} is not a guess and its score.", number=number))
            guess = self.checked_guess(clue[0])
            checked.append((guess, self.checked_score(guess, clue[1])))
        return tuple(checked)

    def read_score(self, text: str, guess: Guess) -> Any:
        """The score that somebody typed for a guess."""
        score = self.score(guess, guess) if says_won(text) else _score_in(text, self)
        if score is None:
            raise self._not_a_score(quoted(text))
        return self.checked_score(guess, score)

    def write_score(self, score: Any) -> str:
        """The score as data, such as a menu's value. `read_score` reads it back."""
        return self.rule.write(score, self)

    def score_text(self, score: Any) -> Said:
        """The score as a member reads it."""
        return self.rule.show(score, self)

    def board_score(self, score: Any) -> str:
        """A word's score on a game's board, padded to stand in a column. None is not yet scored."""
        return self.rule.on_board(score, self)

    def legend(self, *, on_board: bool = False) -> Phrase:
        """What a score means, in the signs of `score_text`, or those of `board_score`."""
        return self.rule.legend(self, on_board=on_board)

    @property
    def how_to_score(self) -> Phrase:
        """A sentence that says how to type a score."""
        return self.rule.how_to_score(self)

    def _not_a_score(self, given: str) -> Refusal:
        return Refusal(sentences(Text("{text} is not a score.", text=given), self.how_to_score))


@lru_cache(maxsize=256)
def _score_in(text: str, puzzle: Puzzle[Any]) -> Any:
    """What a rule reads in a typed score. A board has the same few again and again."""
    return puzzle.rule.read(text, puzzle)
