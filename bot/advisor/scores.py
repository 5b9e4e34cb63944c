"""Scores as people type them, for each kind of puzzle."""

import re

from bot.engine import Score
from bot.games.codes import Pegs
from bot.games.typed import tidy
from bot.refusal import Refusal
from bot.wording import counted, quoted
from bot.words import fold

WIN = re.compile(r"\W*(WIN|WON|SOLVED|CORRECT|EXACT MATCH)\W*")
NOTHING = re.compile(r"\W*(0|NONE|NOTHING|ZERO|NO PEGS)\W*")
PAIR = re.compile(r"(?!\s*-[0-9])\W*([0-9]{1,2})\W+([0-9]{1,2})\W*")
TWO_DIGITS = re.compile(r"\W*([0-9])([0-9])\W*")

BLACK = r"BLACKS?|B|[●⚫⬛]"
WHITE = r"WHITES?|W|[○⚪⬜]"
COMMON = r"(?:IN )?COMMON"
PLACED = r"PLACED|IN PLACE"
FILLER = re.compile(r"\b(AND|PEGS?|LETTERS?)\b")

LIKENESS = re.compile(
    r"[^\w-]*(?:LIKENESS\W*)?([0-9]{1,2})(?:\s*(?:/|(?:OUT )?OF)\s*([0-9]{1,2}))?(?:\s*CORRECT)?\W*"
)


def read_pegs(text: str, length: int) -> Score:
    """Read Mastermind's feedback: black then white, or labelled in either order, or peg by peg.

    >>> read_pegs("2 1", 4) == read_pegs("1 white, 2 black", 4) == read_pegs("bbw", 4)
    True
    """
    pair = _read_pair(text, length, (BLACK, WHITE), win=(length, 0))
    if pair is None:
        raise Refusal(f"{quoted(text)} is not a score. Give the black pegs, then the white: 1 0")
    black, white = pair
    return Score(common=black + white, placed=black)


def show_pegs(score: Score) -> str:
    return str(Pegs.of(score))


def read_word_score(text: str, length: int) -> Score:
    """Read `common::placed`, with any separator.

    >>> read_word_score("3::1", 5), read_word_score("3 1", 5)
    (Score(common=3, placed=1), Score(common=3, placed=1))
    """
    pair = _read_pair(text, length, (COMMON, PLACED), win=(length, length))
    if pair is None:
        raise Refusal(
            f"{quoted(text)} is not a score. Give the letters in common, then those in place: 2::1"
        )
    return Score(*pair)


def show_word_score(score: Score) -> str:
    return f"{score.common}::{score.placed}"


def why_impossible(score: Score, length: int, noun: str) -> str | None:
    """The rule that a score breaks, whatever the secret. `noun` is "peg" or "letter"."""
    if score.placed > score.common:
        return f"the first number counts every {noun} in common, those in place included"
    if score.common > length:
        return f"a guess has only {counted(length, noun)}"
    if score.common == length == score.placed + 1:
        return f"with every other {noun} in place, the last has no wrong place to be in"
    return None


def read_likeness(text: str, word: str) -> int:
    """Read a terminal's answer to `word`.

    >>> read_likeness("2/4 correct", "MIND"), read_likeness("Likeness=2", "MIND")
    (2, 2)
    """
    typed = fold(tidy(text))
    if WIN.fullmatch(typed):
        return len(word)
    if NOTHING.fullmatch(typed):
        return 0
    if not (match := LIKENESS.fullmatch(typed)):
        raise Refusal(f"{quoted(text)} is not a likeness. Give a number from 0 to {len(word)}.")
    return checked_likeness(word, int(match[1]), int(match[2]) if match[2] else None)


def checked_likeness(word: str, likeness: int, out_of: int | None) -> int:
    if out_of not in (None, len(word)):
        raise Refusal(
            f"{word} has {len(word)} letters, but its likeness is given as {likeness}/{out_of}. "
            "Check the word and the number."
        )
    if likeness > len(word):
        raise Refusal(
            f"A likeness of {likeness} is impossible for {word}, which has {len(word)} letters."
        )
    return likeness


def _read_pair(
    text: str, length: int, labels: tuple[str, str], win: tuple[int, int]
) -> tuple[int, int] | None:
    typed = FILLER.sub(" ", fold(tidy(text)))
    if WIN.fullmatch(typed):
        return win
    if labelled := _read_labelled(typed, labels):
        return labelled
    if NOTHING.fullmatch(typed):
        return 0, 0
    match = PAIR.fullmatch(typed) or (TWO_DIGITS.fullmatch(typed) if length < 10 else None)
    return (int(match[1]), int(match[2])) if match else None


def _read_labelled(typed: str, labels: tuple[str, str]) -> tuple[int, int] | None:
    """Read `2B 1W`, `B2 W1` or `BBW`: counts all before their labels, or all after, or left out."""
    label = "(?:(?P<first>{})|{})".format(*labels)
    count = r"(?P<count>[0-9]{1,2})?"
    for pattern in (rf"{count} ?{label}", rf"{label}[ :=]{{0,3}}{count}"):
        found = list(re.finditer(pattern, typed))
        if found and not re.search(r"\w", re.sub(pattern, "", typed)):
            total = sum(int(each["count"] or 1) for each in found)
            first = sum(int(each["count"] or 1) for each in found if each["first"])
            return first, total - first
    return None
