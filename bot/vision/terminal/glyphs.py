"""Finding a terminal's glyphs with one network, and naming them with another.

The training script prepares its pictures with the same functions.
"""

import string
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Floats, Grey, softmax
from bot.vision.networks import run_network

BLOCK, EMPTY_BLOCK = "■", "□"
CHARACTERS = (
    string.ascii_uppercase
    + string.ascii_lowercase
    + string.digits
    + string.punctuation
    + f"{BLOCK}{EMPTY_BLOCK} "
)

STRIDE = 4
"""The finder answers at every fourth pixel."""
LEAST_HEAT = 0.25
MOST_GLYPHS = 3000
BATCH = 700

CELL_WIDTH, CELL_HEIGHT, CAPITAL_HEIGHT = 12, 24, 13
"""A cell as the namer sees it, in pixels."""


@dataclass(frozen=True)
class Cells:
    """Places in a picture that hold one character each. Every array has a row of (x, y) a cell."""

    centres: Floats
    across: Floats
    """The step to the next cell of the line."""
    down: Floats
    """From the top of a capital to its foot."""

    def __len__(self) -> int:
        return len(self.centres)

    def __getitem__(self, which: Any) -> "Cells":
        return Cells(self.centres[which], self.across[which], self.down[which])

    @staticmethod
    def joined(parts: "list[Cells]") -> "Cells":
        return Cells(*np.concatenate([(p.centres, p.across, p.down) for p in parts], axis=1))

    def scaled(self, scale: float) -> "Cells":
        return Cells((self.centres + 0.5) * scale - 0.5, self.across * scale, self.down * scale)

    def seen_from(self, index: int, places: Floats) -> Floats:
        """Places as so many cells along and so many capitals below one of these cells."""
        return np.asarray((places - self.centres[index]) @ self._inverses[index])

    def seen_from_each(self, places: Floats) -> Floats:
        """The same from all these cells: a table of along and one of below, with a row a cell."""
        axes = self._inverses.transpose(2, 0, 1)
        return np.asarray(axes @ places.T - (axes * self.centres).sum(axis=2, keepdims=True))

    def nearest(self, others: "Cells") -> NDArray[np.intp]:
        """For each cell, the index of the other that is in it, or -1."""
        if not others:
            return np.full(len(self), -1)
        mine, theirs = self.centres, others.centres
        closest = ((theirs**2).sum(axis=1) - 2 * mine @ theirs.T).argmin(axis=1)
        offsets = (theirs[closest] - mine)[:, None] @ self._inverses
        return np.where((np.abs(offsets[:, 0]) < 0.38).all(axis=1), closest, -1)

    @cached_property
    def _inverses(self) -> Floats:
        return np.linalg.inv(np.stack([self.across, self.down], axis=1) + 1e-6 * np.eye(2))

    @property
    def pitch(self) -> float:
        """The usual width of a cell."""
        return float(np.median(np.linalg.norm(self.across, axis=1)))


def find_glyphs(picture: Grey) -> Cells:
    """The glyphs whose cells are about 6 to 17 pixels wide, and tilted by up to 25 degrees."""
    answer = run_network("finder", even_out(picture)[None, None])[0]
    heat = 0.5 + 0.5 * np.tanh(answer[0] / 2)
    rows, columns = np.nonzero((heat == cv2.dilate(heat, np.ones((3, 3)))) & (heat > LEAST_HEAT))
    hottest = np.argsort(-heat[rows, columns])[:MOST_GLYPHS]
    rows, columns = rows[hottest], columns[hottest]
    centres = np.c_[columns, rows] + answer[1:3, rows, columns].T
    # A full stop says little of its own size, so each glyph takes the axes of those around it.
    sums = [cv2.blur(heat**2 * axis, (15, 7))[rows, columns] for axis in (*answer[3:], 1)]
    axes = (sums[:-1] / sums[-1]).T
    return Cells(centres * STRIDE, axes[:, :2] * STRIDE, axes[:, 2:] * STRIDE)


def name_glyphs(picture: Grey, cells: Cells) -> Floats:
    """The chance of each of `CHARACTERS`, for cells given in reading order."""
    batches = [cells[first : first + BATCH] for first in range(0, len(cells), BATCH)]
    strips = [straighten(picture, part)[None, None] for part in batches]
    return softmax(np.vstack([run_network("namer", strip)[0, :, 0].T for strip in strips]))


def even_out(picture: Grey) -> Floats:
    """Local contrast, in which a dim screen and a glaring one look alike."""
    grey = picture.astype(np.float32)
    detail = grey - cv2.blur(grey, (17, 17))
    evened: Floats = detail / (np.sqrt(np.abs(cv2.blur(detail * detail, (25, 25)))) + 3)
    return evened


def cut_out(picture: Grey, cells: Cells) -> Floats:
    """The cells set upright at one size, and laid side by side."""
    x = ((np.arange(CELL_WIDTH, dtype=np.float32) + 0.5) / CELL_WIDTH - 0.5)[:, None]
    y = (np.arange(CELL_HEIGHT, dtype=np.float32) + 0.5 - CELL_HEIGHT / 2) / CAPITAL_HEIGHT
    centres, across, down = np.array([cells.centres, cells.across, cells.down], np.float32)
    along = (centres[:, None] + across[:, None] * x).reshape(-1, 2)
    places = along + down.repeat(CELL_WIDTH, axis=0) * y[:, None, None]
    return cv2.remap(
        picture, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    ).astype(np.float32)


def straighten(picture: Grey, cells: Cells) -> Floats:
    """The cells as the namer sees them: cut out, with even contrast."""
    strip = cut_out(picture, cells)
    detail = strip - cv2.blur(strip.mean(axis=0, keepdims=True), (2 * CELL_WIDTH + 1, 1))
    energy = cv2.blur((detail * detail).mean(axis=0, keepdims=True), (3 * CELL_WIDTH + 1, 1))
    evened: Floats = detail / (np.sqrt(np.abs(energy)) + 2)
    return evened
