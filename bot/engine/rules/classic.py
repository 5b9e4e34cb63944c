"""How many symbols are shared, and how many of those are in place: Mastermind's score."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.engine.rules.base import Rule, Symbols
from bot.wording import counted
from bot.words import ENGLISH

if TYPE_CHECKING:
    from bot.engine.kernels import Array
    from bot.engine.puzzle import Puzzle

RADIX = 16
"""A packed score is `common * RADIX + placed`."""

NOTHING = re.compile(r"\W*(0|NO|NONE|NOTHING|ZERO)\W*")
PAIR = re.compile(r"(?!\s*-[0-9])\W*([0-9]{1,2})\W+([0-9]{1,2})\W*")
TWO_DIGITS = re.compile(r"(?!\s*-)\W*([0-9])([0-9])\W*")
FILLER = re.compile(r"\b(AND|PEGS?|LETTERS?|DIGITS?|OF THEM)\b")

WORD_LABELS = r"(?:IN )?COMMON|RIGHT", r"PLACED|IN PLACE"
PEG_LABELS = r"BLACKS?|BULLS?|B|[●⚫⬛]", r"WHITES?|COWS?|W|C|[○⚪⬜]"
A_AND_B = "A", "B"
"""As in 1A2B, where B is not a bull but a cow."""


class Score(NamedTuple):
    """`placed` positions match; `common` symbols are shared, the placed ones included."""

    common: int
    placed: int


def score(guess: Symbols, secret: Symbols) -> Score:
    """Compare two sequences of one length. In words, case never matters.

    >>> score("EATEN", "TEETH")
    Score(common=3, placed=0)
    """
    if isinstance(guess, str) and isinstance(secret, str):
        guess, secret = guess.upper(), secret.upper()
    unmatched, placed = list(secret), 0
    for ours, theirs in zip(guess, secret, strict=True):
        placed += ours == theirs
        if ours in unmatched:
            unmatched.remove(ours)
    return Score(len(secret) - len(unmatched), placed)


class Classic(Rule[Score]):
    name = "classic"
    summary = "letters in common, then letters in place, as 3::1"
    slope = 0.55

    def score(self, guess: Symbols, secret: Symbols) -> Score:
        return score(guess, secret)

    def score_all(self, guesses: Array, pegs: Array, counts: Array) -> Array:
        from bot.engine.kernels.splitting import tabulate

        return tabulate(guesses, pegs, counts)

    def pack(self, score: Score) -> int:
        return score.common * RADIX + score.placed

    def unpack(self, number: int, length: int) -> Score:
        return Score(*divmod(number, RADIX))

    def every_score(self, length: int) -> Iterable[Score]:
        counts = range(length + 1)
        return (Score(common, placed) for placed in counts for common in counts[placed:])

    def convert(self, score: Any) -> Score:
        return Score(*map(operator.index, score))

    def why_impossible(self, score: Score, guess: Symbols, puzzle: Puzzle[Any]) -> str | None:
        (common, placed), length = score, puzzle.length
        size, noun, unit = puzzle.alphabet.size, puzzle.alphabet.noun, puzzle.alphabet.unit
        if not 0 <= placed <= common:
            return f"the first number counts every {unit} in common, those in place included"
        if common > length:
            return f"a guess has only {counted(length, unit)}"
        if common == length == placed + 1:
            return f"with every other {unit} in place, the last has no wrong place to be in"
        used = len(set(guess))
        if not puzzle.repeats and not length - (size - used) <= common <= used:
            return f"no code gives it with {counted(size, noun)} and no repeats"
        # Two colours are misplaced in pairs.
        if (size == 1 and placed < length) or (size == 2 and (common - placed) % 2):
            return f"no code gives it with {counted(size, noun)}"
        return None

    def slip(self, one: Score, other: Score) -> int:
        """A peg is added, removed, or turned from black to white or back."""
        common, placed = one.common - other.common, one.placed - other.placed
        return max(abs(common), abs(placed), abs(common - placed))

    def read(self, text: str, puzzle: Puzzle[Any]) -> Score | None:
        typed = FILLER.sub(" ", ENGLISH.fold(text))
        if puzzle.alphabet.noun == "letter":
            pair = _labelled(typed, WORD_LABELS) or _bare(typed, puzzle.length)
            return Score(*pair) if pair else None
        pegs, a_and_b = _labelled(typed, PEG_LABELS), _labelled(typed, A_AND_B)
        if puzzle.alphabet.noun == "digit" and pegs and a_and_b and pegs != a_and_b:
            return None  # A lone 2B may be two bulls or two cows.
        pair = pegs or a_and_b or _bare(typed, puzzle.length)
        return Score(sum(pair), pair[0]) if pair else None

    def show(self, score: Score, puzzle: Puzzle[Any]) -> str:
        common, placed = score
        return {
            "letter": f"{common}::{placed}",
            "colour": f"{placed} black, {common - placed} white",
            "digit": f"{counted(placed, 'bull')}, {counted(common - placed, 'cow')}",
        }[puzzle.alphabet.noun]

    def hint(self, puzzle: Puzzle[Any]) -> str:
        return {
            "letter": "letters in common, then in place, such as 2::1",
            "colour": "black then white, such as 1 0",
            "digit": "bulls then cows, such as 1 2 or 1A2B",
        }[puzzle.alphabet.noun]


def _bare(typed: str, length: int) -> tuple[int, int] | None:
    """Read two numbers, or a word for nothing."""
    if NOTHING.fullmatch(typed):
        return 0, 0
    match = PAIR.fullmatch(typed) or (TWO_DIGITS.fullmatch(typed) if length < 10 else None)
    return (int(match[1]), int(match[2])) if match else None


def _labelled(typed: str, labels: tuple[str, str]) -> tuple[int, int] | None:
    """Read `2B 1W`, `B2 W1` or `BBW`: counts all before their labels, or all after, or left out."""
    label = "(?:(?P<first>{})|{})".format(*labels)
    count = r"(?P<count>[0-9]{1,2})?"
    for pattern in (rf"{count} *{label}", rf"{label}[ :=]{{0,3}}{count}"):
        found = list(re.finditer(pattern, typed))
        has_count = {each["count"] is not None for each in found}
        whole = has_count == {True} or (has_count == {False} and labels != WORD_LABELS)
        if whole and not re.search(r"\w", re.sub(pattern, "", typed)):
            total = sum(int(each["count"] or 1) for each in found)
            first = sum(int(each["count"] or 1) for each in found if each["first"])
            return first, total - first
    return None
