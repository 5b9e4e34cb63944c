"""From the bytes of a file to an upright picture of a workable size, in bounded memory and time."""

import math
import warnings
from collections.abc import Callable
from io import BytesIO

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image

from bot.text import Refusal, Text
from bot.vision.arrays import Coloured
from bot.vision.limits import MOST_PIXELS, check_pixels, too_many_pixels
from bot.vision.networks import release_networks

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "HEIF", "AVIF")
LONGEST_SIDE = 2600
ENOUGH_SIDE = 1900
"""A picture is shrunk by whole factors while it is decoded, but not below this."""
MOST_SIDE = 30_000
STRIP_PIXELS = 2_000_000

DECODER_BYTES = 270_000_000
"""The memory that a decoder may take. It lowers the limit on pixels for the costly formats."""
MOST_SCANS = 40
"""A progressive JPEG has about ten, and each takes a pass over the whole picture."""
HEADER_READS, PIXEL_READS = 3000, 100_000

TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""What sets a picture upright, for each orientation of EXIF."""

NOT_A_PICTURE = Text(
    "That is not a picture that I can open. Send a PNG, JPEG, WebP, GIF, AVIF or HEIC file."
)
DAMAGED = Text("That picture is damaged or incomplete. Send it again.")

pillow_heif.register_heif_opener(
    thumbnails=False, depth_images=False, aux_images=False, decode_threads=1
)


class RationedFile(BytesIO):
    """A file that can be read only so many times, as one of a million tiny chunks takes minutes."""

    reads_left = HEADER_READS

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads_left -= 1
        if self.reads_left < 0:
            raise OSError("The file has too many parts.")
        return super().read(size)


def open_picture(data: bytes) -> Coloured:
    """The first frame of a file, upright, and under twice `ENOUGH_SIDE` along each side."""
    file = RationedFile(data)
    with warnings.catch_warnings(action="ignore"), _header(file) as picture:
        check_pixels(picture.width * picture.height, MOST_PIXELS)
        if max(picture.size) > MOST_SIDE:
            raise Refusal(NOT_A_PICTURE)
        file.reads_left = PIXEL_READS
        try:
            pixels = DECODERS[str(picture.format)](picture, file)
        except Refusal:
            raise
        except (cv2.error, EOFError, OSError, RuntimeError, SyntaxError, ValueError) as error:
            raise Refusal(DAMAGED) from error
    return pixels


def limited(picture: Coloured) -> Coloured:
    """A picture that is no larger than `LONGEST_SIDE`."""
    return resized(picture, min(1, LONGEST_SIDE / max(picture.shape)))


def resized(picture: Coloured, scale: float) -> Coloured:
    """A grey or coloured picture at another scale."""
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _header(file: BytesIO) -> Image.Image:
    """The picture with its format and size known, and no pixel decoded."""
    try:
        return Image.open(file, formats=FORMATS)
    except (Image.DecompressionBombError, MemoryError) as error:
        raise too_many_pixels(MOST_PIXELS) from error
    except (OSError, RuntimeError, ValueError) as error:
        raise Refusal(NOT_A_PICTURE) from error


def _afford(picture: Image.Image, bytes_per_pixel: float) -> None:
    """Refuse a picture whose decoder would take over `DECODER_BYTES`, or make room for it."""
    megapixels = int(DECODER_BYTES / bytes_per_pixel / 10**6)
    check_pixels(picture.width * picture.height, megapixels * 10**6)
    if picture.width * picture.height * bytes_per_pixel > DECODER_BYTES / 3:
        release_networks()


def _shrink(picture: Image.Image) -> int:
    return max(1, max(picture.size) // ENOUGH_SIDE)


def _with_pillow(picture: Image.Image, _: BytesIO) -> Coloured:
    """Decode with Pillow, and give the pixels upright."""
    picture.load()
    turn = TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    small = _small_and_plain(picture)
    return np.asarray(small if turn is None else small.transpose(turn))


def _small_and_plain(picture: Image.Image) -> Image.Image:
    """Convert and shrink a picture a strip at a time, so that no copy of it is whole."""
    by, (width, height) = _shrink(picture), picture.size
    if by == 1 and picture.mode == "RGB" and not picture.has_transparency_data:
        return picture
    step = by * math.ceil(STRIP_PIXELS / width / by)
    small = Image.new("RGB", (math.ceil(width / by), math.ceil(height / by)), None)
    for top in range(0, height, step):
        strip = picture.crop((0, top, width, min(top + step, height)))
        if strip.mode == "I;16":
            strip = Image.fromarray((np.asarray(strip) >> 8).astype(np.uint8))
        small.paste(_on_white(strip).reduce(by), (0, top // by))
    picture.close()
    return small


def _on_white(picture: Image.Image) -> Image.Image:
    """A picture in red, green and blue, with white behind whatever is transparent."""
    if picture.has_transparency_data:
        picture = picture if picture.mode == "RGBA" else picture.convert("RGBA")
        if picture.getchannel("A").getextrema() != (255, 255):
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def _png(picture: Image.Image, file: BytesIO) -> Coloured:
    """Pillow keeps a second frame for an animation that clears its first."""
    _afford(picture, 8 if picture.info.get("disposal") else 4)
    return _with_pillow(picture, file)


def _gif(picture: Image.Image, file: BytesIO) -> Coloured:
    _afford(picture, 3)
    return _with_pillow(picture, file)


def _jpeg(picture: Image.Image, file: BytesIO) -> Coloured:
    """A JPEG is shrunk as it is decoded, but one of several scans is first held whole."""
    data, start = file.getvalue(), file.tell()
    end = data.find(b"\xff\xd9", start)
    later_scans = data.count(b"\xff\xda", start, end if end > 0 else None)
    if later_scans >= MOST_SCANS:
        raise Refusal(DAMAGED)
    if later_scans or picture.info.get("progressive"):
        samples = [across * down for _, across, down, _ in getattr(picture, "layer", ())]
        _afford(picture, 2 * sum(samples) / max(1, *samples) + 1)
    by = _shrink(picture)
    picture.draft(None, (max(1, picture.width // by), max(1, picture.height // by)))
    return _with_pillow(picture, file)


def _webp(picture: Image.Image, file: BytesIO) -> Coloured:
    """Pillow keeps four copies of a WebP, so OpenCV decodes a large still one."""
    data = file.getvalue()
    animated = data[12:16] == b"VP8X" and data[20] & 2
    if animated or _shrink(picture) == 1:
        _afford(picture, 18)
        return _with_pillow(picture, file)
    plain = data[12:16] == b"VP8 "
    _afford(picture, 4.5 if plain else 12)
    picture.close()
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_REDUCED_COLOR_2)
    if pixels is None:
        raise Refusal(DAMAGED)
    return cv2.cvtColor(limited(pixels), cv2.COLOR_BGR2RGB)


def _avif(picture: Image.Image, file: BytesIO) -> Coloured:
    _afford(picture, 21)
    return _with_pillow(picture, file)


def _heic(picture: Image.Image, file: BytesIO) -> Coloured:
    """Shrink straight from libheif's own memory, which lasts only as long as `decoded`."""
    deep = picture.info["bit_depth"] > 8
    planes = {420: 1.5, 422: 2}.get(picture.info.get("chroma", 0), 3)
    alpha = picture.has_transparency_data
    _afford(picture, (planes + 3 + 6 * alpha) * (2 if deep else 1))
    decoded = pillow_heif.open_heif(file.getvalue())
    pixels = limited(np.asarray(decoded))
    del decoded
    return _with_pillow(Image.fromarray(pixels), file)


DECODERS: dict[str, Callable[[Image.Image, BytesIO], Coloured]] = {
    "PNG": _png,
    "GIF": _gif,
    "JPEG": _jpeg,
    "MPO": _jpeg,
    "WEBP": _webp,
    "AVIF": _avif,
    "HEIF": _heic,
}
