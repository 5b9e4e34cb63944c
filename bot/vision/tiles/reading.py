"""What was read from a picture of tiles."""

from dataclasses import dataclass
from typing import NamedTuple


class TileRow(NamedTuple):
    """A scored guess, such as CRANE and BYBBG."""

    word: str
    marks: str
    """G for a letter in its place, Y for one that is elsewhere, and B for one that is absent."""


class RowDoubt(NamedTuple):
    """A row that may have been misread: `boards[board][row]`."""

    board: int
    row: int
    others: tuple[TileRow, ...] = ()
    """Its other readings, likeliest first. With none, it can only be confirmed or typed again."""
    maybe_unscored: bool = False
    """Whether it may have been typed and not yet scored, so that it is no clue."""


class UnreadRow(NamedTuple):
    """A row that was seen and could not be read. It belongs before `boards[board][row]`."""

    board: int
    row: int
    letters: str
    """With a question mark for each letter that is not known."""
    marks: str
    """With a question mark for each colour that is not known."""


@dataclass(frozen=True)
class TileReading:
    """The boards of a Wordle, or of a game like it."""

    boards: tuple[tuple[TileRow, ...], ...]
    """From left to right and then downwards. A board with no scored row is empty."""
    length: int
    language: str
    """The code of the language that was asked for, or else of the one that fits best."""
    doubtful: tuple[RowDoubt, ...] = ()
    unread: tuple[UnreadRow, ...] = ()
    typed: tuple[str, ...] = ()
    """Words, or their first letters, that were typed and not scored. They are no clues."""
    colours_doubtful: bool = False
    """Whether G and Y may be the other way round in every row, as the palette is a strange one."""
    empty_rows: int = 0
    """How many rows in view are still to be played, on the board that has the fewest."""

    @property
    def sure(self) -> bool:
        """Whether every row was read, and none is in doubt."""
        return not (self.doubtful or self.unread or self.colours_doubtful)
