"""The look of a green picture tube.

A screen is drawn in one channel, as brightness, and takes its colour from a small palette. That
keeps the glow cheap and the file small.
"""

from functools import cache, lru_cache
from io import BytesIO
from itertools import pairwise

from PIL import Image, ImageChops, ImageFilter

COLOURS = ((0, (1, 8, 4)), (64, (6, 72, 32)), (176, (36, 220, 104)), (255, (184, 255, 200)))
"""The phosphor's colour at some brightnesses. The palette runs smoothly between them."""

SHADES = 44
GLOW_SHRINK, GLOW_RADIUS, GLOW_STRENGTH = 4, 2.2, 0.6
HAZE = 22
"""The brightness of the empty tube at its centre. It fades to nothing in the corners."""

SCAN_PITCH, SCAN_BRIGHTNESS = 3, 180

SHADE_OF = [round(value * (SHADES - 1) / 255) for value in range(256)]
HALO_OF = [round(value * GLOW_STRENGTH) for value in range(256)]
SIZES_KEPT = 8
"""A screen grows a line with each guess."""


def photograph(screen: Image.Image) -> bytes:
    """A brightness image as it would look on the tube, as a PNG file."""
    lit = ImageChops.multiply(ImageChops.lighter(screen, _glow(screen)), _scan_lines(screen.size))
    picture = lit.point(SHADE_OF)
    picture.putpalette(_palette())
    file = BytesIO()
    picture.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _glow(screen: Image.Image) -> Image.Image:
    """The light around whatever is bright. Being soft, it can be worked out at a small size."""
    blurred = screen.reduce(GLOW_SHRINK).filter(ImageFilter.GaussianBlur(GLOW_RADIUS))
    glow = ImageChops.add(blurred.point(HALO_OF), _haze(blurred.size))
    return glow.resize(screen.size, Image.Resampling.NEAREST)


@lru_cache(maxsize=SIZES_KEPT)
def _haze(size: tuple[int, int]) -> Image.Image:
    haze = Image.radial_gradient("L").point([HAZE * (255 - value) // 255 for value in range(256)])
    return haze.resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=SIZES_KEPT)
def _scan_lines(size: tuple[int, int]) -> Image.Image:
    column = bytes(255 if y % SCAN_PITCH else SCAN_BRIGHTNESS for y in range(size[1]))
    return Image.frombytes("L", (1, size[1]), column).resize(size, Image.Resampling.NEAREST)


@cache
def _palette() -> bytes:
    return bytes(part for shade in range(SHADES) for part in _colour(shade * 255 / (SHADES - 1)))


def _colour(brightness: float) -> list[int]:
    (low, dark), (high, light) = next(
        ends for ends in pairwise(COLOURS) if brightness <= ends[1][0]
    )
    share = (brightness - low) / (high - low)
    return [round(start + (end - start) * share) for start, end in zip(dark, light, strict=True)]
