"""What is known of one word, and its line in a word list."""

from enum import IntEnum
from typing import NamedTuple

LENGTHS = range(3, 16)

SECRET, BASE, INFLECTED, UNLISTED, UNFIT, OFFENSIVE = "S", "B", "I", "N", "U", "X"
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
    unfit: bool = False
    """Whether it is a name, or a blocklist keeps the bot from picking, dealing or suggesting it."""
    unlisted: bool = False
    """Whether it is known only from use. No dictionary has it."""

    @property
    def record(self) -> str:
        """Its line in a list: the word, a mark, the tier, ten times the Zipf value, any spelling.

        >>> Entry("ETE", Tier.EVERYDAY, zipf=6.1, secret=True, spelling="été").record
        'ETE S061été'
        """
        mark = SECRET if self.secret else INFLECTED if self.inflected else BASE
        mark = UNLISTED if self.unlisted else mark
        mark = OFFENSIVE if self.offensive else UNFIT if self.unfit else mark
        return f"{self.word} {mark}{self.tier:d}{round(10 * self.zipf):02}{self.spelling}"

    @staticmethod
    def read(record: str) -> "Entry":
        """The entry that a line of a word list stands for."""
        word, facts = record.split(" ")
        mark, tier, zipf = facts[0], TIERS[facts[1]], int(facts[2:4]) / 10
        return Entry(
            word, tier, mark == OFFENSIVE, zipf, mark == INFLECTED, mark == SECRET, facts[4:],
            mark == UNFIT, mark == UNLISTED,
        )  # fmt: skip


TIERS = {f"{tier:d}": tier for tier in Tier}


def list_name(length: int) -> str:
    """The name of the file that holds the words of a length."""
    return f"{length:02}.txt"


def reserve_name(length: int) -> str:
    """The name of the file of a length's spellings that may be words, but are not accepted."""
    return f"{length:02}-reserve.txt"


SLURS_NAME = "slurs.txt"
