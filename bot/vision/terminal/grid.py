"""A smooth map from a row and a number in it to a place in the picture."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from bot.vision.arrays import Floats
from bot.vision.terminal.glyphs import Cells

FEWEST_GLYPHS = 8
POWERS = np.array([(r, n) for r in range(5) for n in range(4) if r + n <= 4])
"""Of the row and the number: enough for perspective and the bulge of a tube."""
STIFFNESS = np.array([0, 0, 0.002, 0.02, 0.1])[POWERS.sum(axis=1)] + 1e-6
"""Keeps the grid straight where few glyphs are known."""


@dataclass(frozen=True)
class Grid:
    """Where each cell of a column is, on a screen that may be curved."""

    terms: Floats
    slant: Floats
    """A capital's height, in steps across and in steps down to the next row."""

    @classmethod
    def fitted(cls, known: dict[tuple[int, int], Floats], glyphs: Cells, width: int) -> Self | None:
        """The grid through places of which a few may be wrong, then through all glyphs on it."""
        if len(known) < FEWEST_GLYPHS or len({row for row, _ in known}) < 2:
            return None
        spots, centres = np.array(list(known), float), np.array(list(known.values()))
        grid = cls(_fit(spots, centres, glyphs.pitch), np.array([0, 0.6]))
        rows = range(int(spots[:, 0].max()) + 1)
        for _ in range(2):
            grid = grid.refitted(glyphs, rows, range(width))
        return grid

    def refitted(self, glyphs: Cells, rows: range, numbers: range) -> Self:
        spots = _spots(rows, numbers)
        nearest = self.cells(rows, numbers).nearest(glyphs)
        if (nearest >= 0).sum() < FEWEST_GLYPHS:
            return self
        spots, glyphs = spots[nearest >= 0], glyphs[nearest[nearest >= 0]]
        terms = _fit(spots, glyphs.centres, glyphs.pitch)
        axes = np.stack(_steps(terms, spots), axis=2)
        slants = np.linalg.pinv(axes) @ glyphs.down[..., None]
        return type(self)(terms, np.median(slants[..., 0], axis=0))

    def cells(self, rows: range, numbers: range) -> Cells:
        spots = _spots(rows, numbers)
        across, next_row = _steps(self.terms, spots)
        down = self.slant[0] * across + self.slant[1] * next_row
        return Cells(_powers(spots) @ self.terms, across, down)


def _spots(rows: range, numbers: range) -> Floats:
    return np.array([(row, number) for row in rows for number in numbers], float)


def _powers(spots: Floats) -> Floats:
    rows, numbers = (np.vander(axis, 5, increasing=True) for axis in ((spots - (8, 6)) / 8).T)
    return np.asarray(rows[:, POWERS[:, 0]] * numbers[:, POWERS[:, 1]])


def _steps(terms: Floats, spots: Floats) -> tuple[Floats, Floats]:
    """The steps to the next cell, and to the next row."""
    across, down = (
        (_powers(spots + half) - _powers(spots - half)) @ terms
        for half in np.array([(0, 0.5), (0.5, 0)])
    )
    return across, down


def _fit(spots: Floats, centres: Floats, pitch: float) -> Floats:
    """Least squares, stiff at first, in which a point counts for less the more that it strays."""
    powers, weights = _powers(spots), np.ones(len(spots))
    for stiffer in (1000, 1000, 100, 100, 10, 10, 1, 1):
        weighted = powers.T * weights
        terms = np.linalg.solve(
            weighted @ powers + stiffer * np.diag(STIFFNESS), weighted @ centres
        )
        strays = np.linalg.norm(powers @ terms - centres, axis=1) / pitch
        weights = 1 / (1 + (strays / max(0.2, 2 * np.median(strays))) ** 4)
    return terms
