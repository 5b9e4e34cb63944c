"""What is known of one word, and its line in a word list."""

from enum import IntEnum
from typing import NamedTuple

LENGTHS = range(3, 16)

SECRET, BASE, INFLECTED, OFFENSIVE = "S", "B", "I", "X"
"""The marks in a record."""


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
    offensive: bool = False
    zipf: float = 0
    """How common it is: 3 is once in a million words, and 4 is ten times that. 0 if not known."""
    inflected: bool = False
    secret: bool = False
    """Whether the bot may pick it."""
    spelling: str = ""
    """As a dictionary prints it, if that is not simply the word in lower case."""

    @property
    def record(self) -> str:
        """The word; a mark, the tier and ten times the Zipf value; and any spelling.

        >>> Entry("ETE", Tier.EVERYDAY, zipf=6.1, secret=True, spelling="été").record
        'ETE S061été'
        """
        mark = SECRET if self.secret else INFLECTED if self.inflected else BASE
        mark = OFFENSIVE if self.offensive else mark
        return f"{self.word} {mark}{self.tier:d}{round(10 * self.zipf):02}{self.spelling}"

    @staticmethod
    def read(record: str) -> "Entry":
        word, facts = record.split(" ")
        mark, tier, zipf = facts[0], TIERS[facts[1]], int(facts[2:4]) / 10
        return Entry(
            word, tier, mark == OFFENSIVE, zipf, mark == INFLECTED, mark == SECRET, facts[4:]
        )


TIERS = {f"{tier:d}": tier for tier in Tier}


def list_name(length: int) -> str:
    return f"{length:02}.txt"


SLURS_NAME = "slurs.txt"
