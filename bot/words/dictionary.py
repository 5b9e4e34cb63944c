"""The shipped word list.

There is one file for each length, of sorted fixed-width records such as `+1 TEETH`: a mark, a tier
and the word. So a look-up is a bisection, and the clean words up to any tier are the head of a
file. Neither needs the file to be parsed, which keeps both quick enough for the event loop.
"""

from bisect import bisect_left
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

DATA = Path(__file__).with_name("data")
LENGTHS = range(3, 16)

CLEAN, OFFENSIVE = "+", "-"
LABEL_WIDTH = len("+1 ")

MAX_SUGGESTIONS = 3
MAX_TYPOS = 2


class Tier(IntEnum):
    """How well known a word is."""

    EVERYDAY = 0
    FAMILIAR = 1
    KNOWN = 2
    ACCEPTED = 3


class Entry(NamedTuple):
    """An accepted word. Players may use an offensive one; the bot never picks or suggests it."""

    word: str
    tier: Tier
    offensive: bool

    @property
    def record(self) -> str:
        """Its line in a data file."""
        return f"{OFFENSIVE if self.offensive else CLEAN}{self.tier:d} {self.word}\n"


def data_file(length: int) -> Path:
    return DATA / f"{length:02}.txt"


@lru_cache(maxsize=len(LENGTHS))
def _records(length: int) -> str:
    return data_file(length).read_text("ascii") if length in LENGTHS else ""


def _seek(length: int, start: str) -> int:
    """The offset of the first record that does not sort before `start`."""
    records, width = _records(length), LABEL_WIDTH + length + 1
    offsets = range(0, len(records), width)
    return width * bisect_left(offsets, start, key=lambda at: records[at : at + width])


def _labelled(length: int, mark: str, tier: Tier) -> list[str]:
    """The words under one label, in order."""
    first, end = _seek(length, f"{mark}{tier:d}"), _seek(length, f"{mark}{tier + 1}")
    return _records(length)[first:end].replace(f"{mark}{tier:d}", "").split()


@lru_cache(maxsize=len(LENGTHS) * len(Tier))
def words(length: int, tier: Tier) -> tuple[str, ...]:
    """The words up to a tier that the bot may pick or suggest, sorted, in capitals."""
    commoner = words(length, Tier(tier - 1)) if tier > Tier.EVERYDAY else ()
    return tuple(sorted([*commoner, *_labelled(length, CLEAN, tier)]))


def entries(length: int) -> tuple[Entry, ...]:
    """Every accepted word of a length, sorted. Not cached: a solver keeps its own form of them."""
    return tuple(
        sorted(
            Entry(word, tier, mark == OFFENSIVE)
            for mark in (CLEAN, OFFENSIVE)
            for tier in Tier
            for word in _labelled(length, mark, tier)
        )
    )


def tier_of(word: str) -> Tier | None:
    """A word's tier, or None if it is not accepted.

    >>> tier_of("teeth").name, tier_of("teethe").name, tier_of("teeeth")
    ('EVERYDAY', 'FAMILIAR', None)
    """
    word = word.upper()
    for offensive in (False, True):
        for tier in Tier:
            record = Entry(word, tier, offensive).record
            if _records(len(word)).startswith(record, _seek(len(word), record)):
                return tier
    return None


@lru_cache(maxsize=1)
def _slurs() -> frozenset[str]:
    return frozenset((DATA / "slurs.txt").read_text("ascii").split())


def is_slur(word: str) -> bool:
    """Whether a word is refused from players, even where any spelling is allowed."""
    return word.upper() in _slurs()


def near_spellings(word: str, length: int) -> tuple[str, ...]:
    """Up to three clean words of `length` letters that `word` may be a slip for, likeliest first.

    >>> near_spellings("TEEHT", 5)[0]
    'TEETH'
    """
    word = word.upper()
    for typos in range(1, MAX_TYPOS + 1):
        found = process.extract(
            word, words(length, Tier.KNOWN), scorer=OSA.distance, score_cutoff=typos, limit=None
        )
        if near := [spelling for spelling, distance, _ in found if distance]:
            near.sort(key=lambda other: (sorted(other) != sorted(word), other[0] != word[:1]))
            return tuple(sorted(near, key=_is_unfamiliar)[:MAX_SUGGESTIONS])
    return ()


def _is_unfamiliar(word: str) -> bool:
    return tier_of(word) not in (Tier.EVERYDAY, Tier.FAMILIAR)
