"""Settling each row of a board by its letters, the dictionary and the rules, with any doubts."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from bot.vision.arrays import Floats, softmax
from bot.vision.spelling import Lexicon
from bot.vision.tiles.languages import UNLISTED
from bot.vision.tiles.reading import TileRow
from bot.vision.tiles.rules import fit, is_possible

SURE, WORTH_OFFERING = 0.97, 0.003
WORTH_WEIGHING = 12
"""How far behind the best reading, in the log of the odds, the rules might still save another."""
MOST_HIDDEN = 0.4
"""The share of a row's letters, or of its colours, that may be hidden in a row that is read."""


@dataclass(frozen=True)
class WeighedRow:
    """A row's letters, as the log-likelihood of each letter in each cell."""

    evidence: Floats
    words: Lexicon

    @cached_property
    def readings(self) -> dict[str, float]:
        """The likeliest words, best first, with the logs of their weights."""
        found = self.words.readings(self.evidence, UNLISTED)
        least = max(found.values()) - WORTH_WEIGHING
        return {word: score for word, score in found.items() if score > least}

    @cached_property
    def letters(self) -> str:
        """The likeliest word, with a ? for each letter that cannot be made out."""
        clear = softmax(self.evidence).max(axis=1) > 0.4
        word = next(iter(self.readings))
        return "".join(letter if seen else "?" for letter, seen in zip(word, clear, strict=True))


@dataclass(frozen=True)
class SettledRow:
    """A row's readings, likeliest first. With none, it could not be read."""

    readings: tuple[TileRow, ...]
    sure: bool = False


def settle(rows: list[WeighedRow], marks: list[str]) -> list[SettledRow]:
    """Read each row in the light of the others. A mark that is not known is a ?."""
    known = [TileRow(row.letters, each) for row, each in zip(rows, marks, strict=True)]
    settled = []
    for at, row in enumerate(rows):
        chances = _chances(row, known, at)
        best = max(chances.values(), default=0)
        offered = tuple(each for each, chance in chances.items() if chance >= WORTH_OFFERING)
        if sum([*chances.values()][:4]) < 0.5:
            offered = ()
        elif best >= SURE:
            known[at] = offered[0]
        settled.append(SettledRow(offered, best >= SURE and "?" not in marks[at]))
    read = [
        row.readings[0] if row.readings else each for row, each in zip(settled, known, strict=True)
    ]
    for at in _conflicting(read):
        settled[at] = SettledRow(settled[at].readings)
    return settled


def _chances(row: WeighedRow, known: list[TileRow], at: int) -> dict[TileRow, float]:
    """The chance of each reading of one row, likeliest first. There is none if much is hidden."""
    letters, marks = known[at]
    if letters.count("?") > MOST_HIDDEN * len(letters) or marks.count("?") > min(
        2, len(marks) // 2
    ):
        return {}
    scores = [*map("".join, product(*("BYG" if mark == "?" else mark for mark in marks)))]
    options = [TileRow(*option) for option in product(row.readings, scores)]
    if len(options) == 1:
        return {options[0]: 1}
    weights = [
        row.readings[option.word] + fit([*known[:at], option, *known[at + 1 :]], row.words)
        for option in options
    ]
    chances = zip(options, softmax(np.array(weights)).tolist(), strict=True)
    return dict(sorted(chances, key=lambda each: -each[1]))


def _conflicting(rows: list[TileRow]) -> list[int]:
    """If no word can fit, the rows without which one could, or else the last row."""
    if is_possible(rows):
        return []
    culprits = [at for at in range(len(rows)) if is_possible(rows[:at] + rows[at + 1 :])]
    return culprits or [len(rows) - 1]
