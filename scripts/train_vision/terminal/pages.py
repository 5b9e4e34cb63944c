"""Random text, drawn as a screen would show it and as a camera would see that."""

import string
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from bot.vision.arrays import Floats, Grey
from bot.vision.terminal.glyphs import BLOCK, CHARACTERS, EMPTY_BLOCK, Cells
from scripts.train_vision.terminal.fonts import CAPITAL, TILE_HEIGHT, TILE_WIDTH

BLANK = CHARACTERS.index(" ")
RUNS = [
    (np.array([CHARACTERS.index(character) for character in pool]), longest, share)
    for pool, longest, share in [
        (string.ascii_uppercase + "EAIOMNHWVUDBRS", 11, 0.25),
        (string.punctuation, 9, 0.32),
        (string.ascii_lowercase, 8, 0.09),
        (string.digits + "ABCDEF", 5, 0.05),
        (string.digits + "/=", 3, 0.06),
        (CHARACTERS, 3, 0.06),
        (".", 6, 0.01),
        (BLOCK * 3 + EMPTY_BLOCK + "   ", 5, 0.03),
        (" ", 3, 0.10),
        (" ", 14, 0.03),
    ]
]
"""Text is runs from these pools. It holds no words, so that any word is read as well as another."""
ADDRESS_RUN = 3
ADDRESS_START = np.array([CHARACTERS.index(character) for character in " 0x"])


@dataclass(frozen=True)
class Page:
    """A drawn picture of text, and where its characters are."""

    picture: Grey
    text: NDArray[np.intp]
    """Rows of indices into `CHARACTERS`."""
    cells: Cells


def random_text(length: int, rng: Generator) -> NDArray[np.intp]:
    runs = []
    for kind in rng.choice(len(RUNS), length // 3, p=[share for _, _, share in RUNS]):
        pool, longest, _ = RUNS[kind]
        if kind == ADDRESS_RUN:
            runs += [ADDRESS_START, pool[rng.integers(len(pool), size=4)], ADDRESS_START[:1]]
        else:
            runs.append(pool[rng.integers(len(pool), size=rng.integers(1, longest + 1))])
    return np.concatenate(runs)[:length]


def draw_page(
    face: Floats,
    text: NDArray[np.intp],
    pitch: float,
    tilt: float,
    rng: Generator,
    side: int | None = None,
) -> Page:
    """A picture of the text: of all of it, or of a square of `side` pixels."""
    u = rng.uniform
    width = TILE_WIDTH + rng.choice([-1, 0, 0, 0, 0, 1, 2, 4, 7])
    height = round(CAPITAL * (u(1.35, 1.9) if u() < 0.75 else u(1.9, 3)))
    ink = _typeset(face, text, width, height, rng)

    tall = pitch * u(0.8, 1.7) / CAPITAL
    turn = np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]])
    linear = turn @ [[pitch / width, rng.normal(0, 0.1) * tall], [0, tall]]
    extent = np.array(ink.shape[::-1])
    size = np.array([side, side]) if side else (np.abs(linear) @ extent).astype(int)
    shift = size / 2 - linear @ extent / 2 + u(-1, 1, 2) * (pitch if side else 1)
    softness = np.hypot(0.3 * width / pitch, u(0, 1.4) if u() < 0.75 else u(1.4, 3))
    soft = cv2.GaussianBlur(ink, (0, 0), softness, sigmaY=softness * u(0.7, 1.3))
    seen = cv2.warpAffine(soft, np.c_[linear, shift], size.tolist())

    rows, columns = np.indices(text.shape).reshape(2, -1)
    middles = np.c_[columns * width + TILE_WIDTH / 2, rows * height + TILE_HEIGHT / 2] - 0.5
    across, down = (np.tile(v, (text.size, 1)) for v in (linear * [width, CAPITAL]).T)
    cells = Cells(middles @ linear.T + shift, across, down)
    return Page(_photograph(seen, pitch, rng, cluttered=bool(side)), text, cells)


def _typeset(
    face: Floats, text: NDArray[np.intp], width: int, height: int, rng: Generator
) -> Floats:
    u = rng.uniform
    rows, columns = text.shape
    tiles = np.zeros((rows, TILE_HEIGHT, columns, width), np.float32)
    tiles[..., :TILE_WIDTH] = face[text].transpose(0, 2, 1, 3)[..., :width]
    if u() < 0.25:
        capitals = (text < len(string.ascii_uppercase))[:, None, :, None]
        tiles *= np.where(capitals, u(0.6, 1), u(0.5, 1)).astype(np.float32)
    ink = np.zeros(((rows - 1) * height + TILE_HEIGHT, columns * width), np.float32)
    for row, line in enumerate(tiles.reshape(rows, TILE_HEIGHT, -1)):
        ink[row * height : row * height + TILE_HEIGHT] += line
    for _ in range(rng.integers(4)):
        row, first = rng.integers(rows), rng.integers(columns)
        last = first + rng.integers(1, 10)
        if (text[row, first:last] != BLANK).all():
            top = row * height + rng.integers(0, 8)
            bottom = row * height + TILE_HEIGHT - rng.integers(0, 8)
            lit = ink[top:bottom, first * width : last * width]
            lit[:] = u(0.7, 1.2) * (1 - np.minimum(lit, 1) * u(0.4, 1))
            if u() < 0.4:
                _point_at(ink, (u(first, last) * width, u(top, bottom)), rng)
    if u() < 0.2:
        _point_at(ink, (u(0, ink.shape[1]), u(0, ink.shape[0])), rng)
    return ink


def _point_at(ink: Floats, tip: tuple[float, float], rng: Generator) -> None:
    arrow = np.array([[0, 0], [0, 1], [0.3, 0.72], [0.75, 0.72]]) + rng.normal(0, 0.1, (4, 2))
    corners = [(tip + arrow * rng.uniform(25, 60)).astype(np.int32)]
    cv2.fillPoly(ink, corners, rng.uniform(0.1, 1.1))
    cv2.polylines(ink, corners, True, float(rng.integers(2)), int(rng.integers(2, 4)))


def _photograph(ink: Floats, pitch: float, rng: Generator, cluttered: bool) -> Grey:
    u = rng.uniform
    height, width = ink.shape

    def patches(size: float) -> Floats:
        coarse = rng.random((int(height / size) + 2, int(width / size) + 2), np.float32)
        return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)

    def waves(period: float, angle: float) -> Floats:
        x, y = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
        rate = 2 * np.pi / period
        return np.sin(x * float(rate * np.sin(angle)) + y * float(rate * np.cos(angle)))

    if cluttered and u() < 0.4:
        _clutter(ink, rng)
    if u() < 0.1:
        shake = np.zeros((7, 7), np.float32)
        reach = np.clip(rng.normal(0, pitch / 12, 2), -3, 3).round().astype(int)
        cv2.line(shake, (3 - reach).tolist(), (3 + reach).tolist(), 1)
        ink = cv2.filter2D(ink, -1, shake / shake.sum())
    lit = ink + u(0, 0.9) ** 2 * cv2.blur(ink, (2 * int(pitch * u(0.2, 0.7)) + 1,) * 2)
    lit = np.clip(lit * (u(0.7, 1.1) if u() < 0.8 else u(1.1, 1.9)), 0, 1) ** u(0.7, 1.3)
    if u() < 0.07:
        lit = 1 - lit
    lit = lit * u(0.2, 0.95) * (1 - u(0, 0.6) * patches(8 * pitch)) + u(0, 0.15)
    if u() < 0.5:
        lit *= 1 - u(0, 0.5) ** 2 * waves(u(2, max(3, pitch / 2)), rng.normal(0, 0.1))
    if u() < 0.3:
        lit *= 1 - u(0, 0.4) ** 2 * waves(u(2, 25), u(0, np.pi))
    if u() < 0.5:
        lit += (1 - lit) * u(0, 0.85) * patches(u(3, 12) * pitch) ** 2
    lit += u(0, 0.06) * patches(u(2, 12))
    lit += u(0, 0.17) ** 2 * rng.standard_normal(lit.shape, np.float32)
    picture = (np.clip(lit, 0, 1) * 255).astype(np.uint8)
    if u() < 0.2:
        picture = cv2.addWeighted(picture, 2, cv2.blur(picture, (3, 3)), -1, 0)
    if u() < 0.35:
        _, file = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(u(30, 90))])
        return cv2.imdecode(file, cv2.IMREAD_GRAYSCALE)
    return picture


def _clutter(ink: Floats, rng: Generator) -> None:
    """Edges, grilles and rivets, where the page is empty: things that are not glyphs."""
    things = np.zeros_like(ink)
    for _ in range(rng.integers(1, 6)):
        start, end = rng.integers(-40, len(ink) + 40, (2, 2))
        shade, thickness = rng.random(), int(rng.integers(1, 9))
        gap = rng.integers(-12, 13, 2)
        for copy in range(rng.choice([1, 1, 8])):
            ends = (start + copy * gap).tolist(), (end + copy * gap).tolist()
            cv2.line(things, *ends, shade, thickness)
        cv2.circle(things, start.tolist(), int(rng.integers(2, 40)), shade, thickness)
    grain = rng.random((rng.integers(6, 60),) * 2, np.float32) * rng.random() ** 2
    things += cv2.resize(grain, ink.shape[::-1])
    empty = cv2.blur(ink, (21, 21)) < 1e-3
    ink += cv2.blur(things, (2, 2)) * cv2.blur(empty.astype(np.float32), (5, 5))
