"""Looking into each cell of a grid for its colours and its letter."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Coloured, Floats, Grey
from bot.vision.tiles.colours import SAME_INK, clusters, distance
from bot.vision.tiles.grids import MOST_ROWS, TileGrid
from bot.vision.tiles.letters import LETTER_HEIGHT, WINDOW, Glyphs, name_letters

SIDE = 56
"""The height in pixels at which a cell is looked at."""
INSIDE = 0.92
"""The share of a tile that is looked at, which leaves out its border."""
LEAST_CONTRAST = 13
RIM_SAMPLES = 48

TO_CONTRAST = np.array([[0.3, 0.59, 0.11], [0.25, -0.21, -0.04], [-0.08, -0.17, 0.25]], np.float32)
"""Brightness, and two colour differences at half weight, since compression smears those."""


@dataclass(frozen=True)
class Cell:
    """What one place of a grid shows."""

    pixels: Floats
    rim: Floats
    """Colours from a ring around the letter."""
    fill: Floats
    ink: Floats
    covered: float
    """The share of the middle that something else hides, such as a message."""
    mark: Floats
    """How much ink each pixel has."""
    box: tuple[int, int, int, int] | None
    """The left, top, width and height of the ink, or None if there is none."""
    crossed: bool = False
    """Whether a mark of another colour, such as a scribble, may have spoilt the letter."""


@dataclass(frozen=True)
class CellRow:
    """One row of a grid."""

    y: float
    cells: list[Cell]
    inked: NDArray[np.bool_]
    """Which cells have a mark of about a letter's size."""
    lettered: NDArray[np.bool_]
    """Which cells clearly have a letter."""
    glyphs: Glyphs
    outline: float
    """How far the tiles' edges differ from their fills. It is 0 where letters stand bare."""
    ground: Floats
    """The colour between the tiles."""

    @property
    def fills(self) -> Floats:
        """The colour of each tile."""
        return np.array([cell.fill for cell in self.cells])

    @property
    def centred(self) -> NDArray[np.bool_]:
        """Which cells have a letter in their very middle, with nothing beside it."""
        clear = [
            bool(cell.box and abs(cell.box[0] + (cell.box[2] - cell.mark.shape[1]) / 2) < SIDE / 8)
            and (distance(cell.rim, cell.fill) < SAME_INK).mean() > 0.9
            for cell in self.cells
        ]
        return np.asarray(self.lettered & np.array(clear))

    @property
    def covered(self) -> NDArray[np.bool_]:
        """Which cells are hidden in good part."""
        return np.array([cell.covered > 0.15 for cell in self.cells])


def read_cells(picture: Coloured, grid: TileGrid) -> list[CellRow]:
    """The rows of a grid, and any next to it that have letters though no shape gave them away."""
    rows = _read_rows(picture, grid, grid.ys.tolist())
    for end in (0, -1):
        while len(rows) < MOST_ROWS and rows[end].lettered.any():
            step = abs(rows[1].y - rows[0].y) if len(rows) > 1 else grid.square_step
            y = rows[end].y + (step if end else -step)
            if not 0 < y < len(picture):
                break
            beyond = _read_rows(picture, grid, [y])[0]
            if beyond.centred.mean() < 0.8:
                break
            rows.insert(len(rows) if end else 0, beyond)
    return rows


def _read_rows(picture: Coloured, grid: TileGrid, ys: list[float]) -> list[CellRow]:
    """Some rows of a grid. Letters are cut out at one size, so a damaged one keeps its shape."""
    rows = [[_cell(_cut_out(picture, grid, x, y)) for x in grid.xs] for y in ys]
    written = [cell for row in rows for cell in row if cell.box]
    inks = clusters(np.array([cell.ink for cell in written]), SAME_INK)
    rows = [[_under_scribble(cell, inks[0]) if cell.box else cell for cell in row] for row in rows]
    boxes = np.array([cell.box for row in rows for cell in row if cell.box] or [(0, 0, 1, SIDE)])
    boxes = boxes[boxes[:, 3] >= 0.62 * np.quantile(boxes[:, 3], 0.8)]
    height, foot = float(np.median(boxes[:, 3])), float(np.median(boxes[:, 1] + boxes[:, 3]))
    found = []
    for y, row in zip(ys, rows, strict=True):
        sizes = np.array([cell.box[3] / height if cell.box else 0 for cell in row])
        glyphs = name_letters(np.array([_window(cell, height, foot) for cell in row]))
        likeliest = np.sort(glyphs.shapes[:, 1:])[:, -2:].sum(axis=1)
        lettered = (sizes > 0.6) & (sizes < 1.9) & (likeliest > 0.8)
        found.append(CellRow(y, row, sizes > 0.45, lettered, glyphs, *_edges(picture, grid, y)))
    return found


def _under_scribble(cell: Cell, usual_ink: Floats) -> Cell:
    """Look again at a cell that is crossed by a stroke which is bolder than its letter."""
    found, usual = (TO_CONTRAST @ (ink - cell.fill) for ink in (cell.ink, usual_ink))
    strength = np.linalg.norm(usual)
    if strength < 2 * LEAST_CONTRAST or found @ usual > 0.9 * strength * np.linalg.norm(found):
        return cell
    crossed = cell.covered > 0 or _border(cell.mark).max() > 0.5
    if not crossed or (distance(cell.pixels, usual_ink) < SAME_INK / 2).sum() < 12:
        return cell
    return _cell(cell.pixels, usual_ink)


def _edges(picture: Coloured, grid: TileGrid, y: float) -> tuple[float, Floats]:
    """How strong a row's outlines are, and the colour between its tiles."""
    line = picture[int(np.clip(y, 0, len(picture) - 1))].astype(np.float32)
    across = np.arange(0.4 * grid.width, grid.pitch / 2 + 1)
    sides = line.take((grid.xs[:-1, None] + across).astype(int), axis=0, mode="clip")
    outline = np.median(np.ptp(sides, axis=1).max(axis=1))
    between = line.take(((grid.xs[1:] + grid.xs[:-1]) / 2).astype(int), axis=0, mode="clip")
    return float(outline), np.median(between, axis=0)


def _cut_out(picture: Coloured, grid: TileGrid, x: float, y: float) -> Floats:
    width, height = min(grid.width, 1.2 * grid.height), min(grid.height, 1.2 * grid.width)
    size = max(1, round(INSIDE * width)), max(1, round(INSIDE * height))
    x, y = np.clip((x - 0.5, y - 0.5), 0, np.array(picture.shape[1::-1]) - 1).tolist()
    part = cv2.getRectSubPix(picture, size, (x, y))
    how = cv2.INTER_AREA if size[1] > 1.5 * SIDE else cv2.INTER_LINEAR
    return cv2.resize(part, (round(SIDE * width / height), SIDE), interpolation=how).astype("f4")


@lru_cache(maxsize=32)
def _zones(width: int) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.bool_]]:
    """The rows and columns of a ring that fits inside a round tile, and a mask of the middle."""
    angles = np.linspace(0, 2 * np.pi, RIM_SAMPLES, endpoint=False)
    radii = np.resize([0.39, 0.43, 0.47], RIM_SAMPLES)
    rows = (SIDE * (0.5 + radii * np.sin(angles))).astype(np.intp)
    columns = (width * (0.5 + radii * np.cos(angles))).astype(np.intp)
    down, across = np.ogrid[:SIDE, :width]
    return (
        rows,
        columns,
        (abs(down - SIDE / 2) < 0.26 * SIDE) & (abs(across - width / 2) < SIDE / 5),
    )


def _cell(pixels: Floats, ink: Floats | None = None) -> Cell:
    """What some pixels show. The ink is the boldest colour in their middle, if it is not given."""
    rows, columns, middle = _zones(pixels.shape[1])
    rim = pixels[rows, columns]
    fill = rim[np.abs(rim[:, None] - rim).sum(axis=2).clip(max=40).sum(axis=1).argmin()]
    change = cv2.transform(pixels, np.c_[TO_CONTRAST, -TO_CONTRAST @ fill])
    contrast = np.sqrt(cv2.transform(change * change, np.ones((1, 3))))
    blank = Cell(pixels, rim, fill, fill, 0, np.zeros_like(contrast), None)
    if contrast[middle].max() < LEAST_CONTRAST:
        return blank
    hidden = _cover(contrast > max(LEAST_CONTRAST, 0.25 * contrast[middle].max()))
    covered, seen = float(hidden[middle].mean()), contrast * (middle & ~hidden)
    if seen.max() < LEAST_CONTRAST:
        return Cell(pixels, rim, fill, fill, covered, blank.mark, None)

    if ink is None:
        ink = np.median(pixels[seen > 0.8 * seen.max()], axis=0)
    towards = TO_CONTRAST @ (ink - fill)
    strength = max(float(np.linalg.norm(towards)), 1)
    along = cv2.transform(change, towards[None] / strength)
    other_colour = contrast**2 - along**2 > (0.3 * strength + 6) ** 2
    mark = ((along / strength - 0.1) / 0.85).clip(0, 1) * ~(other_colour | hidden)
    crossed = bool(other_colour[middle].mean() > 0.04)
    return Cell(pixels, rim, fill, ink, covered, *_letter(mark, middle), crossed)


def _cover(different: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """What reaches in from outside a cell and is too thick or too long to be part of a letter."""
    mask, hidden = different.view(np.uint8), np.zeros_like(different)
    if not _border(mask).any():
        return hidden
    height, width = mask.shape
    thick, wide, tall = (
        cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones(size), borderValue=0)
        for size in ((15, 15), (3, int(0.8 * width) | 1), (int(0.95 * height) | 1, 3))
    )
    _, labels, stats, _ = cv2.connectedComponentsWithStats(np.maximum.reduce([thick, wide, tall]))
    for label in set(_border(labels).tolist()) - {0}:
        left, top, across, down, area = stats[label]
        hidden |= labels == label
        if area > 0.6 * across * down:
            hidden[top : top + down, left : left + across] = True
    return cv2.dilate(hidden.view(np.uint8), np.ones((3, 3))).astype(bool)


def _border(picture: Grey) -> Grey:
    return np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]])


def _letter(
    mark: Floats, middle: NDArray[np.bool_]
) -> tuple[Floats, tuple[int, int, int, int] | None]:
    """The ink of the letter in the middle and of its accent, and the letter's box."""
    count, labels, stats, centres = cv2.connectedComponentsWithStats((mark > 0.35).view(np.uint8))
    central = np.bincount(labels[middle], minlength=count)
    central[0] = 0
    if central.max() < 4:
        return np.zeros_like(mark), None
    body = (central > 0) & (stats[:, 4] >= 0.25 * stats[central.argmax(), 4])
    left, top = stats[body, :2].min(axis=0).tolist()
    right, bottom = (stats[body, :2] + stats[body, 2:4]).max(axis=0).tolist()
    reach = max(right - left, 0.8 * (bottom - top)) / 2 + 2
    kept = np.abs(centres[:, 0] - (left + right) / 2) < reach
    kept[_border(labels)] &= stats[_border(labels), 2] < 0.5 * SIDE
    kept |= body
    kept[0] = False
    near = cv2.dilate(kept[labels].view(np.uint8), np.ones((5, 5)))
    return mark * near, (left, top, right - left, bottom - top)


def _window(cell: Cell, height: float, foot: float) -> Floats:
    """A cell's ink as the network sees it, given the usual height and foot of the letters."""
    if not cell.box:
        return np.zeros((WINDOW, WINDOW), np.float32)
    x, centre = cell.box[0] + cell.box[2] / 2, cell.mark.shape[1] / 2
    x = centre if cell.covered > 0.1 and abs(x - centre) > 0.15 * height else x
    scale = 2 * LETTER_HEIGHT / height
    left, top = WINDOW - scale * x, WINDOW - scale * (foot - height / 2)
    move = np.array([[scale, 0, left + scale / 2 - 0.5], [0, scale, top + scale / 2 - 0.5]])
    large = cv2.warpAffine(cell.mark.astype(np.float32), move, (2 * WINDOW, 2 * WINDOW))
    return cv2.resize(large, (WINDOW, WINDOW), interpolation=cv2.INTER_AREA).astype(np.float32)
