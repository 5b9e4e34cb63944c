"""Fitting whole grids to a picture's shapes, so that a damaged tile still has its place."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Floats
from bot.vision.tiles.shapes import Shapes
from bot.words import LENGTHS

MOST_SEEDS, MOST_ROWS = 120, 40
UNEVEN = 0.075
"""The share by which a step between tiles may differ from the rest. A longer one parts boards."""

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class TileGrid:
    """Evenly spaced columns of cells. It may hold several boards, one above another, and keys."""

    xs: Floats
    ys: Floats
    width: float
    height: float
    tiled: bool
    """Whether it was found from tiles. If not, it was found from letters alone."""

    @property
    def pitch(self) -> float:
        """The step from one column to the next."""
        return float(self.xs[-1] - self.xs[0]) / (len(self.xs) - 1)

    @property
    def square_step(self) -> float:
        """The step from one row to the next, if rows are as far apart as columns."""
        return self.height + self.pitch - self.width

    @property
    def row_prominence(self) -> float:
        """How much of the picture a row takes. Tiles count for more than bare letters."""
        return len(self.xs) * self.width * self.height * (1 if self.tiled else 0.6)

    def scaled(self, scale: float) -> "TileGrid":
        """The grid in a picture of another size."""
        xs, ys = (self.xs - 0.5) * scale, (self.ys - 0.5) * scale
        return TileGrid(xs, ys, self.width * scale, self.height * scale, self.tiled)

    def holds(self, boxes: Floats) -> bool:
        """Whether every box is in the middle of one of the cells."""
        across = np.abs(boxes[:, :1] - self.xs).min(axis=1) < 0.2 * self.width
        down = np.abs(boxes[:, 1:2] - self.ys).min(axis=1) < 0.3 * self.height
        return bool((across & down).all())


def find_grids(shapes: Shapes) -> list[TileGrid]:
    """Every grid that grows from three or more evenly spaced tiles or letters. Some may overlap."""
    grids: list[TileGrid] = []
    for tiled, boxes in ((True, shapes.tiles), (False, shapes.letters)):
        for run in sorted(_runs(boxes, tiled), key=lambda run: -run[:, 3].sum())[:MOST_SEEDS]:
            if (tiled or _is_clear(run, shapes)) and not any(grid.holds(run) for grid in grids):
                grids += _parted(_grown(_seed(run, tiled), shapes), shapes)
    return [grid for grid in grids if len(grid.xs) in LENGTHS]


def _is_clear(run: Floats, shapes: Shapes) -> bool:
    """Whether a row of letters has no other writing between, over or under them."""
    x, y, _, height = shapes.marks.T
    size, level, step = run[:, 3].mean(), run[:, 1].mean(), run[1, 0] - run[0, 0]
    near = (x > run[0, 0] - step / 2) & (x < run[-1, 0] + step / 2) & (abs(y - level) < 2.2 * size)
    astray = ~_near(x[near & (abs(height / size - 1) < 0.4)], run[:, 0], 0.2 * step).any(axis=1)
    return bool(astray.sum() < 0.3 * len(run))


def _runs(boxes: Floats, tiled: bool) -> Iterator[Floats]:
    """Rows of three or more boxes of one size, evenly spaced."""
    if len(boxes) < min(LENGTHS):
        return
    boxes = boxes[np.argsort(boxes[:, 0])]
    x, y, width, height = boxes.T[:, :, None]
    steps, rise, taller = x.T - x, np.abs(y.T - y) / height, np.abs(np.log(height.T / height))
    if tiled:
        alike = (rise < 0.12) & (taller < 0.22) & (np.abs(np.log(width.T / width)) < 0.22)
        alike &= (steps > 0.9 * width) & (steps < 2.1 * width)
    else:
        alike = (rise < 0.4) & (taller < 0.45) & (steps > 1.2 * height) & (steps < 6 * height)
    following = np.where(alike.any(axis=1), alike.argmax(axis=1), -1)
    used: set[int] = set()
    for first in np.flatnonzero(following >= 0).tolist():
        run = [first, following[first]]
        step = steps[first, run[1]]
        slack = max(2, (UNEVEN if tiled else 0.12) * step)
        while (after := following[run[-1]]) >= 0 and abs(steps[run[-1], after] - step) <= slack:
            run.append(after)
        if len(run) >= min(LENGTHS) and first not in used:
            used.update(run[:-1])
            yield boxes[run]


def _seed(run: Floats, tiled: bool) -> TileGrid:
    """A grid of one row."""
    numbers = np.arange(len(run))
    pitch, start = np.polyfit(numbers, run[:, 0], 1)
    _, y, width, height = np.median(run, axis=0).tolist()
    if not tiled:
        width, height = 0.9 * pitch, min(0.9 * pitch, 2.2 * height)
    return TileGrid(start + pitch * numbers, np.array([y]), width, height, tiled)


def _grown(grid: TileGrid, shapes: Shapes) -> TileGrid:
    """A seed with every row and column that the shapes support."""
    wider = _with_columns(_with_rows(grid, shapes), shapes)
    if len(wider.xs) == len(grid.xs):
        return wider
    return _with_columns(_with_rows(wider, shapes), shapes)


def _tiles_like(grid: TileGrid, shapes: Shapes) -> Floats:
    """The tiles that could be a grid's. The row in play is taller in some games."""
    wider, taller = (shapes.tiles[:, 2:] / (grid.width, grid.height)).T
    return np.asarray(shapes.tiles[(abs(wider - 1) < 0.22) & (taller > 0.75) & (taller < 1.4)])


def _letters_like(grid: TileGrid, shapes: Shapes) -> Floats:
    """The letters that are about as tall as those already in a grid."""
    letters = shapes.letters[shapes.letters[:, 3] < 0.9 * grid.height]
    inside = _near(letters[:, 0], grid.xs, 0.15 * grid.width).any(axis=1)
    inside &= _near(letters[:, 1], grid.ys, 0.2 * grid.height).any(axis=1)
    usual = np.median(letters[inside, 3]) if inside.any() else 0.4 * grid.height
    return np.asarray(letters[np.abs(np.log(letters[:, 3] / usual)) < 0.42])


def _near(values: Floats, places: Floats, slack: float) -> Flags:
    """For each value and each place, whether they are close."""
    return np.asarray(np.abs(values[:, None] - places) <= max(slack, 1.5))


def _shown(grid: TileGrid, xs: Floats, ys: Floats, patches: Floats) -> Flags:
    """For each of some rows and columns, whether a patch has three of that cell's four sides."""
    sides = []
    for axis, places, size in ((1, ys, grid.height), (0, xs, grid.width)):
        centres, sizes = patches[:, axis], patches[:, axis + 2]
        first = _near(centres - sizes / 2, places - size / 2, 0.08 * size)
        last = _near(centres + sizes / 2, places + size / 2, 0.08 * size)
        part = (first | last) & ((sizes < size) & (sizes > 0.15 * size))[:, None]
        sides.append((first & last, part | (first & last)))
    (tall, partly_tall), (wide, partly_wide) = sides
    return np.asarray((tall.T @ partly_wide) | (partly_tall.T @ wide))


def _whole_rows(grid: TileGrid, shapes: Shapes) -> list[float]:
    """The heights at which tiles or letters line up with a grid's columns."""
    rows: list[float] = []
    for boxes in (_tiles_like(grid, shapes), _letters_like(grid, shapes)):
        boxes = boxes[np.abs(boxes[:, 0] - grid.xs.mean()) < len(grid.xs) * grid.pitch / 2]
        boxes = boxes[np.argsort(boxes[:, 1])]
        for row in np.split(boxes, np.flatnonzero(np.diff(boxes[:, 1]) > 0.2 * grid.height) + 1):
            aligned = row[_near(row[:, 0], grid.xs, 0.11 * grid.pitch).any(axis=1), 1]
            if len(aligned) >= max(2, 0.7 * len(row)):
                y = float(np.median(aligned))
                rows += [y] if all(abs(y - other) > 0.7 * grid.height for other in rows) else []
    return rows


def _with_rows(grid: TileGrid, shapes: Shapes) -> TileGrid:
    """Walk up and down from a grid's rows, over covered rows and at most one hidden one."""
    whole, ys = np.array(_whole_rows(grid, shapes)), grid.ys.tolist()
    for direction in (1, -1):
        ys.sort(reverse=direction < 0)
        while len(ys) < MOST_ROWS:
            step = float(np.median(np.abs(np.diff(ys)))) if len(ys) > 1 else grid.square_step
            ahead = (whole - ys[-1]) * direction
            nearest = ahead[ahead > 0.7 * grid.height].min(initial=np.inf)
            expected = ys[-1] + direction * step
            if nearest < (1.5 if len(ys) > 1 else 1.8) * step:
                ys.append(ys[-1] + direction * nearest)
            elif (
                abs(nearest - 2 * step) < 0.08 * step
                or _shown(grid, grid.xs, np.array([expected]), shapes.patches).sum() >= 2
            ):
                ys.append(expected)
            else:
                break
    return replace(grid, ys=np.sort(ys))


def _with_columns(grid: TileGrid, shapes: Shapes) -> TileGrid:
    """Walk left and right from a grid's columns, over at most one hidden one."""
    tiles, letters = _tiles_like(grid, shapes), _letters_like(grid, shapes)

    def is_column(x: float) -> bool:
        place = np.array([x])
        seen = _shown(grid, place, grid.ys, shapes.patches)[:, 0]
        for boxes in (tiles, letters):
            aligned = boxes[_near(boxes[:, 0], place, 0.1 * grid.pitch)[:, 0]]
            seen |= _near(aligned[:, 1], grid.ys, 0.2 * grid.height).any(axis=0)
        return bool(seen.sum() >= max(1, 0.3 * len(grid.ys)))

    xs = grid.xs.tolist()
    for step in (grid.pitch, -grid.pitch):
        while len(xs) <= max(LENGTHS) and (
            is_column(xs[-1] + step) or (len(grid.ys) < 3 and is_column(xs[-1] + 2 * step))
        ):
            xs.append(xs[-1] + step)
        xs.reverse()
    return replace(grid, xs=np.array(xs))


def _parted(grid: TileGrid, shapes: Shapes) -> list[TileGrid]:
    """Centre each column on its tiles, and part the grid where two boards stand side by side."""
    tiles = _tiles_like(grid, shapes)
    tiles = tiles[_near(tiles[:, 1], grid.ys, 0.2 * grid.height).any(axis=1), 0]
    columns = [tiles[np.abs(tiles - x) < 0.2 * grid.pitch] for x in grid.xs]
    if not all(map(len, columns)):
        return [grid]
    xs = np.array([np.median(column) for column in columns])
    usual = np.median(np.diff(xs))
    gaps = (np.flatnonzero(np.diff(xs) - usual > max(2, UNEVEN * usual)) + 1).tolist()
    parts = [xs[start:end] for start, end in pairwise([0, *gaps, len(xs)])]
    even = len(set(map(len, parts))) == 1 and len(parts[0]) >= min(LENGTHS)
    return [replace(grid, xs=part) for part in (parts if even else [xs])]
