"""Sorting a board's rows into those that are scored, typed and still empty."""

from dataclasses import dataclass, replace

import numpy as np

from bot.vision.arrays import Floats
from bot.vision.tiles.boards import SeenBoard, is_played
from bot.vision.tiles.cells import CellRow
from bot.vision.tiles.colours import SAME, clusters, colour_name, distance
from bot.vision.tiles.palette import Palette

LEAST_OUTLINE = 8
PAINT = 42
"""How far paint is from an empty tile's colour. The highlight of the row in play is nearer."""


@dataclass(frozen=True)
class SortedRows:
    """One board's rows."""

    scored: list[CellRow]
    typed: CellRow | None
    empty: list[CellRow]
    last_may_be_typed: bool = False
    """Whether the last scored row would look the same if it had only been typed."""

    @property
    def unplayed(self) -> Floats | None:
        """The colour of an empty tile, if one is in view."""
        return np.median(self.empty[-1].fills, axis=0) if self.empty else None


def sort_rows(board: SeenBoard) -> SortedRows:
    """Sort a board's rows. One that is damaged counts as scored, so that it is not lost."""
    rows = [*board.rows]
    while board.played and not (is_played(rows[0]) or _is_damaged(rows[0], board)):
        del rows[0]
    count = max((at + 1 for at, row in enumerate(rows) if is_played(row)), default=0)
    while (
        0 < count < len(rows) and _is_damaged(rows[count], board) and not _is_won(rows[count - 1])
    ):
        count += 1
    if count and _is_unfinished(rows[count - 1], rows[count:]):
        count -= 1
    scored, rest = rows[:count], rows[count:]
    if rest and rest[0].lettered[0] and not (scored and _is_won(scored[-1])):
        return SortedRows(scored, rest[0], rest[1:])
    typed = _is_typed(scored[:-1], scored[-1], rest) if scored else False
    if typed:
        return SortedRows(scored[:-1], scored[-1], rest)
    return SortedRows(scored, None, rest, last_may_be_typed=typed is None)


def without_headings(boards: list[SortedRows]) -> list[SortedRows]:
    """Drop a letterless first row that stands above the next board's, as Dordle's buttons do."""
    starts = [board.scored[0].y for board in boards if board.scored]

    def has_heading(rows: list[CellRow]) -> bool:
        if len(rows) < 2 or rows[0].lettered.all():
            return False
        return any(abs(y - rows[1].y) < (rows[1].y - rows[0].y) / 4 for y in starts)

    return [replace(b, scored=b.scored[1:]) if has_heading(b.scored) else b for b in boards]


def palette_of(rows: list[CellRow]) -> Palette:
    """The palette of the cells of some rows that are in the plainest view."""
    cells = [cell for row in rows for cell in row.cells]
    lettered = np.concatenate([row.lettered for row in rows])
    uncovered = ~np.concatenate([row.covered for row in rows])
    rims, fills = np.array([cell.rim for cell in cells]), np.vstack([row.fills for row in rows])
    even = (distance(rims, fills[:, None]) < SAME).mean(axis=1) > 0.8
    scoring = np.array([colour_name(cell.fill) in ("green", "yellow") for cell in cells])
    plain = uncovered & (lettered | (even & (scoring | (lettered.mean() < 0.5))))
    return Palette.of([cells[at] for at in np.flatnonzero(plain)] or cells)


def _is_won(row: CellRow) -> bool:
    return all(colour_name(fill) == "green" for fill in row.fills)


def _is_damaged(row: CellRow, board: SeenBoard) -> bool:
    """Whether a row with few clear letters was played all the same."""
    if (row.lettered | row.covered).mean() >= 0.8 or _is_won(row):
        return True
    last = board.rows[-1]
    unplayed = np.median(last.fills, axis=0) if not is_played(last) else row.ground
    if _is_painted(row, board, unplayed):
        return True
    if row is last and len(clusters(row.fills)) == 1 and not row.inked.all():
        return False
    rims = np.array([cell.rim for cell in row.cells])
    for fill in clusters(np.vstack([each.fills for each in board.played])):
        shown = (distance(rims, fill) < SAME / 2).mean(axis=1) > 0.25
        enough = shown.mean() >= 0.4 if colour_name(fill) == "grey" else shown.any()
        if enough and distance(fill, unplayed) > SAME:
            return True
    return False


def _is_painted(row: CellRow, board: SeenBoard, unplayed: Floats) -> bool:
    """Whether a row is under paint, which fills its gaps or is far from an empty tile's colour."""
    neighbour = min(board.played, key=lambda each: abs(each.y - row.y))
    fill = np.median(row.fills, axis=0)
    strange = float(min(distance(fill, unplayed), distance(fill, neighbour.ground)))
    gapless = row.outline < LEAST_OUTLINE < neighbour.outline
    return board.grid.tiled and strange > (2 * SAME if gapless or row.y < neighbour.y else PAINT)


def _is_unfinished(row: CellRow, following: list[CellRow]) -> bool:
    """Whether a row has plain gaps for letters, as one that is being typed has."""
    gaps = ~(row.inked | row.covered)
    names = np.array([colour_name(fill) for fill in row.fills])
    if not (gaps.any() and row.lettered.any()) or set(names[gaps]) & {"green", "yellow"}:
        return False
    if set(names[~gaps]) & {"green", "yellow"}:  # Some games fill in the known letters for you.
        empty = following[0].fills[gaps] if following else row.ground
        return bool(gaps.sum() > 1 and distance(row.fills[gaps], empty).max() < SAME)
    return bool(gaps.sum() > 1 or (gaps[-1] and len(set(names[~gaps])) == 1))


def _is_typed(earlier: list[CellRow], last: CellRow, empty: list[CellRow]) -> bool | None:
    """Whether a full last row is only typed, or None if the picture cannot tell."""
    palette = palette_of([*earlier, last])
    numbers = {palette.number(cell) for cell in last.cells} - {None}
    if len(numbers) != 1 or (number := numbers.pop()) is None:
        return False
    before = {palette.number(cell) for row in earlier for cell in row.cells}
    greys = {at for at, colour in enumerate(palette.colours) if colour_name(colour) == "grey"}
    if palette.of_ink:
        return number in greys and (True if number not in before and len(before) > 1 else None)
    fill = palette.colours[number]
    like_empty = any(distance(row.fills, fill).min() < SAME / 2 for row in empty)
    like_ground = bool(distance(last.ground, fill) < SAME / 2) and number in greys
    bare = like_ground and last.outline < LEAST_OUTLINE and not empty
    if number in before:
        return None if (like_empty or like_ground) and not bare else False
    if not (number in greys or like_empty):
        return False
    if before & greys or len(before) > 2:
        return True
    if (like_empty or like_ground) and not bare:
        return True if empty and last.outline > 1.25 * empty[-1].outline + LEAST_OUTLINE else None
    return False
