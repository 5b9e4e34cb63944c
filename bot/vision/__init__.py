"""From a picture of a terminal or a Wordle to its words. Importing this loads no NumPy."""

from bot.vision.limits import MOST_BYTES, check_size
from bot.vision.terminal.reading import Doubt, LoggedGuess, TerminalReading
from bot.vision.tiles.reading import RowDoubt, TileReading, TileRow, UnreadRow

__all__ = [
    "MOST_BYTES", "Doubt", "LoggedGuess", "RowDoubt", "TerminalReading", "TileReading",
    "TileRow", "UnreadRow", "check_size", "read_picture",
]  # fmt: skip


def read_picture(
    data: bytes, language: str | None = None, prefer: str | None = None
) -> TerminalReading | TileReading:
    """Read the terminal or the tiles in a picture's file, or raise `Refusal`. Call it in a worker.

    Tiles are read in `language`. Without one, they are read in the language that fits them best,
    and `prefer` wins a close call. Both are codes, such as "de".
    """
    check_size(len(data))
    from bot.vision.reader import read

    return read(data, language, prefer)
