"""Choosing the game's boards among a picture's grids, which include its keyboard and its title."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from bot.vision.arrays import Coloured
from bot.vision.tiles.cells import CellRow, read_cells
from bot.vision.tiles.colours import clusters, colour_name
from bot.vision.tiles.grids import TileGrid
from bot.vision.tiles.keyboards import is_keys, matching_keys
from bot.vision.tiles.letters import NO_LETTER, SHAPES

LIKE_DIGITS = {NO_LETTER, *"OIilıЗЭбbδΘθBgq"}  # noqa: RUF001
MOST_CELLS = 2500
"""How many cells of a picture are looked into. Sixteen boards of 21 rows have 1,680."""


@dataclass(frozen=True)
class SeenBoard:
    """Neighbouring rows of a grid: the played ones, and then any that are not yet."""

    grid: TileGrid
    rows: list[CellRow]

    @cached_property
    def played(self) -> list[CellRow]:
        """The rows that plainly hold a guess."""
        return [row for row in self.rows if is_played(row)]

    @property
    def length(self) -> int:
        """How many letters a word has."""
        return len(self.grid.xs)

    @property
    def prominence(self) -> float:
        """How much of the picture it takes."""
        return len(self.rows) * self.grid.row_prominence

    def is_unmistakable(self, picture: Coloured) -> bool:
        """Whether it is so plainly a game that the picture need not be searched for a terminal."""
        if self.grid.tiled and len(self.rows) >= 5:
            return True
        names = {colour_name(fill) for row in self.played for fill in row.fills}
        large = self.prominence > 0.03 * picture.shape[0] * picture.shape[1]
        return names != {"grey"} and bool(names) and (self.grid.tiled or large)

    def overlaps(self, other: "SeenBoard") -> bool:
        """Whether the two share a part of the picture."""
        across, down = 0.6 * self.grid.width, 0.6 * self.grid.height
        return bool(
            self.grid.xs[0] - across < other.grid.xs[-1]
            and other.grid.xs[0] - across < self.grid.xs[-1]
            and self.rows[0].y - down < other.rows[-1].y
            and other.rows[0].y - down < self.rows[-1].y
        )


def is_played(row: CellRow) -> bool:
    """Whether most of a row has letters, seen or covered, or its tiles are of several colours."""
    if row.lettered.mean() > 0.5:
        return True
    if row.lettered.sum() > 1 and row.covered.any() and (row.lettered | row.covered).mean() >= 0.8:
        return True
    names = [colour_name(fill) for fill in row.fills[~row.covered]]
    return len(set(names)) > 1 and "green" in names


def find_boards(picture: Coloured, grids: list[TileGrid], loose_letters: int) -> list[SeenBoard]:
    """The most prominent board and those with tiles of its size, in reading order.

    `loose_letters` is how many marks stand alone in the whole picture.
    """
    read: list[tuple[TileGrid, list[CellRow]]] = []
    keys: list[tuple[TileGrid, float]] = []

    def games() -> list[SeenBoard]:
        return [
            board
            for grid, rows in read
            for board in _parted(grid, [row for row in rows if not _among_keys(grid, row, keys)])
            if _is_game(board, bool(keys), loose_letters)
        ]

    main, cells = None, 0
    for grid in sorted(grids, key=lambda grid: -len(grid.ys) * grid.row_prominence):
        outdone = main and main.prominence >= len(grid.ys) * grid.row_prominence
        if main and outdone and abs(grid.pitch / main.grid.pitch - 1) > 0.1:
            continue
        if (cells := cells + len(grid.xs) * len(grid.ys)) > MOST_CELLS:
            break
        if _has_numbers(rows := read_cells(picture, grid)):
            continue
        read.append((grid, rows))
        keys += [(grid, row.y) for row in rows if is_keys(row)]
        main = main or max(games(), key=lambda board: board.prominence, default=None)

    boards: list[SeenBoard] = []
    for board in sorted(games(), key=lambda board: -board.prominence):
        if not boards or (_belongs_with(boards[0], board) and not any(map(board.overlaps, boards))):
            boards.append(board)
    tops = [board.rows[0].y for board in boards]

    def place(board: SeenBoard) -> tuple[float, float]:
        level = min(top for top in tops if abs(top - board.rows[0].y) < 2 * board.grid.height)
        return level, board.grid.xs[0]

    return sorted(boards, key=place)


def _has_numbers(rows: list[CellRow]) -> bool:
    """Whether a grid has digits where a Wordle has letters, as Mastermind's and a calendar do."""
    shapes = [
        SHAPES[number]
        for row in rows
        if row.inked.mean() > 0.7
        for number, cell in zip(row.glyphs.shapes.argmax(axis=1), row.cells, strict=True)
        if cell.box and not (cell.crossed or cell.covered > 0.15)
    ]
    like_digits = sum(shape in LIKE_DIGITS for shape in shapes)
    return like_digits > 0.8 * len(shapes) and shapes.count(NO_LETTER) > 0.15 * len(shapes)


def _among_keys(grid: TileGrid, row: CellRow, keys: list[tuple[TileGrid, float]]) -> bool:
    """Whether a row is beside a row of keys, just below it, or above it and much like keys."""
    above = 1.5 if keys and matching_keys(row) >= max(3, 0.6 * len(row.cells)) else 0.5
    return any(
        -above * other.height < row.y - y < 2.8 * other.height
        and grid.xs[0] < other.xs[-1] + 1.5 * other.pitch
        and grid.xs[-1] > other.xs[0] - 1.5 * other.pitch
        for other, y in keys
    )


def _parted(grid: TileGrid, rows: list[CellRow]) -> Iterator[SeenBoard]:
    """A grid's boards. A new one starts with a guess after a gap, or after unplayed rows."""
    if not rows:
        return
    played = [is_played(row) for row in rows]
    steps = np.diff([row.y for row in rows])
    between_guesses = steps[np.logical_and(played[1:], played[:-1])]
    usual = np.median(between_guesses if len(between_guesses) > 1 else [*steps, grid.height])
    usual = max(usual, np.median(steps)) if len(steps) else usual
    starts = [
        at
        for at in range(1, len(rows))
        if played[at] and (steps[at - 1] > 1.2 * usual or not any(played[max(0, at - 2) : at]))
        if at > 1 or steps[0] > 1.2 * usual
    ]
    for start, end in pairwise([0, *starts, len(rows)]):
        yield SeenBoard(grid, rows[start:end])


def _is_game(board: SeenBoard, has_keyboard: bool, loose_letters: int) -> bool:
    """Whether some rows look like a game's, and not like a heading, a table or a row of icons."""
    played, tiled = board.played, board.grid.tiled
    if not played:
        started = board.rows[0].lettered[0] and not any(row.inked.any() for row in board.rows[1:])
        return tiled and len(board.rows) >= 4 and (has_keyboard or bool(started))
    lettered = np.concatenate([row.lettered for row in played])
    fills = clusters(np.vstack([row.fills for row in played]))
    names = set(map(colour_name, fills))
    if lettered.mean() < 0.7:
        coloured = "green" in names and 1 < len(fills) <= 5 and len(played) > 1
        return tiled and (coloured or (len(board.rows) >= 4 and bool(lettered.mean() >= 0.4)))
    if tiled or (len(fills) > 1 and names != {"grey"} and lettered.mean() > 0.85):
        return True
    inks = clusters(np.array([cell.ink for row in played for cell in row.cells]), 30)
    coloured = len(inks) > 1 and "green" in map(colour_name, inks) and len(played) > 1
    return bool(lettered.all() and (coloured or len(lettered) >= 0.7 * loose_letters))


def _belongs_with(main: SeenBoard, other: SeenBoard) -> bool:
    """Whether a board is another of the same game."""
    alike = abs(other.grid.pitch / main.grid.pitch - 1) < 0.06
    level = abs(other.rows[0].y - main.rows[0].y) < main.grid.height / 2
    if not other.played:
        return alike and other.length == main.length and not main.played
    plain = len(other.rows) >= 4 or bool(np.mean([row.lettered for row in other.played]) > 0.8)
    return alike and (level or (other.length == main.length and plain))
