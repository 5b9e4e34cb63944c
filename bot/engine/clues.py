"""Which puzzles and clues make sense. Plain Python, so that the bot's process can ask."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import perm

from bot.engine.scoring import Code, Score
from bot.words import LENGTHS

MAX_LENGTH = 15
MAX_COLOURS = 15
MAX_CLUES = 64


@dataclass(frozen=True)
class Size:
    """A kind of Mastermind puzzle."""

    length: int
    colours: int
    repeats: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.length <= MAX_LENGTH:
            raise ValueError(f"The length must be 1 to {MAX_LENGTH}, not {self.length}.")
        if not 1 <= self.colours <= MAX_COLOURS:
            raise ValueError(f"There must be 1 to {MAX_COLOURS} colours, not {self.colours}.")
        if not self.repeats and self.length > self.colours:
            raise ValueError(
                f"Without repeats, {self.length} pegs need at least {self.length} colours, "
                f"not {self.colours}."
            )

    @property
    def codes(self) -> int:
        """How many codes there are."""
        if self.repeats:
            return int(self.colours**self.length)
        return perm(self.colours, self.length)

    def read(self, code: Iterable[int]) -> Code:
        """The code as a tuple, if it is one of this length and these colours."""
        try:
            pegs = tuple(map(operator.index, code))
        except TypeError:
            raise ValueError(f"{code!r} is not a sequence of whole numbers.") from None
        if len(pegs) != self.length:
            raise ValueError(f"{pegs} has {len(pegs)} pegs, not {self.length}.")
        if not all(0 <= peg < self.colours for peg in pegs):
            raise ValueError(f"{pegs} has a colour outside 0 to {self.colours - 1}.")
        return pegs

    def read_secret(self, code: Iterable[int]) -> Code:
        """The code as a tuple, if it could be the secret."""
        pegs = self.read(code)
        if not self.repeats and len(set(pegs)) < len(pegs):
            raise ValueError(f"{pegs} repeats a colour.")
        return pegs


def check_word_length(length: int) -> None:
    """Refuse a length that the dictionary does not hold."""
    if length not in LENGTHS:
        raise ValueError(f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")


def read_word(word: str, length: int) -> str:
    """The word in capitals, if it is `length` letters from A to Z."""
    if not (isinstance(word, str) and word.isascii() and word.isalpha() and len(word) == length):
        raise ValueError(f"{word!r} is not {length} letters from A to Z.")
    return word.upper()


def legal_scores(
    length: int, colours: int | None = None, repeats: bool = True
) -> tuple[Score, ...]:
    """Every score that two codes can give each other, by `placed` and then by `common`.

    Leave out `colours` for words.

    >>> legal_scores(2, 2, repeats=False)
    (Score(common=2, placed=0), Score(common=2, placed=2))
    """

    def possible(common: int, placed: int) -> bool:
        misplaced = common - placed
        if placed == length - 1 and misplaced:
            return False
        if colours is None:
            return True
        if not repeats:
            return 2 * length - common <= colours
        if colours == 1:
            return placed == length
        return colours > 2 or misplaced % 2 == 0  # Two colours are misplaced in pairs.

    return tuple(
        Score(common, placed)
        for placed in range(length + 1)
        for common in range(placed, length + 1)
        if possible(common, placed)
    )


def read_scores(clues: Sequence[tuple[object, Sequence[int]]], length: int) -> list[Score]:
    """The clues' scores, if the clues are well formed and not too many."""
    if len(clues) > MAX_CLUES:
        raise ValueError(f"The solver takes at most {MAX_CLUES} clues, not {len(clues)}.")
    scores = []
    for number, clue in enumerate(clues, 1):
        try:
            _, (common, placed) = clue
            score = Score(operator.index(common), operator.index(placed))
        except (TypeError, ValueError):
            raise ValueError(f"Clue {number} is not a guess and its (common, placed).") from None
        if not 0 <= score.placed <= score.common <= length:
            raise ValueError(
                f"Clue {number} is impossible: {common} in common and {placed} placed, of {length}."
            )
        scores.append(score)
    return scores
