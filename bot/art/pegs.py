"""Mastermind's board as a picture. Every peg carries its number, so hue is never the only sign."""

from functools import lru_cache
from itertools import product

from PIL import Image, ImageDraw

from bot.art.canvas import BACKGROUND, DIM, INK, PANEL, sans, to_png
from bot.games.mastermind import Mastermind

CELL = 48
TILE_CORNER = 9
"""Colours are tiles, which hold a larger number than a disc; only the score is round."""
MARGIN = 10
SCORE_WIDTH = 2 * CELL + 14
SMOOTHING = 4
"""A peg is drawn this much too large and shrunk, which smooths its edge."""
FEWEST_COLUMNS = 8
"""Discord stretches a picture to the message's width, so a short code is padded out."""

BLACK, WHITE = "#000000", "#ffffff"
DIGIT_HUE = "#3b4a6b"
HUES = (
    *("#c62828", "#4fc3f7", "#ffe135", "#1b7a3d", "#ff9838", "#7b3fc4", "#ffb3d1", "#1f4fd1"),
    *("#a6e85c", "#7a4a22", "#7fffe0", "#b0177e", "#c9b8ff", "#00717a", "#d9c79a"),
)


def draw_pegs(game: Mastermind) -> bytes:
    """One row a guess: its number, its pegs, and the counts of black and white."""
    content = (1 + len(game.secret)) * CELL + SCORE_WIDTH
    width = max(content, FEWEST_COLUMNS * CELL + SCORE_WIDTH) + 2 * MARGIN
    image = Image.new("RGB", (width, len(game.attempts) * CELL + 2 * MARGIN), BACKGROUND)
    draw = ImageDraw.Draw(image)
    left = (width - content) // 2
    score_left = left + content - 2 * CELL
    draw.rounded_rectangle(
        (score_left - 4, MARGIN - 4, score_left + 2 * CELL + 4, image.height - MARGIN + 4),
        10,
        PANEL,
    )
    for row, attempt in enumerate(game.attempts):
        top = MARGIN + row * CELL
        ink = INK if attempt is game.attempts[-1] else DIM
        draw.text((left + CELL - 12, top + CELL // 2), str(row + 1), ink, sans(24), anchor="rm")
        common, black = game.puzzle.score(attempt.guess, game.secret)
        white = common - black
        for n, colour in enumerate(attempt.guess, 1):
            hue, number = (DIGIT_HUE, colour) if game.digits else (HUES[colour], colour + 1)
            tile = _peg(hue, number, TILE_CORNER)
            image.paste(tile, (left + n * CELL, top), tile)
        for n, disc in enumerate((_peg(BLACK, black, CELL // 2), _peg(WHITE, white, CELL // 2))):
            image.paste(disc, (score_left + n * CELL, top), disc)
    return to_png(image)


def draw_usual_pegs() -> None:
    """Draw the pegs of the usual game now, which would take most of the first board's time."""
    for number, hue in enumerate(HUES[:6], 1):
        _peg(hue, number, TILE_CORNER)
    for hue, count in product((BLACK, WHITE), range(5)):
        _peg(hue, count, CELL // 2)


@lru_cache(maxsize=64)
def _peg(hue: str, number: int, corner: int) -> Image.Image:
    size = CELL * SMOOTHING
    image = Image.new("RGBA", (size, size))
    draw = ImageDraw.Draw(image)
    gap = 3 * SMOOTHING // 2
    draw.rounded_rectangle((gap, gap, size - gap, size - gap), corner * SMOOTHING, hue)
    is_dark = Image.new("RGB", (1, 1), hue).convert("L").tobytes()[0] < 128
    ink, face = WHITE if is_dark else BLACK, sans(34 * SMOOTHING)
    draw.text((size / 2, size / 2), str(number), ink, face, anchor="mm", stroke_width=2)
    return image.resize((CELL, CELL), Image.Resampling.LANCZOS)
