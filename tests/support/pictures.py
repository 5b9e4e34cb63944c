"""Drawn terminals in the games' layouts, and what a phone's camera would make of a screen."""

import string
from dataclasses import dataclass
from io import BytesIO

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.art.font import FILE as TERMINUS
from bot.words import ENGLISH, Tier

NOISE = string.punctuation.replace("~", "").replace("&", "")
WIDTH, PITCH, MARGIN = 12, 16, 48
GREEN, AMBER, BLUE, WHITE = (40, 255, 110), (255, 182, 66), (46, 160, 255), (235, 235, 235)


@dataclass
class DrawnTerminal:
    lines: list
    words: tuple
    clues: tuple
    attempts_left: int
    duds_removed: int
    lit: list
    """The highlighted cells, as (line, cell)."""
    header_lines: int


def make_terminal(rng, game=3, length=7, words=None, guesses=2, dud=False, highlight=False):
    """A screen of Fallout 3 or 4, some guesses in."""
    rows = 17 if game == 3 else 16
    if words is None:
        words = rng.sample(ENGLISH.words(length, Tier.FAMILIAR), rng.randint(7, 14))
    length, stretch = len(words[0]), 2 * rows * WIDTH // len(words)
    starts = {w: n * stretch + rng.randrange(stretch - length) for n, w in enumerate(words)}
    password, removed, *tried = rng.sample(words, 2 + guesses)
    dump = rng.choices(NOISE, k=2 * rows * WIDTH)
    for word, start in starts.items():
        dump[start : start + length] = "." * length if dud and word == removed else word
    words = tuple(word for word in words if not (dud and word == removed))
    clues = tuple((word, sum(map(str.__eq__, word, password))) for word in tried)

    log = [">[%$]", ">Dud removed."] if dud else []
    for word, likeness in clues:
        reply = f">{likeness}/{length} correct." if game == 3 else f">Likeness={likeness}"
        log += [f">{word}", ">Entry denied" + "." * (game == 4), reply]
    pointed = rng.choice(words) if highlight else ""
    log = [*[""] * rows, *log, "", f">{pointed}"][-rows:]
    left = 4 - guesses
    blocks = " ■" * left
    header = (
        ["TERMLINK PROTOCOL", "ENTER PASSWORD NOW", "", f"{left} ATTEMPT(S) LEFT:{blocks}", ""]
        if game == 3
        else ["Welcome to Termlink", "Password Required", f"Attempts Remaining:{blocks}"]
    )
    base = rng.randrange(0x1000, 0xFE00, 4)
    halves = [
        f"0x{base + at:04X} {''.join(dump[at : at + WIDTH])}" for at in range(0, len(dump), WIDTH)
    ]
    body = [f"{halves[row]} {halves[row + rows]} {log[row]}" for row in range(rows)]
    places = range(starts[pointed], starts[pointed] + length) if pointed else ()
    lit = [
        (len(header) + at // WIDTH % rows, 7 + at % WIDTH + 20 * (at // WIDTH // rows))
        for at in places
    ]
    return DrawnTerminal(header + body, words, clues, left, int(dud), lit, len(header))


def screenshot(terminal, tint=GREEN, font_file=TERMINUS, line_height=30):
    """The screen, flat and sharp. A highlighted word has the mouse pointer on it."""
    size = 100 * PITCH / ImageFont.truetype(font_file, 100).getlength("H")
    font = ImageFont.truetype(font_file, size)
    ink = Image.new("L", (58 * PITCH + 2 * MARGIN, len(terminal.lines) * line_height + 2 * MARGIN))
    pen = ImageDraw.Draw(ink)
    for row, line in enumerate(terminal.lines):
        for cell, character in enumerate(line):
            x, y = MARGIN + cell * PITCH, MARGIN + row * line_height
            lit = (row, cell) in terminal.lit
            if lit:
                pen.rectangle((x, y, x + PITCH, y + line_height - 2), 255)
            if character == "■":
                pen.rectangle((x + 1, y + 5, x + PITCH - 2, y + 22), 255)
            else:
                pen.text((x, y + 23), character, 0 if lit else 255, font, anchor="ls")
    for row, cell in terminal.lit[2:3]:
        x, y = MARGIN + (cell + 0.5) * PITCH, MARGIN + (row + 0.5) * line_height
        pen.polygon([(x, y), (x + 26, y + 14), (x + 12, y + 26)], 255, 0, 2)
    light = np.asarray(ink, np.float32) / 255
    light = 0.05 + 0.85 * light + 0.3 * cv2.GaussianBlur(light, (0, 0), 5)
    return Image.fromarray((light.clip(0, 1)[..., None] * tint).astype(np.uint8))


def photograph(screen, seed, size=(1600, 1200), bulge=0.0):
    """A screen from a sofa: turned, in perspective, soft, with moiré, glare and noise."""
    rng = np.random.default_rng(seed)
    u = rng.uniform
    source = np.asarray(screen.convert("RGB"))
    shape = np.array(screen.size)
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    angle = np.radians(u(-10, 10))
    turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    seen = ((corners + u(-0.14, 0.14, (4, 2))) * shape) @ turn
    seen *= (np.array(size) / 2 / np.abs(seen).max(axis=0)).min() * u(0.7, 1)
    back = cv2.getPerspectiveTransform(np.float32(seen + np.array(size) / 2), np.float32(corners))
    pixels = np.dstack(np.meshgrid(*(np.arange(side, dtype=np.float32) for side in size)))
    places = cv2.perspectiveTransform(pixels, back)
    places *= (1 + bulge * (places**2).sum(axis=2, keepdims=True)) / (1 + bulge)
    x, y = cv2.split((places + 1) * np.float32(shape / 2))
    soft = cv2.GaussianBlur(source, (0, 0), u(0.6, 1.4) * max(shape) / 1500)
    photo = cv2.remap(soft, x, y, cv2.INTER_LINEAR, borderValue=(38, 32, 28)).astype(np.float32)

    moire = 1 + u(0.03, 0.15) * np.sin(x * u(-1, 1) + y * u(0.2, 1) + 8 * places[..., 0] ** 2)
    from_lamp = ((places - np.float32(u(-0.8, 0.8, 2))) ** 2).sum(axis=2)
    glare = u(20, 130) * np.exp(-from_lamp / u(0.03, 0.4)) + u(0, 25)
    photo *= moire[..., None] * np.float32(u(0.8, 1.2, 3) * u(0.7, 1.4))
    photo += (glare + u(2, 7) * rng.standard_normal(glare.shape, np.float32))[..., None]
    photo = cv2.GaussianBlur(
        photo.clip(0, 255).astype(np.uint8), (0, 0), u(0.5, 1) * size[0] / 2000
    )
    return Image.fromarray(photo)


def file_of(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
