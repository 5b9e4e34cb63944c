"""Telling a row of a keyboard from a guess."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bot.vision.tiles.cells import CellRow
from bot.vision.tiles.letters import SHAPES, parts
from bot.words import LANGUAGES, LENGTHS

LAYOUTS = (
    "QWERTYUIOP ASDFGHJKL ZXCVBNM",
    "QWERTZUIOP YXCVBNM",
    "AZERTYUIOP QSDFGHJKLM WXCVBN",
    "ERTYUIOPĞÜ ASDFGHJKLŞİ ZCVBNMÖÇ",
    "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮ",
    "ЯВЕРТЪУИОПШЩ АСДФГХЙКЛ ЗЬЦЖБНМ",
    "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",
)
KEY_ROWS = {*" ".join(LAYOUTS).split(), *(each.letters for each in LANGUAGES.values())}
NUMBERS = {shape: number for number, shape in enumerate(SHAPES)}
KEYS = np.array(
    [
        NUMBERS.get(parts(key)[0], -1)
        for keys in KEY_ROWS
        for case in (keys, keys.lower())
        for key in case.center(len(case) + max(LENGTHS) + 1)
    ]
)
"""The shapes of every row of keys, end to end, with gaps between them."""


def matching_keys(row: CellRow) -> int:
    """How many of a row's letters stand as they do on some keyboard."""
    shapes = row.glyphs.shapes.argmax(axis=1)
    return int((sliding_window_view(KEYS, len(shapes)) == shapes).sum(axis=1).max())


def is_keys(row: CellRow) -> bool:
    """Whether a row is surely a keyboard's."""
    return matching_keys(row) >= max(5, 0.7 * row.lettered.sum())
