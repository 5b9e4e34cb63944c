"""A review's chart: the candidates left after each guess, on a scale of powers of ten."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.art.canvas import BACKGROUND, DIM, INK, PANEL, sans, to_png

# A phone shows this at under half its size, hence the large type.
WIDTH, HEIGHT = 640, 420
LEFT, RIGHT, TOP, BOTTOM = 96, 610, 84, 340
TYPE_SIZE = 26
LINE, FILL, BEST, SOLVER = "#8c9bff", "#343a5e", "#ffd23f", "#5fd39a"
MOST_GRID_LINES = 5
MOST_LABELS = 8
SUFFIXES = ("", "k", "M", "B", "T", "Q")

Point = tuple[float, float]


def short(number: int) -> str:
    """
    >>> short(980), short(1296), short(12_400_000), short(10**17)
    ('980', '1.3k', '12M', '100Q')
    """
    rounded = float(f"{number:.2g}") if number >= 1000 else number
    thousands = int(math.log10(rounded)) // 3
    return f"{rounded / 1000**thousands:g}{SUFFIXES[thousands]}"


def draw_chart(counts: Sequence[int], best: int | None, solver: Sequence[int]) -> bytes:
    """Both lines start before the first guess. The fall at guess `best` (from 0) is marked."""
    image = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    draw, face = ImageDraw.Draw(image), sans(TYPE_SIZE)
    decades, guesses = max(1, math.ceil(math.log10(counts[0]))), max(len(counts), len(solver)) - 1

    def height(count: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * math.log10(count) / decades

    def across(number: int) -> float:
        return LEFT + (RIGHT - LEFT) * number / guesses

    points = [(across(number), height(count)) for number, count in enumerate(counts)]
    draw.polygon([(LEFT, BOTTOM), *points, (points[-1][0], BOTTOM)], FILL)
    for power in range(0, decades + 1, math.ceil(decades / MOST_GRID_LINES)):
        y = height(10**power)
        draw.line((LEFT, y, RIGHT, y), PANEL, 2)
        draw.text((LEFT - 16, y), short(10**power), DIM, face, anchor="rm")
    for number in range(0, guesses + 1, math.ceil(guesses / MOST_LABELS)):
        draw.text((across(number), BOTTOM + 14), str(number), DIM, face, anchor="mt")
    draw.text((16, 12), "Candidates left", INK, face)
    draw.text(((LEFT + RIGHT) / 2, HEIGHT - 12), "Guesses", DIM, face, anchor="ms")

    if len(solver) > 1:
        draw.line([(across(n), height(count)) for n, count in enumerate(solver)], SOLVER, 3)
        draw.line((RIGHT - 120, HEIGHT - 21, RIGHT - 84, HEIGHT - 21), SOLVER, 3)
        draw.text((RIGHT - 76, HEIGHT - 12), "Solver", SOLVER, face, anchor="ls")
    draw.line(points, LINE, 5, joint="curve")
    if best is not None:
        draw.line(points[best : best + 2], BEST, 9)
        draw.text((WIDTH - 16, 12), f"Best: guess {best + 1}", BEST, face, anchor="ra")
    if guesses <= MOST_LABELS:
        _label_points(draw, points, counts)
    return to_png(image)


def _label_points(draw: ImageDraw.ImageDraw, points: list[Point], counts: Sequence[int]) -> None:
    """Above and to the right of each, where the falling line is not."""
    for (x, y), count in zip(points, counts, strict=True):
        draw.circle((x, y), 7, INK)
        anchor = "ms" if x >= RIGHT else "ls"
        draw.text((x, y - 14), short(count), INK, sans(TYPE_SIZE), anchor=anchor)
