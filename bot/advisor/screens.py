"""Taking apart a copy of a terminal's whole screen, in which words wrap over rows and columns."""

import re
from typing import NamedTuple

ROW_WIDTH = 12
FEWEST_ROWS = 3
FEWEST_SYMBOLS = 10
"""More kinds of symbol than the punctuation of a list has."""
SHORTEST_WORD = 2
"""A lone letter among the noise is a symbol that text recognition has misread."""

ADDRESS = re.compile(
    r"(?<![A-Z0-9])(?:[0O] ?[X×] ?|(?<!\S)(?=[0-9A-F]{4} \S{12}(?!\S)))"
    r"(?=[A-FOIL]*[0-9]|[A-F]{4})([0-9A-F]{3,8}(?=:?\s)|[0-9A-FOIL]{4})(?::(?=\s))?"
)
"""`0xF4A0`, as text recognition may garble it, or `F4A0` alone before a whole row."""
MISREAD_DIGITS = str.maketrans("OIL", "011")
BARE_ROW = re.compile(rf"\s*(\S{{{ROW_WIDTH}}})(?:\s+(\S{{{ROW_WIDTH}}})(\s.*)?)?\s*")
FULL_CELL = re.compile(rf"((?:\s*\S){{{ROW_WIDTH}}})(\s*>.*|\s+\w\w.*|[\s|]*)")
NOISE = re.compile(r"[^\w\s]")


class Screen(NamedTuple):
    words: list[str]
    rest: str
    """The header, the log, and anything typed around them."""


class Cell(NamedTuple):
    """One row of one column."""

    order: int
    text: str


def read_screen(text: str) -> Screen | None:
    """Read folded text as a screen, if it is one. Its line ends may have been lost."""
    lines = text.splitlines()
    if len(ADDRESS.findall(text)) >= FEWEST_ROWS:
        cells, rest = _addressed_cells(lines)
    else:
        cells, rest = _bare_cells(lines)
        dump = "".join(cell.text for cell in cells)
        if len(cells) < FEWEST_ROWS or len(set(NOISE.findall(dump))) < FEWEST_SYMBOLS:
            return None
    dump = "".join(cell.text for cell in sorted(cells, key=lambda cell: cell.order))
    words = re.findall(f"[A-Z]{{{SHORTEST_WORD},}}", "".join(dump.split()))
    return Screen(words, "\n".join(rest))


def _addressed_cells(lines: list[str]) -> tuple[list[Cell], list[str]]:
    """Order cells by their column, which survives a misread address; on one line, by address."""
    one_line = sum(bool(ADDRESS.search(line)) for line in lines) == 1
    cells, rest = [], []
    for line in lines:
        before, *pieces = ADDRESS.split(line)
        rest.append(before)
        for column, (address, after) in enumerate(zip(pieces[::2], pieces[1::2], strict=True)):
            text, log = _split_log(after)
            order = int(address.translate(MISREAD_DIGITS), 16) if one_line else column
            cells.append(Cell(order, text))
            rest.append(log)
    return cells, rest


def _split_log(after: str) -> tuple[str, str]:
    """Part a cell from the log at its right: after a full row, or else at the log's prompt."""
    if full := FULL_CELL.fullmatch(after):
        return full[1], full[2]
    if after.strip().isalpha():  # Notes of an address and its word: nothing runs on.
        return f".{after}.", ""
    text, prompt, log = after.strip().rpartition(" >")
    return (text, prompt + log) if prompt else (after, "")


def _bare_cells(lines: list[str]) -> tuple[list[Cell], list[str]]:
    """The cells of a screen that was copied without its addresses."""
    cells, rest = [], []
    for line in lines:
        if row := BARE_ROW.fullmatch(line):
            cells += [Cell(column, text) for column, text in enumerate(row.group(1, 2)) if text]
        rest.append(row[3] or "" if row else line)
    return cells, rest
