"""The steps from a picture to a reading of its tiles."""

import math
from dataclasses import replace

import cv2
import numpy as np

from bot.vision.arrays import Coloured
from bot.vision.offering import other_readings
from bot.vision.spelling import lexicon
from bot.vision.tiles.boards import SeenBoard, find_boards
from bot.vision.tiles.cells import CellRow
from bot.vision.tiles.grids import find_grids
from bot.vision.tiles.languages import choose_language, pooled, weigh_letters
from bot.vision.tiles.palette import Palette
from bot.vision.tiles.reading import RowDoubt, TileReading, TileRow, UnreadRow
from bot.vision.tiles.rows import SortedRows, palette_of, sort_rows, without_headings
from bot.vision.tiles.rules import fit, is_possible
from bot.vision.tiles.settling import SettledRow, WeighedRow, settle
from bot.vision.tiles.shapes import find_shapes
from bot.words import Language

QUICK_PIXELS, CLOSE_PIXELS = 900_000, 6_000_000
"""The most pixels in which grids are sought, at a first look and at a closer one."""
SMALL_TILE = 20
"""The height in pixels below which some tiles may have been missed."""
SWAP = str.maketrans("GY", "YG")


def look_for_boards(picture: Coloured, closely: bool = False) -> list[SeenBoard]:
    """The boards in a picture. Only a large picture with small tiles needs a close look."""
    height, width = picture.shape[:2]
    quick, close = (math.ceil((height * width / n) ** 0.5) for n in (QUICK_PIXELS, CLOSE_PIXELS))
    by = close if closely else quick
    if min(height, width) < 12 * by or (closely and close == quick):
        return []
    whole = picture[: height // by * by, : width // by * by]
    shapes = find_shapes(
        cv2.resize(whole, None, fx=1 / by, fy=1 / by, interpolation=cv2.INTER_AREA)
    )
    grids = [grid.scaled(by) for grid in find_grids(shapes)]
    boards = find_boards(picture, grids, len(shapes.letters))
    if boards and not closely and boards[0].grid.height < SMALL_TILE * by:
        return look_for_boards(picture, closely=True) or boards
    return boards


def read_boards(seen: list[SeenBoard], given: str | None, prefer: str | None) -> TileReading:
    """The words and marks of some boards, in the given language or the one that fits."""
    length = max(seen, key=lambda board: board.prominence).length
    boards = without_headings([sort_rows(board) for board in seen if board.length == length])
    longest = max(boards, key=lambda board: len(board.scored))
    language = choose_language(longest.scored, given, prefer)
    reading = TileReading(
        boards=((),) * len(boards),
        length=length,
        language=language.code,
        typed=tuple(dict.fromkeys(_typed(each.typed, language) for each in boards if each.typed)),
        empty_rows=min(len(board.empty) + bool(board.typed) for board in boards),
    )
    if longest.scored:
        reading = _with_rows(reading, boards, language)
    for board in seen:
        if board.length != length:
            lost = UnreadRow(len(reading.boards), 0, "?" * length, "?" * length)
            unread = reading.unread + (lost,) * len(board.played)
            reading = replace(reading, boards=(*reading.boards, ()), unread=unread)
    return reading


def _typed(row: CellRow, language: Language) -> str:
    """The letters of a row that is being typed, up to its first gap."""
    numbers = weigh_letters([row], language)[0].argmax(axis=1)
    return "".join(language.letters[n] for n in numbers[np.logical_and.accumulate(row.inked)])


def _with_rows(reading: TileReading, boards: list[SortedRows], language: Language) -> TileReading:
    """Add the scored rows to a reading, with their doubts."""
    words = lexicon(language, reading.length)
    evidence = pooled([weigh_letters(b.scored, language) if b.scored else [] for b in boards])
    weighed = [[WeighedRow(row, words) for row in board] for board in evidence]
    palette = palette_of([row for board in boards for row in board.scored])
    colours = [[_colours(row, palette) for row in board.scored] for board in boards]

    def marked(board: int, meaning: str) -> list[TileRow]:
        table = str.maketrans("".join(map(str, range(len(meaning)))), meaning)
        rows = zip(weighed[board], colours[board], strict=True)
        return [TileRow(row.letters, numbers.translate(table)) for row, numbers in rows]

    meaning, *rivals = palette.meanings(
        next((board.unplayed for board in boards if board.empty), None),
        lambda meaning: sum(fit(marked(at, meaning), words) for at in range(len(boards))),
    )
    swapped = rivals == [meaning.translate(SWAP)]
    reading = replace(reading, boards=(), colours_doubtful=swapped)
    most = max(len(board.scored) for board in boards)
    longest = [at for at, board in enumerate(boards) if len(board.scored) == most]
    maybe_typed = all(boards[at].last_may_be_typed for at in longest)
    scored = [marked(at, meaning) for at in range(len(boards))]
    if maybe_typed and any(is_possible(rows[:-1]) and not is_possible(rows) for rows in scored):
        typed = _typed(boards[longest[0]].scored[-1], language)
        reading = replace(reading, typed=(typed,), empty_rows=reading.empty_rows + 1)
        scored = [rows[: most - 1] for rows in scored]
    for at, rows in enumerate(scored):
        open_ended = maybe_typed and len(rows) == most
        settled = settle(weighed[at][: len(rows)], [row.marks for row in rows])
        if rivals and not swapped:
            settled = [*map(_with_rival, settled, marked(at, rivals[0]))]
        reading = _with_board(reading, rows, settled, open_ended, language)
    return reading


def _colours(row: CellRow, palette: Palette) -> str:
    """A digit for the colour of each cell, or a ? where it has none of the palette's."""
    return "".join("?" if n is None else str(n) for n in map(palette.number, row.cells))


def _with_rival(row: SettledRow, rival: TileRow) -> SettledRow:
    """Doubt a row whose marks would differ if a colour had its other likely meaning."""
    if not row.readings or "?" in rival.marks or rival.marks == row.readings[0].marks:
        return row
    best, *others = row.readings
    return SettledRow((best, TileRow(best.word, rival.marks), *others))


def _with_board(
    reading: TileReading,
    seen: list[TileRow],
    settled: list[SettledRow],
    open_ended: bool,
    language: Language,
) -> TileReading:
    """Add one board to a reading. If it is open-ended, its last row may only have been typed."""
    board, doubts, unread = len(reading.boards), [*reading.doubtful], [*reading.unread]
    rows: list[TileRow] = []
    for as_seen, row in zip(seen, settled, strict=True):
        if not row.readings:
            unread.append(UnreadRow(board, len(rows), *as_seen))
            continue
        best, *rest = row.readings
        unscored = open_ended and row is settled[-1]
        if unscored or not row.sure:
            allowed = {best.word, *other_readings([each.word for each in rest], language)}
            others = tuple(each for each in rest if each.word in allowed)[:3]
            doubts.append(RowDoubt(board, len(rows), others, unscored))
        rows.append(best)
    boards = (*reading.boards, tuple(rows))
    return replace(reading, boards=boards, doubtful=tuple(doubts), unread=tuple(unread))
