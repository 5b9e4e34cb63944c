"""A race's podium: the best three on their steps under confetti, and the awards beneath."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont, ImageOps

from bot.art.canvas import DIM, INK
from bot.art.labels import Laureate

FACE = Path(__file__).with_name("fonts") / "DejaVuSans-Bold.ttf"
"""It has the Latin, Greek and Cyrillic letters that names and labels are written in."""
WIDTH, FLOOR, AWARDS_HEIGHT = 900, 560, 170
STEP_WIDTH, GAP = 264, 14
SKY_TOP, SKY_BOTTOM, GROUND, CARD = "#4b3fd0", "#1a1740", "#121030", "#262252"
METALS = {1: ("#ffd24a", "#c98f12"), 2: ("#dfe5ee", "#8f9aab"), 3: ("#eba06a", "#a85f2e")}
"""By place: the light and the dark of gold, silver and bronze."""
HEIGHTS = {1: 240, 2: 185, 3: 140}
CONFETTI = ("#ffd24a", "#57f287", "#ff73b3", "#4fc3f7", "#ffffff")
AWARD_HUES = ("#4fc3f7", "#57f287")
DARK = "#1a1740"


def draw_podium(top: Sequence[Laureate], awards: Sequence[Laureate]) -> bytes:
    """Up to three racers, best first, and up to two awards."""
    image = Image.new("RGB", (WIDTH, FLOOR + (AWARDS_HEIGHT if awards else GAP * 2)), GROUND)
    image.paste(_gradient(WIDTH, FLOOR, SKY_TOP, SKY_BOTTOM))
    draw = ImageDraw.Draw(image)
    _confetti(draw, Random(str(top)))
    from_the_left = [*top[1:2], *top[:1], *top[2:3]]
    left = (WIDTH - len(from_the_left) * (STEP_WIDTH + GAP) + GAP) // 2
    for column, racer in enumerate(from_the_left):
        _step(image, draw, left + column * (STEP_WIDTH + GAP), racer)
    width = (WIDTH - 3 * 2 * GAP) // 2
    left = (WIDTH - len(awards) * (width + 2 * GAP) + 2 * GAP) // 2
    for column, (award, hue) in enumerate(zip(awards, AWARD_HUES, strict=False)):
        _card(image, draw, left + column * (width + 2 * GAP), width, award, hue)
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)  # A palette would band the sky.
    return file.getvalue()


def _step(image: Image.Image, draw: ImageDraw.ImageDraw, left: int, racer: Laureate) -> None:
    (light, dark), height = METALS[racer.number], HEIGHTS[racer.number]
    middle, top = left + STEP_WIDTH // 2, FLOOR - height
    image.paste(_gradient(STEP_WIDTH, height, light, dark), (left, top))
    draw.rectangle((left, top, left + STEP_WIDTH - 1, top + 8), "#ffffff")
    draw.text((middle, top + height // 2 - 16), str(racer.number), DARK, _face(height // 2), "mm")
    _write(draw, (middle, FLOOR - 28), racer.caption, DARK, 30, STEP_WIDTH - 20)
    name = _drawable(racer.name)
    _write(draw, (middle, top - 32), name, INK, 40, STEP_WIDTH)
    radius = 62 if racer.number == 1 else 50
    centre = (middle, top - 72 - radius)
    _disc(image, draw, centre, radius, light, name[:1].upper() or "★")
    if racer.number == 1:
        draw.text((middle, centre[1] - radius - 4), "♛", light, _face(96), "ms")


def _card(
    image: Image.Image, draw: ImageDraw.ImageDraw, left: int, width: int, award: Laureate, hue: str
) -> None:
    top, bottom = FLOOR + 2 * GAP, FLOOR + AWARDS_HEIGHT - 2 * GAP
    draw.rounded_rectangle((left, top, left + width, bottom), 20, CARD)
    _disc(image, draw, (left + 60, (top + bottom) // 2), 44, hue, str(award.number))
    middle, room = left + (width + 110) // 2, width - 130
    _write(draw, (middle, top + 34), award.caption, DIM, 28, room)
    _write(draw, (middle, bottom - 38), _drawable(award.name), INK, 36, room)


def _disc(
    image: Image.Image,
    draw: ImageDraw.ImageDraw,
    centre: tuple[int, int],
    radius: int,
    hue: str,
    sign: str,
) -> None:
    """A round badge. It is drawn too large and shrunk, which smooths its edge."""
    mask = Image.new("L", (8 * radius, 8 * radius))
    ImageDraw.Draw(mask).ellipse((0, 0, *mask.size), 255)
    image.paste(hue, (centre[0] - radius, centre[1] - radius), mask.reduce(4))
    _write(draw, centre, sign, DARK, radius, 3 * radius // 2 + 6)


def _write(
    draw: ImageDraw.ImageDraw, centre: tuple[int, int], text: str, ink: str, size: int, room: int
) -> None:
    """Centred text, made smaller and then shorter until it fits."""
    size = max(min(size, 24), min(size, int(size * room / max(1, _face(size).getlength(text)))))
    while len(text) > 1 and _face(size).getlength(text) > room:
        text = text.removesuffix("…")[:-1] + "…"
    draw.text(centre, text, ink, _face(size), "mm")


def _confetti(draw: ImageDraw.ImageDraw, rng: Random) -> None:
    for _ in range(70):
        x, y = rng.randrange(WIDTH), int(rng.triangular(0, FLOOR - 300, 0))
        corners = rng.choice((3, 4))
        draw.regular_polygon(
            (x, y, rng.randint(4, 9)), corners, rng.randrange(90), rng.choice(CONFETTI)
        )


def _gradient(width: int, height: int, top: str, bottom: str) -> Image.Image:
    return ImageOps.colorize(Image.linear_gradient("L").resize((width, height)), top, bottom)


def _drawable(name: str) -> str:
    """A name without the characters that the font lacks. The board's own text has it whole."""
    missing = bytes(_face(24).getmask("\U0010ffff"))
    return "".join(char for char in name if bytes(_face(24).getmask(char)) != missing).strip()


@lru_cache(maxsize=64)
def _face(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FACE, size, layout_engine=ImageFont.Layout.BASIC)
