"""The shipped word list: a file for each length, of records such as `+1 TEETH`."""

import re
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).with_name("data")
LENGTHS = range(3, 16)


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
    def weight(self) -> int:
        """How likely it is to be a secret."""
        return (200, 200, 20, 1)[self.tier]


def data_file(length: int) -> Path:
    return DATA / f"{length:02}.txt"


@lru_cache(maxsize=len(LENGTHS))
def _records(length: int) -> str:
    return data_file(length).read_text("ascii") if length in LENGTHS else ""


def _entry(record: str) -> Entry:
    return Entry(record[3:], Tier(int(record[1])), record[0] == "-")


@lru_cache(maxsize=len(LENGTHS) * len(Tier))
def words(length: int, tier: Tier) -> tuple[str, ...]:
    """The words up to a tier that the bot may pick or suggest, sorted, in capitals."""
    return tuple(sorted(re.findall(rf"\+[0-{tier:d}] (.+)", _records(length))))


def entries(length: int) -> tuple[Entry, ...]:
    """Every accepted word of a length, sorted. Not cached: a solver keeps its own form of them."""
    return tuple(sorted(map(_entry, _records(length).splitlines())))


def find(word: str) -> Entry | None:
    at = _records(len(word)).find(f" {word}\n")
    return _entry(_records(len(word))[at - 2 : at] + f" {word}") if at > 0 else None


@lru_cache(maxsize=1)
def slurs() -> frozenset[str]:
    return frozenset((DATA / "slurs.txt").read_text("ascii").split())
