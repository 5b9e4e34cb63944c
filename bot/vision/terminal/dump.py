"""The memory dump: its columns are found by their addresses, and a curved grid is fitted to each.

The grid places the cells that the finder missed, such as those under glare or a highlight.
"""

import re
import string
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Floats
from bot.vision.terminal.finding import FoundText
from bot.vision.terminal.glyphs import BLOCK, CHARACTERS, Cells, name_glyphs
from bot.vision.terminal.grid import Grid
from bot.vision.terminal.lines import HEX, Line, any_of

ADDRESS = f"0x{HEX * 4}"
FEWEST_ADDRESSES = 3
USUAL_WIDTH, NARROWEST, WIDEST = 12, 6, 48
TALLEST_ROW, LONGEST_LEAP = 5, 3
FEWEST_ROWS, MOST_ROWS = 16, 17
"""In a column of Fallout 4 or 76, and of Fallout 3 or New Vegas."""

PROSE = f"{string.ascii_lowercase} {BLOCK}"
BLIND_GUESS = 0.1
UNSEEN = np.eye(len(CHARACTERS), dtype=np.float32)[CHARACTERS.index(" ")]
"""A dump has no spaces, so a space stands for any cell that cannot be seen."""


class Address(NamedTuple):
    """A place in a line where an address, such as 0xF4A0, starts."""

    line: Line
    start: int

    @property
    def cell(self) -> Cells:
        return self.line.cells[self.start : self.start + 1]

    @property
    def value(self) -> int | None:
        digits = self.line[self.start + 2 : self.start + len(ADDRESS)].text
        return int(digits, 16) if re.fullmatch("[0-9A-Fa-f]+", digits) else None


@dataclass(frozen=True)
class Column:
    """The rows of the dump that follow one stack of addresses."""

    grid: Grid
    rows: range
    width: int
    address_of_row_0: int | None

    def cells(self, rows: range, padding: int = 0) -> Cells:
        return self.grid.cells(rows, range(-padding, self.width + padding))


@dataclass(frozen=True)
class Dump:
    """The block of noise and words that fills a terminal."""

    chances: Floats
    """For each cell in reading order, the chance of each character."""
    cells: Cells
    row_height: float
    """In capitals' heights."""
    cut_off: bool
    rows_hidden: bool


def read_dump(text: FoundText, lines: list[Line]) -> Dump | None:
    addresses = [address for line in lines for address in _addresses(line)]
    if len(addresses) < FEWEST_ADDRESSES:
        return None
    row_height = _row_height(text.glyphs, addresses)
    columns = _columns(text, _stacks(addresses, row_height))
    if not columns:
        return None
    cells = Cells.joined([column.cells(column.rows) for column in columns])
    parts = [_read(text, column, column.rows) for column in columns]
    at_edge = not all(
        _inside(text, column.cells(range(row, row + 1))).all()
        for column in columns
        for row in (column.rows.start - 1, column.rows.stop)
    )
    complete = _has_every_row(columns, at_edge)
    if not complete:
        parts = [np.vstack([part, np.tile(UNSEEN, (USUAL_WIDTH, 1))]) for part in parts]
    cut_off = not _inside(text, cells).all() or len(columns) == 1 or (at_edge and not complete)
    return Dump(np.vstack(parts), cells, row_height, cut_off, not complete and not cut_off)


def _addresses(line: Line) -> list[Address]:
    likeness = line.likeness_to(ADDRESS)
    has_x = line.chance_of("xX")[1 : len(likeness) + 1] > 0.25
    return [Address(line, int(start)) for start in np.flatnonzero(has_x & (likeness > 0.68))]


def _row_height(glyphs: Cells, addresses: list[Address]) -> float:
    """A row's height, from the glyphs above and below, as the next address may be unread."""
    heights = []
    for address in addresses:
        along, below = np.abs(address.cell.seen_from(0, glyphs.centres)).T
        heights.append(below[(along < 3) & (below > 1)].min(initial=TALLEST_ROW))
    return float(np.median(heights))


def _stacks(addresses: list[Address], row_height: float) -> list[dict[int, Address]]:
    """Addresses that stand one above another, by row. The leftmost stack is first."""
    cells = Cells.joined([address.cell for address in addresses])
    axes = np.median([cells.across, cells.down], axis=1)
    along, below = (cells.centres @ np.linalg.inv(axes)).T
    order = along.argsort()
    stacks = []
    for members in np.split(order, np.flatnonzero(np.diff(along[order]) > 4) + 1):
        downwards = members[below[members].argsort()]
        rows = _row_numbers(np.diff(below[downwards]), 1.03 * row_height)
        if len(set(rows)) >= FEWEST_ADDRESSES:
            stacks.append({row: addresses[i] for row, i in zip(rows, downwards, strict=True)})
    return stacks


def _row_numbers(gaps: Floats, height: float) -> list[int]:
    """Number rows by their gaps. Some are missing, and perspective changes their height."""
    single = np.flatnonzero(np.abs(gaps / height - 1) < 0.4)
    heights = np.interp(np.arange(len(gaps)), single, gaps[single]) if single.size else height
    return [0, *np.cumsum(np.round(gaps / heights)).astype(int).tolist()]


def _columns(text: FoundText, stacks: list[dict[int, Address]]) -> list[Column]:
    rows = [_rows_after(stack) for stack in stacks]
    width = _width(rows[0]) if rows else 0
    if not NARROWEST <= width <= WIDEST:
        width = USUAL_WIDTH
    bases = [_address_of_row_0(stack, width) for stack in stacks]
    if len(stacks) == 1 and _width(before := _rows_before(stacks[0])) > 2:
        # The first column's addresses are outside the picture.
        width = max(width, USUAL_WIDTH)
        rows.insert(
            0, {row: {width - 1 - n: at for n, at in r.items()} for row, r in before.items()}
        )
        bases.insert(0, None)
    columns = []
    for known, base in zip(rows, bases, strict=True):
        places = {(row, n): at for row in known for n, at in known[row].items() if 0 <= n < width}
        if grid := Grid.fitted(places, text.glyphs, width):
            columns.append(_grown(text, Column(grid, range(max(known) + 1), width, base)))
    return columns


Rows = dict[int, dict[int, Floats]]
"""Where the glyphs are, by row and by number in the row."""


def _rows_after(stack: dict[int, Address]) -> Rows:
    ends = {row: at.line[at.start + len(ADDRESS) - 1 :] for row, at in stack.items()}
    return _rows_past_gap(ends)


def _rows_before(stack: dict[int, Address]) -> Rows:
    return _rows_past_gap({row: at.line[at.start :: -1] for row, at in stack.items()})


def _rows_past_gap(lines: dict[int, Line]) -> Rows:
    """The rows without their addresses. The gap after an address need not be whole cells."""
    blank = sum(np.pad(line.chance_of(" "), (0, 4))[:4] for line in lines.values())
    gap = int(np.argmax(np.asarray(blank) > len(lines) / 2))
    firsts = {}
    for row, line in lines.items():
        if (glyphs := np.flatnonzero(line.found[gap + 1 :]) + gap + 1).size:
            along = line.cells.seen_from(0, line.cells.centres[glyphs[:1]])[0, 0]
            firsts[row] = glyphs, abs(along)
    rows: Rows = {row: {} for row in lines}
    usual = np.quantile([along for _, along in firsts.values()] or [0], 0.4)
    for row, (glyphs, along) in firsts.items():
        numbers = glyphs - glyphs[0] + round(along - usual)
        rows[row] = dict(zip(numbers.tolist(), lines[row].cells.centres[glyphs], strict=True))
    return rows


def _width(rows: Rows) -> int:
    """A column's width: up to the first place that is empty in nearly every row."""
    counts = Counter(number for row in rows.values() for number in row)
    full = np.median([counts[number] for number in range(NARROWEST)])
    if counts[USUAL_WIDTH - 1] > 0.4 * full and counts[USUAL_WIDTH] < 0.6 * full:
        return USUAL_WIDTH
    width = 1
    while counts[width] > max(1, 0.4 * counts[width - 1]):
        width += 1
    return width


def _address_of_row_0(stack: dict[int, Address], width: int) -> int | None:
    """The first row's address, or None unless addresses count cells as the games' do."""
    votes = Counter(at.value - row * width for row, at in stack.items() if at.value is not None)
    return next((base for base, n in votes.most_common(1) if n > max(2, len(stack) / 4)), None)


def _grown(text: FoundText, column: Column) -> Column:
    """The column with those rows below and above whose addresses could not be read."""
    for upwards in (False, True):
        while (room := MOST_ROWS - len(column.rows)) > 0:
            rows = column.rows
            steps = range(1, min(room, LONGEST_LEAP) + 1)
            beyond = (rows.start - n if upwards else rows[-1] + n for n in steps)
            row = next((r for r in beyond if _is_dump_row(text, column, range(r, r + 1))), None)
            if row is None:
                break
            rows = range(min(row, rows.start), max(row + 1, rows.stop))
            grid = column.grid.refitted(text.glyphs, rows, range(column.width))
            column = replace(column, grid=grid, rows=rows)
    return column


def _is_dump_row(text: FoundText, column: Column, row: range) -> bool:
    cells = column.cells(row)
    inside = _inside(text, cells)
    on_grid = (cells.nearest(text.glyphs) >= 0)[inside]
    if on_grid.sum() < max(3, inside.sum() / 2):
        return False
    chances = _read(text, column, row)[inside]
    # The header has spaces or small letters, which a dump has not.
    noise, prose = ((chances @ any_of(kind)).mean() for kind in (string.punctuation, PROSE))
    return bool(noise > 0.25 and prose < 0.2)


def _read(text: FoundText, column: Column, rows: range) -> Floats:
    cells = column.cells(rows, padding=1)
    chances = name_glyphs(text.picture, cells)
    chances[(chances.max(axis=1) < BLIND_GUESS) | ~_inside(text, cells)] = UNSEEN
    return chances.reshape(len(rows), column.width + 2, -1)[:, 1:-1].reshape(-1, len(CHARACTERS))


def _inside(text: FoundText, cells: Cells) -> NDArray[np.bool_]:
    reach = 0.25 * np.abs(cells.across) + 0.35 * np.abs(cells.down)
    size = text.picture.shape[::-1]
    return np.asarray(((cells.centres >= reach) & (cells.centres + reach < size)).all(axis=1))


def _has_every_row(columns: list[Column], at_edge: bool) -> bool:
    if len(columns) < 2 or len({len(column.rows) for column in columns}) > 1:
        return False
    first, second = columns[:2]
    rows = len(first.rows)
    if first.address_of_row_0 is not None and second.address_of_row_0 is not None:
        apart = second.address_of_row_0 - first.address_of_row_0
        expected = apart / first.width + second.rows.start - first.rows.start
        if expected == rows or expected in (FEWEST_ROWS, MOST_ROWS):
            return expected <= rows
    return rows >= (MOST_ROWS if at_edge else FEWEST_ROWS)
