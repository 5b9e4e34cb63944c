"""From the bytes of a file to an upright grey picture of a workable size."""

import warnings
from io import BytesIO

import cv2
import numpy as np
import pillow_heif
from PIL import Image

from bot.text import Refusal
from bot.vision.arrays import Grey
from bot.vision.limits import MOST_PIXELS

LONGEST_SIDE = 2600
JPEG_SHRINKS = {
    4: cv2.IMREAD_REDUCED_GRAYSCALE_4,
    2: cv2.IMREAD_REDUCED_GRAYSCALE_2,
}
"""A JPEG file is quicker to decode at a quarter or a half of its size."""
ENOUGH_SIDE = 1900

NOT_A_PICTURE = "That is not a picture that I can open. Send a PNG, JPEG, WebP or HEIC file."
TOO_LARGE = f"That picture is over {MOST_PIXELS // 10**6} megapixels. Send a smaller one."
DAMAGED = "That picture is damaged or incomplete. Send it again."

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def open_picture(data: bytes) -> Grey:
    kind, (width, height) = _header(data)
    if width * height > MOST_PIXELS:
        raise Refusal(TOO_LARGE)
    try:
        picture = _heic(data) if kind == "HEIF" else _other(data, kind, max(width, height))
    except (cv2.error, EOFError, OSError, RuntimeError, SyntaxError, ValueError) as error:
        raise Refusal(DAMAGED) from error
    if picture is None:
        raise Refusal(DAMAGED)
    return resized(picture, min(1, LONGEST_SIDE / max(picture.shape)))


def resized(picture: Grey, scale: float) -> Grey:
    size = [max(1, round(side * scale)) for side in picture.shape[::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _header(data: bytes) -> tuple[str | None, tuple[int, int]]:
    """The format and the size, for which no pixel is decoded."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "HEIF")) as picture,
        ):
            return picture.format, picture.size
    except (Image.DecompressionBombError, MemoryError) as error:
        raise Refusal(TOO_LARGE) from error
    except (OSError, ValueError) as error:
        raise Refusal(NOT_A_PICTURE) from error


def _heic(data: bytes) -> Grey:
    pixels = np.asarray(pillow_heif.open_heif(data))
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY) if pixels.ndim == 3 else pixels


def _other(data: bytes, kind: str | None, side: int) -> Grey | None:
    """OpenCV decodes straight to grey, in a fraction of Pillow's memory, and follows EXIF."""
    shrinks = [flag for by, flag in JPEG_SHRINKS.items() if side / by >= ENOUGH_SIDE]
    flag = shrinks[0] if shrinks and kind in ("JPEG", "MPO") else cv2.IMREAD_GRAYSCALE
    return cv2.imdecode(np.frombuffer(data, np.uint8), flag)
