"""From a picture of a terminal to its words. Importing this loads no NumPy."""

from bot.vision.limits import MOST_BYTES, check_size
from bot.vision.reading import Doubt, LoggedGuess, Reading

__all__ = ["MOST_BYTES", "Doubt", "LoggedGuess", "Reading", "check_size", "read_picture"]


def read_picture(data: bytes) -> Reading:
    """Read a PNG, JPEG, WebP or HEIC file, or raise `Refusal`. This is work for a worker."""
    check_size(len(data))
    from bot.vision.reader import read

    return read(data)
