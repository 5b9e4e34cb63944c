"""Guesses under the colours rule. Each mark has its own shape, so hue is never the only sign."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.art.canvas import BACKGROUND, DIM, to_png, with_palette
from bot.art.font import font
from bot.engine.rules.colours import ABSENT, ELSEWHERE, PLACED

CELL = 64
MARGIN = 12
FEWEST_COLUMNS = 9
"""Discord stretches a picture to the message's width, so a short word is padded out."""
SMOOTHING = 2
FACE = 24 * 2
"""Terminus is sharp at multiples of 24."""

SHAPES = {PLACED: ("#1f8a3d", 6), ELSEWHERE: ("#ffd83d", CELL // 2)}
"""The fill and the corner's radius. An absent letter stands bare."""
INKS = {PLACED: "#ffffff", ELSEWHERE: "#000000", ABSENT: DIM}


def draw_tiles(rows: Sequence[tuple[str, str]]) -> bytes:
    """One row for each word and its marks."""
    length = len(rows[0][0])
    width = max(length, FEWEST_COLUMNS) * CELL + 2 * MARGIN
    image = _tile(" ", ABSENT).resize((width, len(rows) * CELL + 2 * MARGIN))
    left = (width - length * CELL) // 2
    for row, (word, marks) in enumerate(rows):
        for column, (letter, mark) in enumerate(zip(word, marks, strict=True)):
            image.paste(_tile(letter, mark), (left + column * CELL, MARGIN + row * CELL))
    return to_png(image)


@lru_cache(maxsize=512)
def _tile(letter: str, mark: str) -> Image.Image:
    """A tile in the palette that all share. Choosing one for each board took most of its time."""
    return _drawn(letter, mark).quantize(palette=_samples(), dither=Image.Dither.NONE)


@cache
def _samples() -> Image.Image:
    """A tile of each mark, whose palette serves for any letter."""
    image = Image.new("RGB", (CELL * len(INKS), CELL))
    for column, mark in enumerate(INKS):
        image.paste(_drawn("Q", mark), (column * CELL, 0))
    return with_palette(image)


def _drawn(letter: str, mark: str) -> Image.Image:
    size, gap = CELL * SMOOTHING, 2 * SMOOTHING
    image = Image.new("RGB", (size, size), BACKGROUND)
    draw = ImageDraw.Draw(image)
    if mark in SHAPES:
        fill, corner = SHAPES[mark]
        draw.rounded_rectangle((gap, gap, size - gap, size - gap), corner * SMOOTHING, fill)
    face = font(FACE * SMOOTHING)
    # Bold sideways only where there is an accent, which would otherwise run into its letter.
    for shift, stroke in [(0, 2)] if letter.isascii() else [(-2, 0), (2, 0)]:
        origin = (size / 2 + shift, size * 0.75)
        draw.text(origin, letter, INKS[mark], face, anchor="ms", stroke_width=stroke)
    return image.resize((CELL, CELL), Image.Resampling.LANCZOS)
