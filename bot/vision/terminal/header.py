"""The attempts left, from `3 ATTEMPT(S) LEFT: ■ ■ ■` or `Attempts Remaining: ■ ■ ■`."""

import re
from itertools import product

import numpy as np

from bot.vision.arrays import Grey
from bot.vision.terminal.glyphs import CELL_HEIGHT, CELL_WIDTH, Cells, cut_out
from bot.vision.terminal.lines import Line, clear_number

COUNTS = range(10)
ROOM_FOR_BLOCKS = 16
MIDDLE = slice(CELL_HEIGHT // 2 - 2, CELL_HEIGHT // 2 + 3)
BLOCK = f"1{{{CELL_WIDTH // 2 - 1},{2 * CELL_WIDTH}}}"
"""Of a row of pixels, in which 1 is solid ink."""


def read_attempts(picture: Grey, lines: list[Line]) -> int | None:
    for line, word in product(lines, (" left:", " remaining:")):
        start, at = line.find("attempt"), line.find(word)
        if start is None or at is None:
            continue
        end = at + len(word)
        before = clear_number([line.chance_at(start - 2, f"{n} ") for n in COUNTS], least=0.3)
        after = clear_number([line.chance_at(end, f" {n}  ") for n in COUNTS], least=0.3)
        blocks = _blocks(picture, line[start:], end - start)
        return next((n for n in (before, after, blocks) if n is not None), None)
    return None


def _blocks(picture: Grey, line: Line, label: int) -> int | None:
    """How many blocks follow a label, by the pixels: the finder takes them for wide glyphs."""
    numbers = np.arange(label + ROOM_FOR_BLOCKS)
    known = numbers.clip(0, len(line) - 1)
    cells = line.cells[known]
    centres = cells.centres + (numbers - known)[:, None] * cells.across
    down = np.broadcast_to(cells.down[:label].mean(axis=0), centres.shape)
    strip = cut_out(picture, Cells(centres, np.gradient(centres, axis=0), down))

    text, rest = np.split(strip, [label * CELL_WIDTH], axis=1)
    dark, usual, light = np.quantile(text[:, -6 * CELL_WIDTH :], [0.03, 0.4, 0.97])
    ground, ink = (dark, light) if light - usual > usual - dark else (light, dark)
    solid = ((rest[MIDDLE] - ground) / (ink - ground + 1e-3)).min(axis=0) > 0.7
    row = "".join(map(str, solid.astype(int)))
    gap = 5 * CELL_WIDTH // 2
    blocks = re.match(f"0{{,{gap}}}({BLOCK}0{{1,{gap}}})+(?<=0{{{gap}}})", row)
    return len(re.findall("1+", blocks[0])) if blocks else None
