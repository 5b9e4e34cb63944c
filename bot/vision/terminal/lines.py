"""Glyphs joined into lines of text, and the search for a phrase in them."""

import string
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from bot.vision.arrays import Floats, Grey
from bot.vision.terminal.glyphs import CHARACTERS, Cells, name_glyphs

WIDEST_GAP = 7.5
LINKED_AT_ONCE = 64
SLACK = 0.3
"""A glyph further out of step than this, in cells, costs more to keep than to drop."""
PADDING = 2
"""Cells read past each end of a line, in case the finder missed a glyph there."""

SURE_NUMBER = 0.95
HEX = "\0"
"""In a phrase, any hexadecimal digit."""
LOOKALIKES = {
    "0": "0OoD",
    "1": "1lI",
    "2": "2Z",
    "5": "5S",
    "8": "8B",
    HEX: string.hexdigits + "OolIS",
}


@dataclass(frozen=True)
class Line:
    """A line of text, cell by cell."""

    cells: Cells
    chances: Floats
    """For each cell, the chance of each character."""
    found: Floats
    """For each cell, 1 if the finder saw a glyph there, or 0."""

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, part: slice) -> "Line":
        return Line(self.cells[part], self.chances[part], self.found[part])

    @property
    def text(self) -> str:
        return "".join(CHARACTERS[best] for best in self.chances.argmax(axis=1))

    def chance_of(self, characters: str) -> Floats:
        """For each cell, the chance that it holds one of these."""
        return self.chances @ any_of(characters)

    def matches(self, phrase: str) -> Floats:
        """The chance of each character of a phrase, in any case, from each place it could start."""
        starts = max(0, len(self) - len(phrase) + 1)
        forms = [LOOKALIKES.get(character, character + character.upper()) for character in phrase]
        return np.array([self.chance_of(form)[at : at + starts] for at, form in enumerate(forms)])

    def likeness_to(self, phrase: str) -> Floats:
        """For each place where a phrase could start, the share of it that is there."""
        return np.asarray(self.matches(phrase).mean(axis=0))

    def chance_at(self, start: int, phrase: str) -> float:
        """The chance that exactly this phrase starts here."""
        matches = self[max(0, start) : start + len(phrase)].matches(phrase)
        return float((matches + 1e-3).prod()) if matches.size else 0

    def says(self, phrase: str) -> bool:
        """Whether a phrase is clearly there."""
        return bool((self.likeness_to(phrase) > 0.75).any())

    def find(self, phrase: str) -> int | None:
        """Where a phrase starts, even if a few of its letters are misread."""
        likeness = self.likeness_to(phrase)
        return int(likeness.argmax()) if likeness.max(initial=0) > 0.55 else None


@cache
def any_of(characters: str) -> Floats:
    return np.array([character in characters for character in CHARACTERS], np.float32)


def clear_number(chances: list[float], least: float) -> int | None:
    """The number that is far likelier than the others, if it is likely enough in itself."""
    best = max(chances)
    return chances.index(best) if best > max(least, SURE_NUMBER * sum(chances)) else None


def chain(glyphs: Cells) -> list[dict[int, int]]:
    """Lines of three glyphs or more, each as {cell's number in the line: glyph's index}."""
    following: dict[int, tuple[int, float]] = {}
    followers = set()
    for _, distance, index, nearest in sorted(_links(glyphs)):
        if nearest not in followers:
            followers.add(nearest)
            following[index] = nearest, distance
    step = float(np.median([d for _, d in following.values() if 0.7 < d < 1.3] or [1]))
    lines = []
    for index in sorted(following.keys() - followers):
        line = [(index, 0.0)]
        while index in following:
            index, distance = following[index]
            line.append((index, line[-1][1] + distance / step))
        lines.append(_numbered(line))
    return [line for line in lines if len(line) >= 3]


def _links(glyphs: Cells) -> Iterator[tuple[float, float, int, int]]:
    """For each glyph with another ahead: how loose the link is, its length, and their indexes."""
    for first in range(0, len(glyphs), LINKED_AT_ONCE):
        along, below = glyphs[first : first + LINKED_AT_ONCE].seen_from_each(glyphs.centres)
        along[(along <= 0.4) | (np.abs(below) >= 0.5)] = WIDEST_GAP
        for row, nearest in enumerate(along.argmin(axis=1).tolist()):
            if (distance := float(along[row, nearest])) < WIDEST_GAP:
                yield distance + abs(float(below[row, nearest])), distance, first + row, nearest


def _numbered(line: list[tuple[int, float]]) -> dict[int, int]:
    """Glyphs at so many cells along, less those out of step, such as two blurred into one."""
    best = [(0.0, -1, 0)]  # For each glyph: the least cost, the glyph kept before it, its number.
    for at, (_, along) in enumerate(line[1:], 1):
        options = []
        for before in range(max(0, at - 4), at):
            cost, _, number = best[before]
            gap = along - line[before][1]
            steps = round(gap) or 1
            cost += ((gap - steps) / SLACK) ** 2 + at - before - 1
            options.append((cost, before, number + steps))
        best.append(min(options))
    kept, at = [], len(line) - 1
    while at >= 0:
        kept.append((best[at][2], line[at][0]))
        at = best[at][1]
    return dict(reversed(kept))


def read_lines(picture: Grey, glyphs: Cells, chains: list[dict[int, int]]) -> list[Line]:
    placed = [_place(glyphs[list(line.values())], list(line)) for line in chains]
    chances = name_glyphs(picture, Cells.joined([cells for cells, _ in placed]))
    ends = np.cumsum([len(cells) for cells, _ in placed])
    return [
        Line(cells, part, found)
        for (cells, found), part in zip(placed, np.split(chances, ends[:-1]), strict=True)
    ]


def _place(glyphs: Cells, numbers: list[int]) -> tuple[Cells, Floats]:
    """Every cell of a line, with the gaps filled in and the ends padded."""
    every = np.arange(-PADDING, numbers[-1] + PADDING + 1)
    centres, across, down = (
        np.stack([np.interp(every, numbers, axis) for axis in values.T], axis=1)
        for values in (glyphs.centres, glyphs.across, glyphs.down)
    )
    beyond = every - every.clip(0, numbers[-1])
    cells = Cells(centres + beyond[:, None] * across, across, down)
    return cells, np.isin(every, numbers).astype(float)
