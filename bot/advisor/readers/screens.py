"""Taking apart a copy of a terminal's whole screen, in which words wrap over rows and columns."""

import re
from collections import Counter
from itertools import pairwise
from statistics import mode
from string import hexdigits
from typing import NamedTuple

from bot.advisor.readers.report import ReadingReport
from bot.text import Text, plural

ROW_WIDTH = 12
FEWEST_ROWS = 3
FEWEST_SYMBOLS = 10
"""More kinds of symbol than the punctuation of a list has."""

ROW = rf"\S{{{ROW_WIDTH}}}(?!\S)"
ADDRESS = re.compile(
    r"((?:0X|(?<!\w)(?:[0O] ?|[0-9])[X×] ?)(?=[A-FOIL]*[0-9]|[A-F]{4})"
    r"(?:[0-9A-Z]{3,5}(?=:?\s)|[0-9A-FOIL]{4})"
    rf"|(?<!\S)(?:(?=\w{{0,6}}[0-9×])[\w×]{{4,7}}|[A-F]{{4}})(?=\s{ROW}))(?::(?=\s))?"
)
"""`0xF4A0`, as text recognition may garble it, or anything like it before a whole row."""
SPLIT_ADDRESS = re.compile(rf"0X(?:\s?[0-9A-F]){{4}}(?= {ROW})")
LOST_ADDRESS = re.compile(
    rf"^ *(?={ROW} +0X\w{{4}} )|(?<=0X\w{{4}} \S{{12}}) +(?!>\w|\w+ )(?={ROW})", re.M
)
"""Where a row stands beside another, with no address of its own."""
MISREAD_DIGITS = str.maketrans("OIL", "011")
FULL_CELL = re.compile(rf"((?:\s*\S){{{ROW_WIDTH}}})(?=\s*>|\s+\w\w|\s+{ROW}|[ \t|]*$)", re.M)
BARE_ROW = re.compile(rf"\s*({ROW})(?:\s+({ROW})(.*))?\s*")
NOISE = re.compile(r"[^\w\s]")


class ScreenText(NamedTuple):
    """A copy of a screen, taken apart."""

    dump: str
    """Its rows, joined in order."""
    rest: str
    """The header, the log and any other text."""
    whole: bool
    """Whether no row is missing or cut short."""


def read_screen(text: str, report: ReadingReport) -> ScreenText | None:
    """The parts of a screen, if folded text is one."""
    text = SPLIT_ADDRESS.sub(lambda typed: "".join(typed[0].split()), text)
    text = LOST_ADDRESS.sub(" 0X0000 ", text)
    before, *pieces = ADDRESS.split(text)
    if len(pieces) < 2 * FEWEST_ROWS:
        return _without_addresses(text)
    addresses, cells, rest = pieces[::2], list[str](), [before]
    for count, after in enumerate(pieces[1::2], 1):
        # Text recognition may give a run of addresses first, and then their rows.
        while len(cells) < count and (after.strip() or count == len(addresses)):
            cell, after = _split_cell(after)
            cells.append(cell)
        rest.append(after)
    per_line = _addresses_per_line(pieces[1::2])
    places, step = _places(addresses, side_by_side=per_line == 2)
    rows = sorted(zip(places, addresses, cells, strict=True))
    width = mode(map(len, cells))
    faults: list[Text] = []
    for _, address, cell in rows:
        if abs(len(cell) - width) > 1:
            faults.append(
                plural(
                    "Row {address} has {count} character, not {width}.",
                    "Row {address} has {count} characters, not {width}.",
                    len(cell),
                    address=address.replace("X", "x"),
                    width=width,
                )
            )
    for (place, address, _), (following, _, _) in pairwise(rows):
        if step and following - place in range(2 * step, len(rows) * step, step):
            faults.append(
                Text("A row is missing after {address}.", address=address.replace("X", "x"))
            )
    report.remarks += faults
    unpaired = per_line == 2 and len(rows) % 2
    dump = "".join(cell for _, _, cell in rows)
    return ScreenText(dump, "\n".join(rest), whole=not faults and not unpaired)


def _addresses_per_line(between: list[str]) -> int:
    """The commonest number of addresses on a line, from the text that follows each."""
    counts = [0]
    for after in between:
        counts[-1] += 1
        if "\n" in after:
            counts.append(0)
    return mode(filter(None, counts))


def _split_cell(after: str) -> tuple[str, str]:
    """Part a row from what follows it: after its full width, or else at the log's prompt."""
    line, _, below = after.strip().partition("\n")
    if line.isalpha() and len(line) != ROW_WIDTH and not NOISE.search(below[:ROW_WIDTH]):
        return f".{line}.", below  # Notes of an address and its word: nothing runs on.
    if full := FULL_CELL.match(after):
        return "".join(full[1].split()), after[full.end() :]
    cell, prompt, log = line.rpartition(" >") if " >" in line else (line, "", "")
    return "".join(cell.split()), f"{prompt}{log}\n{below}"


def _places(addresses: list[str], side_by_side: bool) -> tuple[list[int], int]:
    """Each row's true address, and the step from one to the next if they have one.

    An address is believed if one near it in the text is a step or two away. Any other follows on
    from the row above it.
    """
    digits = [address[-4:].translate(MISREAD_DIGITS) for address in addresses]
    read = [-1 if each.strip(hexdigits) else int(each, 16) for each in digits]
    rises = [Counter(b - a for a, b in zip(read, read[n:], strict=False) if b > a) for n in (1, 2)]
    step, count = max((rises[0] + rises[1]).items(), key=lambda rise: rise[1], default=(0, 0))
    step *= 3 * count > len(read)
    columns = 2 if rises[1][step] > rises[0][step] or (side_by_side and not step) else 1

    def believed(at: int) -> bool:
        own, near = read[at], read[max(at - 3, 0) : at + 4]
        neighbours = {own - 2 * step, own - step, own + step, own + 2 * step}
        return step > 0 and read.count(own) == 1 and not neighbours.isdisjoint(near)

    places: list[int] = []
    for at, address in enumerate(read):
        if believed(at):
            places.append(address)
        elif at >= columns:
            places.append(places[at - columns] + (step or 1))
        else:
            below = filter(believed, range(at, len(read), columns))
            places.append(next((read[n] - step * (n // columns) for n in below), at * 0x10000))
    return places, step


def _without_addresses(text: str) -> ScreenText | None:
    """The parts of a screen that was copied without its addresses, if the text is one."""
    rows = [(BARE_ROW.fullmatch(line), line) for line in text.splitlines()]
    dump = "".join(row[column] or "" for column in (1, 2) for row, _ in rows if row)
    if len(dump) < FEWEST_ROWS * ROW_WIDTH or len(set(NOISE.findall(dump))) < FEWEST_SYMBOLS:
        return None
    rest = "\n".join(row[3] or "" if row else line for row, line in rows)
    return ScreenText(dump, rest, whole=True)
