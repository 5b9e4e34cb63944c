"""The one font that pictures are set in: Terminus, whose characters are half as wide as tall."""

from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

FILE = Path(__file__).with_name("fonts") / "TerminusTTF-4.46.0.ttf"


@lru_cache(maxsize=16)
def font(size: int) -> ImageFont.FreeTypeFont:
    """The font at a height in pixels."""
    return ImageFont.truetype(FILE, size, layout_engine=ImageFont.Layout.BASIC)
