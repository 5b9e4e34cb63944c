"""Naming the letter on a tile, in any of the alphabets, with a small network.

The network gives a shape and an accent apart, so every accent is learnt from all its letters.
"""

import unicodedata
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from bot.vision.arrays import Floats, softmax
from bot.vision.networks import WEIGHTS
from bot.words import LANGUAGES, Language

WINDOW, LETTER_HEIGHT = 32, 16
"""The side of the square that the network sees, and the height of a usual letter in it."""
DIRECTIONS, POOL = 8, 4
WEIGHTS_FILE = WEIGHTS / "tiles.npz"

CAPITALS = "".join(
    sorted({*"".join(each.letters for each in LANGUAGES.values()), *"ÀÈÊËÌÏÒÔÙÛÃÕЁ"})
)
"""The languages' letters, and accented ones that some games show but play without the accent."""
SMALL_LETTERS = "".join(sorted({*CAPITALS.replace("İ", "").lower(), "ı"}))  # noqa: RUF001
CHARACTERS = CAPITALS + SMALL_LETTERS

LOOKALIKES = str.maketrans(
    "АВЕІКМНОРСТХΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦаеіорсухοcosvwxzøвгґджзиклмнптцчшщъыьэюяєκνπχ",  # noqa: RUF001
    "ABEIKMHOPCTXABEZHIKMNOPTYXГПФaeiOpCyXOCOSVWXZØBГҐДЖЗИKЛMHПTЦЧШЩЪЫЬЭЮЯЄKVПX",  # noqa: RUF001
)
"""Letters that have one shape, but for their size."""
NO_LETTER = "?"


def parts(character: str) -> tuple[str, str]:
    """A character's shape and its accent, which may be empty."""
    apart = unicodedata.normalize("NFD", character)
    return apart[0].translate(LOOKALIKES), apart[1:].replace("\u0326", "\u0327")


SHAPES = [NO_LETTER, *sorted({parts(character)[0] for character in CHARACTERS})]
ACCENTS = sorted({parts(character)[1] for character in CHARACTERS})


@dataclass(frozen=True)
class Glyphs:
    """What the network makes of some tiles. The last axis is of `SHAPES` or of `ACCENTS`."""

    shapes: Floats
    accents: Floats

    def chances(self, language: Language, capitals: bool) -> Floats:
        """The chance that each is each letter of a language, in capitals or in small letters."""
        shapes, accents, letters = _alphabet(language, capitals)
        return np.asarray((self.shapes[..., shapes] * self.accents[..., accents]) @ letters)


def name_letters(windows: Floats) -> Glyphs:
    """Name the ink in each of an array of square windows, in which full ink is 1."""
    values = features(windows.reshape(-1, WINDOW, WINDOW))
    *hidden, (weights, bias) = _layers()
    for inner, inner_bias in hidden:
        values = np.maximum(values @ inner + inner_bias, 0)
    scores = (values @ weights + bias).reshape(*windows.shape[:-2], -1)
    return Glyphs(softmax(scores[..., : len(SHAPES)]), softmax(scores[..., len(SHAPES) :]))


def features(windows: Floats) -> Floats:
    """How much ink, and how much edge in each direction, each part of each window has."""
    framed = windows.astype(np.float32)
    framed[:, [0, -1]] = 0
    strip = framed.reshape(-1, WINDOW)
    across, down = (cv2.Sobel(strip, cv2.CV_32F, dx, 1 - dx, ksize=1) for dx in (1, 0))
    strength, angle = cv2.cartToPolar(across, down)
    turns = angle * np.float32(DIRECTIONS / (2 * np.pi))
    planes = [strip / 2]
    for direction in range(DIRECTIONS):
        apart = np.abs(turns - direction)
        planes.append(strength * np.maximum(1 - np.minimum(apart, DIRECTIONS - apart), 0))
    size = (WINDOW // POOL, len(strip) // POOL)
    pooled = [
        cv2.resize(cv2.blur(plane, (3, 3)), size, interpolation=cv2.INTER_AREA) for plane in planes
    ]
    return np.asarray(2 * np.sqrt(np.abs(np.hstack(pooled))).reshape(len(windows), -1))


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS_FILE) as file:
        arrays = [file[name].astype(np.float32) for name in file.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))


@cache
def _alphabet(language: Language, capitals: bool) -> tuple[list[int], list[int], Floats]:
    """The shape and accent of each character that a language may show, and the letter it is."""
    characters = CAPITALS if capitals else SMALL_LETTERS
    shown = [each for each in characters if language.fold(each) in set(language.letters)]
    letters = np.zeros((len(shown), len(language.letters)), np.float32)
    for row, character in enumerate(shown):
        letter = language.fold(character)
        usual = character.isascii() or character.upper() == letter
        letters[row, language.letters.index(letter)] = 1 if usual else 0.05
    shapes, accents = zip(*map(parts, shown), strict=True)
    return [*map(SHAPES.index, shapes)], [*map(ACCENTS.index, accents)], letters
