"""The colours, face and file format that Mastermind's board and the review's chart share."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageFont

BACKGROUND = "#25272c"
PANEL = "#565a66"
INK = "#f2f3f5"
DIM = "#a3a8b3"


@lru_cache(maxsize=8)
def sans(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """The face that comes with Pillow."""
    return ImageFont.load_default(size)


def to_png(image: Image.Image) -> bytes:
    """Flat colours fit a palette, which is both smaller and quicker to compress."""
    file = BytesIO()
    (image if image.mode == "P" else with_palette(image)).save(file, "PNG", compress_level=3)
    return file.getvalue()


def with_palette(image: Image.Image) -> Image.Image:
    """The picture in at most 256 colours, chosen from its own."""
    return image.quantize(method=Image.Quantize.FASTOCTREE)
