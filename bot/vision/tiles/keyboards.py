"""Telling a row of a keyboard from a guess."""

from itertools import groupby, pairwise

from bot.vision.tiles.cells import CellRow
from bot.vision.tiles.letters import SHAPES, parts
from bot.words import LANGUAGES

LAYOUTS = (
    "QWERTYUIOP ASDFGHJKL ZXCVBNM",
    "QWERTZUIOP YXCVBNM",
    "AZERTYUIOP QSDFGHJKLM WXCVBN",
    "ERTYUIOPĞÜ ASDFGHJKLŞİ ZCVBNMÖÇ",
    "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮ",  # noqa: RUF001
    "ЯВЕРТЪУИОПШЩ АСДФГХЙКЛ ЗЬЦЖБНМ",
    "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",  # noqa: RUF001
)
KEY_ROWS = {*" ".join(LAYOUTS).split(), *(each.letters for each in LANGUAGES.values())}
NEIGHBOURS = [
    {pair for case in (keys, keys.lower()) for pair in pairwise(parts(key)[0] for key in case)}
    for keys in KEY_ROWS
]
"""For each row of keys, the pairs of shapes that stand side by side."""


def is_keys(row: CellRow) -> bool:
    """Whether a row has five neighbouring keys in order."""
    shapes = [SHAPES[number] for number in row.glyphs.shapes.argmax(axis=1)]
    for neighbours in NEIGHBOURS:
        joined = [pair in neighbours for pair in pairwise(shapes)]
        longest = max((len([*run]) for key, run in groupby(joined) if key), default=0)
        if longest >= 4:
            return True
    return False
