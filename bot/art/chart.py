"""A review's chart: the candidates before and after each guess, on a scale of powers of ten."""

import math
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.art.canvas import BACKGROUND, DIM, INK, PANEL, to_png
from bot.art.font import font
from bot.art.labels import ChartLabels
from bot.text import render

# A phone shows this at under half its size, hence the large type.
WIDTH, HEIGHT = 640, 420
LEFT, RIGHT, TOP, BOTTOM = 112, 610, 88, 340
MARGIN, TYPE_SIZE = 16, 28
LINE, FILL, BEST, SOLVER = "#8c9bff", "#343a5e", "#ffd23f", "#5fd39a"
SHADES = 4
MOST_GRID_LINES = 5
MOST_LABELS = 8
WRITTEN_OUT = 100_000
"""Smaller numbers are written in full, as the review's text has them."""
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

Point = tuple[float, float]


def short(number: int, locale: str) -> str:
    """A count in at most seven characters, with no word in it.

    >>> short(1296, "en"), short(1296, "de"), short(42_400_000, "en"), short(10**17, "en")
    ('1,296', '1.296', '4·10⁷', '10¹⁷')
    """
    if number < WRITTEN_OUT:
        return render(number, locale).replace("\N{NARROW NO-BREAK SPACE}", " ")
    digit, power = f"{number:.0e}".split("e")
    return f"{digit}·10{str(int(power)).translate(RAISED)}".removeprefix("1·")


def draw_chart(
    falls: Sequence[tuple[int, int]], best: int | None, solver: Sequence[int], labels: ChartLabels
) -> bytes:
    """The chart, from each guess's count before and after, and what the solver's guesses left.

    The fall at guess `best`, from 0, is marked. Guesses that were scored together fall from the
    same height.
    """
    image = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    draw, face, start = ImageDraw.Draw(image), font(TYPE_SIZE), falls[0][0]
    decades, guesses = max(1, math.ceil(math.log10(start))), max(len(falls), len(solver))

    def point(number: int, count: int) -> Point:
        height = (BOTTOM - TOP) * math.log10(count) / decades
        return LEFT + (RIGHT - LEFT) * number / guesses, BOTTOM - height

    strokes = [(point(n, before), point(n + 1, after)) for n, (before, after) in enumerate(falls)]
    outline = [end for stroke in strokes for end in stroke]
    draw.polygon([(LEFT, BOTTOM), *outline, (outline[-1][0], BOTTOM)], FILL)
    for power in range(0, decades + 1, math.ceil(decades / MOST_GRID_LINES)):
        _, y = point(0, 10**power)
        draw.line((LEFT, y, RIGHT, y), PANEL, 2)
        draw.text((LEFT - MARGIN, y), short(10**power, labels.locale), DIM, face, anchor="rm")
    for number in range(0, guesses + 1, math.ceil(guesses / MOST_LABELS)):
        draw.text((point(number, 1)[0], BOTTOM + 14), str(number), DIM, face, anchor="mt")
    _write_pair(draw, 36, (labels.title, INK), ("" if best is None else labels.best, BEST))
    _write_pair(draw, HEIGHT - 12, (labels.guesses, DIM), (labels.solver if solver else "", SOLVER))

    if solver:
        draw.line([point(*each) for each in enumerate([start, *solver])], SOLVER, 3)
    for number, stroke in enumerate(strokes):
        draw.line(stroke, *((BEST, 9) if number == best else (LINE, 5)))
    if guesses <= MOST_LABELS:
        for number, count in enumerate([start, *(after for _, after in falls)]):
            x, y = point(number, count)
            draw.circle((x, y), 7, INK)
            text = short(count, labels.locale)
            left = min(x, WIDTH - MARGIN - face.getlength(text))
            draw.text((left, y - 14), text, BACKGROUND, face, "ls", stroke_width=4)
            _write_bold(draw, (left, y - 14), text, INK, face, "ls")
    return to_png(image.quantize(palette=_palette(), dither=Image.Dither.NONE))


@cache
def _palette() -> Image.Image:
    """The chart's colours, and their shades at a letter's edge. Finding them anew is slow."""
    inks = [ImageColor.getrgb(each) for each in (PANEL, FILL, LINE, BEST, SOLVER, DIM, INK)]
    levels = bytes(
        round(under + (over - under) * step / SHADES)
        for ink in inks
        for step in range(SHADES + 1)
        for under, over in zip(ImageColor.getrgb(BACKGROUND), ink, strict=True)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette(levels)
    return palette


def _write_pair(
    draw: ImageDraw.ImageDraw, y: int, left: tuple[str, str], right: tuple[str, str]
) -> None:
    """Write a label in its colour at each end of a line, smaller if the two would not fit."""
    room = 2 * (WIDTH - 2 * MARGIN) // (len(left[0]) + len(right[0]) + 2)
    face = font(min(TYPE_SIZE, room // 2 * 2))
    _write_bold(draw, (MARGIN, y), *left, face, "ls")
    _write_bold(draw, (WIDTH - MARGIN, y), *right, face, "rs")


def _write_bold(
    draw: ImageDraw.ImageDraw,
    at: Point,
    text: str,
    ink: str,
    face: ImageFont.FreeTypeFont,
    anchor: str,
) -> None:
    """Write a text twice, a pixel apart, since the font has no bold of its own."""
    for shift in (0, 1):
        draw.text((at[0] + shift, at[1]), text, ink, face, anchor)
