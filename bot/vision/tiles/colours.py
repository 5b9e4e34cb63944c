"""Comparing colours as an eye does, and what each usually means on a tile."""

import colorsys
import math
from bisect import bisect

import numpy as np

from bot.vision.arrays import Floats

SAME = 9
"""The distance in CIELAB within which two tiles are of one colour."""
SAME_INK = 28
"""The same for letters, whose thin strokes keep their colour less well."""
VIVID, VIVID_GREEN, VIVID_DARK = 17, 12, 27
"""The chroma from which a colour is no grey. Absent tiles may be slate, navy or brown."""
DARK = 35
"""The lightness below which a colour is dark."""

HUES = {12: "red", 30: "orange", 42: "amber", 72: "yellow", 185: "green", 255: "blue",
        330: "purple", 361: "red"}  # fmt: skip
"""Each name, by the angle at which its hues end."""

TO_XYZ = np.array([[0.434, 0.213, 0.018], [0.376, 0.715, 0.109], [0.19, 0.072, 0.873]], np.float32)
TO_LAB = np.array([[0, 500, 0], [116, -500, 200], [0, 0, -200]], np.float32)


def lab(colours: Floats) -> Floats:
    """Colours in CIELAB, from RGB. OpenCV would first spend 0.2 s on its tables."""
    linear = ((np.asarray(colours, np.float32) / 255 + 0.055) / 1.055) ** 2.4
    light = linear @ TO_XYZ
    curved = np.where(light > 0.009, np.cbrt(light), 7.79 * light + 0.138)
    return np.asarray(curved @ TO_LAB - np.array([16, 0, 0], np.float32))


def distance(first: Floats, second: Floats) -> Floats:
    """How different colours look."""
    return np.asarray(np.linalg.norm(lab(first) - lab(second), axis=-1))


def colour_name(colour: Floats) -> str:
    """One of the names in `HUES`, or "grey"."""
    lightness, *chroma = lab(colour).tolist()
    name = [*HUES.values()][bisect([*HUES], 360 * colorsys.rgb_to_hsv(*colour.tolist())[0])]
    least = VIVID_GREEN if name == "green" else VIVID_DARK if lightness < DARK else VIVID
    return name if math.hypot(*chroma) >= least else "grey"


def clusters(colours: Floats, within: float = SAME) -> list[Floats]:
    """The distinct colours among some, the commonest first."""
    found = []
    points = lab(colours.reshape(-1, 3))
    while len(colours):
        apart = np.linalg.norm(points[:, None] - points, axis=-1)
        close = apart[(apart < within / 2).sum(axis=1).argmax()] < within
        found.append(np.median(colours[close], axis=0))
        colours, points = colours[~close], points[~close]
    return found
