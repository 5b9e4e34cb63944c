"""How many symbols are shared, and how many of those are in place: Mastermind's score."""

from __future__ import annotations

import operator
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.engine.alphabets import Code, SymbolKind
from bot.engine.rules.base import Rule, Symbols
from bot.engine.rules.quotas import Claims, Quotas, in_common, in_place
from bot.engine.shape import SecretShape
from bot.text import Phrase, Said, Text, in_context, joined, plural
from bot.words import ENGLISH

if TYPE_CHECKING:
    from bot.engine.kernels import Array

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

LEGENDS = {
    SymbolKind.LETTERS: Text("3::1 means 3 right letters, 1 of them in place."),
    SymbolKind.COLOURS: Text("Black: right colour, right place. White: right colour, wrong place."),
    SymbolKind.DIGITS: Text("Bull: right digit, right place. Cow: right digit, wrong place."),
}
HOW_TO_SCORE = {
    SymbolKind.LETTERS: Text("Give letters in common, then in place, such as 2::1."),
    SymbolKind.COLOURS: Text("Give black then white, such as 1 0."),
    SymbolKind.DIGITS: Text("Give bulls then cows, such as 1 2 or 1A2B."),
}


class Score(NamedTuple):
    """A classic score: `common` symbols are shared, and `placed` of those are in place."""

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
    """Two numbers: the symbols in common, and those of them that are in place."""

    name = "classic"
    title = in_context("scoring rule", "Classic")
    description = Text("letters in common, then letters in place, as 3::1")
    rows = 12
    par = 7
    scores_codes = True
    implies = ("jotto",)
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

    def why_impossible(
        self, score: Score, guess: Symbols, shape: SecretShape[Any]
    ) -> Phrase | None:
        (common, placed), length, size = score, shape.length, shape.alphabet.size
        if not 0 <= placed <= common:
            return Text("The first number counts all that are in common, those in place included.")
        if common > length:
            return too_many_right(length)
        if common == length == placed + 1:
            return Text("With all the others in place, the last has no wrong place to be in.")
        used = len(set(guess))
        if not shape.repeats and not length - (size - used) <= common <= used:
            return Text("No secret without repeats gives that score.")
        # Two colours are misplaced in pairs.
        if (size == 1 and placed < length) or (size == 2 and (common - placed) % 2):
            return Text("No code gives that score with so few colours.")
        return None

    def quotas(self, claims: Claims, guess: Code, score: Score) -> Quotas:
        common, placed = score
        return Quotas([in_common(claims, guess, common)], [in_place(claims, guess, placed, placed)])

    def slip(self, one: Score, other: Score) -> int:
        """Count the pegs that are added, removed, or turned from black to white or back."""
        common, placed = one.common - other.common, one.placed - other.placed
        return max(abs(common), abs(placed), abs(common - placed))

    def read(self, text: str, shape: SecretShape[Any]) -> Score | None:
        typed = FILLER.sub(" ", ENGLISH.fold(text))
        if shape.is_word:
            pair = _labelled(typed, WORD_LABELS) or _bare(typed, shape.length)
            return Score(*pair) if pair else None
        pegs, a_and_b = _labelled(typed, PEG_LABELS), _labelled(typed, A_AND_B)
        if shape.alphabet.kind is SymbolKind.DIGITS and pegs and a_and_b and pegs != a_and_b:
            return None  # A lone 2B may be two bulls or two cows.
        pair = pegs or a_and_b or _bare(typed, shape.length)
        return Score(sum(pair), pair[0]) if pair else None

    def write(self, score: Score, shape: SecretShape[Any]) -> str:
        common, placed = score
        match shape.alphabet.kind:
            case SymbolKind.LETTERS:
                return f"{common}::{placed}"
            case SymbolKind.COLOURS:
                return f"{placed}B{common - placed}W"
            case SymbolKind.DIGITS:
                return f"{placed}A{common - placed}B"

    def show(self, score: Score, shape: SecretShape[Any]) -> Said:
        placed, misplaced = score.placed, score.common - score.placed
        match shape.alphabet.kind:
            case SymbolKind.LETTERS:
                return self.write(score, shape)
            case SymbolKind.COLOURS:
                first = plural("{count} black", "{count} black", placed)
                second = plural("{count} white", "{count} white", misplaced)
            case SymbolKind.DIGITS:
                first = plural("{count} bull", "{count} bulls", placed)
                second = plural("{count} cow", "{count} cows", misplaced)
        return joined(", ", [first, second])

    def on_board(self, score: Score | None, shape: SecretShape[Any]) -> str:
        (common, placed), width = score or ("?", "?"), len(str(shape.length))
        return f"{common:>{width}}::{placed:<{width}}"

    def legend(self, shape: SecretShape[Any], *, on_board: bool = False) -> Phrase:
        return LEGENDS[shape.alphabet.kind]

    def how_to_score(self, shape: SecretShape[Any]) -> Phrase:
        return HOW_TO_SCORE[shape.alphabet.kind]


def too_many_right(length: int) -> Text:
    """Why a score cannot count more symbols than a guess has."""
    return Text("At most {most} can be right.", most=length)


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
