"""Letters of many open fonts, drawn as the tile reader would cut them out of a poor screenshot."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.art.font import FILE as TERMINUS
from bot.vision.arrays import Floats, Grey
from bot.vision.tiles.letters import (
    CAPITALS,
    CHARACTERS,
    LETTER_HEIGHT,
    NO_LETTER,
    SMALL_LETTERS,
    WINDOW,
)

FAMILIES = (
    "Andika C059 Cantarell ClearSans Comfortaa ComicNeue DejaVuSans DejaVuSansMono DejaVuSerif "
    "Exo2 FiraCode FreeMono FreeMonoBold FreeSans FreeSansBold FreeSerif FreeSerifBold Inter "
    "JetBrainsMono Jura Lato LeagueSpartan LiberationMono LiberationSans LiberationSansNarrow "
    "LiberationSerif LibreFranklin Mitr Montserrat NimbusSans Nunito OpenSans Play Poppins "
    "Quicksand Roboto RobotoCondensed RobotoSlab Rubik URWGothic Ubuntu"
)
LEFT_OUT = ("Ital", "Ita.", "Obli", "Thin", "Hair", "ExtraLight", "Medium", "Semi", "ExtraBold")
OTHER_SIGNS = [*"2457?#%&*+=<>←→✓⌫↵■●▲★", "10", "12", "25", "100", "Enter", "ENTER", "DEL", "the"]

SIDE, CAPITAL, BASELINE = 96, 40, 68
"""In pixels, of the first drawing of each character."""


class Face(NamedTuple):
    """One font's characters, each in the middle of a square."""

    drawings: dict[str, Grey]
    small_height: int


def faces(folder: Path) -> list[Face]:
    """The fonts of `FAMILIES` under a folder, and the bot's own."""
    files = {
        path.stem: path
        for path in sorted(folder.rglob("*.[ot]tf"))
        if _family(path) in FAMILIES.split() and not any(part in path.name for part in LEFT_OUT)
    }
    if missing := set(FAMILIES.split()) - set(map(_family, files.values())):
        raise SystemExit(f"Not found under {folder}: {', '.join(sorted(missing))}")
    own = [_face(TERMINUS, bolder) for bolder in (0, 1, 1, 2)]
    return [*(_face(file, 0) for file in files.values()), *own]


def _family(file: Path) -> str:
    return file.stem.replace("_", "-").split("-")[0]


def _face(file: Path, bolder: int) -> Face:
    _, top, _, bottom = ImageFont.truetype(file, 100).getbbox("H")
    font = ImageFont.truetype(file, 100 * (CAPITAL - 2 * bolder) / (bottom - top))

    def drawn(text: str) -> Grey:
        page = Image.new("L", (SIDE, SIDE))
        left, _, right, _ = font.getmask(text).getbbox() or (0, 0, 0, 0)
        start = (SIDE - left - right) / 2 - font.getbbox(text)[0]
        pen = ImageDraw.Draw(page)
        pen.text((start, BASELINE - bolder), text, 255, font, "ls", stroke_width=bolder)
        return np.asarray(page)

    absent = drawn("\uffff")
    drawings = {text: drawn(text) for text in [*CHARACTERS, *OTHER_SIGNS]}
    kept = {text: ink for text, ink in drawings.items() if ink.any() and (ink != absent).any()}
    return Face(kept, cv2.boundingRect(drawings["x"])[3])


def sample(fonts: list[Face], rng: Random) -> tuple[Floats, str]:
    """A window of ink, and the character in it."""
    plain = [each for each in CAPITALS if each.isascii()]
    small = [each.lower() for each in plain]
    groups = [plain, small, CAPITALS, SMALL_LETTERS, OTHER_SIGNS, [""]]
    text = rng.choice(rng.choices(groups, [25, 9, 42, 17, 4, 3])[0])
    if not text:
        return _worn(_specks(np.zeros((WINDOW, WINDOW), np.float32), rng, 6), rng), NO_LETTER
    while text not in (face := rng.choice(fonts)).drawings:
        pass
    window = _placed(face, text, rng)
    if rng.random() < 0.2:
        window = rng.choice([_specks, _streaks, _streaks, _covered])(window, rng, 2)
    return _worn(window, rng), NO_LETTER if text in OTHER_SIGNS else text


def _placed(face: Face, text: str, rng: Random) -> Floats:
    """The character at about the reader's size and place, by way of a picture of few pixels."""
    small = text in SMALL_LETTERS
    height = rng.uniform(face.small_height, 1.08 * CAPITAL) if small else CAPITAL
    scale = 2 * LETTER_HEIGHT / height * rng.uniform(0.86, 1.1)
    wide, slant = scale * rng.uniform(0.85, 1.15), rng.gauss(0, 0.03)
    middle = BASELINE - height / 2 + rng.gauss(0, 3 if small else 1.5)
    left = WINDOW - wide * SIDE / 2 - slant * middle + rng.gauss(0, 1.4)
    move = np.array([[wide, slant, left], [rng.gauss(0, 0.015), scale, WINDOW - scale * middle]])
    ink = cv2.warpAffine(face.drawings[text], move, (2 * WINDOW, 2 * WINDOW))
    if rng.random() < 0.2:
        ink = cv2.dilate(ink, np.ones((rng.randint(1, 3), rng.randint(2, 3)), np.uint8))
    side = rng.choice([WINDOW, WINDOW, rng.randint(14, WINDOW)])
    ink = cv2.resize(ink, (side, side), interpolation=cv2.INTER_AREA)
    return cv2.resize(ink, (WINDOW, WINDOW)).astype(np.float32) / 255


def _specks(window: Floats, rng: Random, most: int) -> Floats:
    for _ in range(rng.randint(1, most)):
        place, axes = rng.choices(range(4, WINDOW - 4), k=2), rng.choices(range(1, 4), k=2)
        cv2.ellipse(window, place, axes, rng.uniform(0, 180), 0, 360, rng.uniform(0.2, 1), -1)
    return window


def _streaks(window: Floats, rng: Random, most: int) -> Floats:
    for _ in range(rng.randint(1, most)):
        level, slope = rng.randint(7, WINDOW - 7), rng.randint(-5, 5)
        ends = (0, level - slope), (WINDOW, level + slope)
        cv2.line(window, *ends, rng.choice([0, 0, rng.uniform(0, 0.6)]), rng.randint(1, 2))
    return window


def _covered(window: Floats, rng: Random, _: int) -> Floats:
    np.rot90(window, rng.randrange(4))[: rng.randint(8, 14)] = 0
    return window


def _worn(window: Floats, rng: Random) -> Floats:
    """With blur and noise, and at full contrast again."""
    if rng.random() < 0.4:
        window = cv2.GaussianBlur(window, (0, 0), rng.uniform(0.4, 1.1))
    noise = np.empty((WINDOW // 2, WINDOW // 2), np.float32)
    cv2.randn(noise, 0, rng.choice([0.001, 0.02, 0.06]))
    window = window / max(window.max(), 0.1) + cv2.resize(noise, (WINDOW, WINDOW))
    floor = rng.uniform(0.03, 0.2)
    return np.asarray(((window - floor) / (rng.uniform(0.75, 1.05) - floor)).clip(0, 1))
