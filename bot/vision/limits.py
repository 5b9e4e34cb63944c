"""The largest picture that is read."""

from bot.text import Refusal, Text

MOST_BYTES = 25 * 2**20
MOST_PIXELS = 60_000_000


def check_size(size: int) -> None:
    """Refuse a file by its size in bytes, which is known before it is fetched."""
    if size > MOST_BYTES:
        megabytes = MOST_BYTES // 2**20
        raise Refusal(Text("That file is over {size} MB. Send a smaller picture.", size=megabytes))


def check_pixels(pixels: int, most: int) -> None:
    """Refuse a picture by its count of pixels, which is known before it is decoded."""
    if pixels > most:
        raise too_many_pixels(most)


def too_many_pixels(most: int) -> Refusal:
    """The refusal of a picture that is over a limit on pixels."""
    return Refusal(
        Text("That picture is over {size} megapixels. Send a smaller one.", size=most // 10**6)
    )
