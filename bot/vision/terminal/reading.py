"""What was read from a picture of a terminal."""

from dataclasses import dataclass
from typing import NamedTuple


class Doubt(NamedTuple):
    """A word that may have been misread."""

    word: str
    others: tuple[str, ...]
    """Its other readings, likeliest first. With none, the doubt is whether it is a word at all."""


class LoggedGuess(NamedTuple):
    """A word that the log shows was tried. An exact match has the word's length as likeness."""

    word: str
    likeness: int


@dataclass(frozen=True)
class TerminalReading:
    """A terminal's words, log and attempts."""

    words: tuple[str, ...]
    """In the screen's order, each once, all of one length. A dud that is dotted out is not here."""
    doubtful: tuple[Doubt, ...] = ()
    clues: tuple[LoggedGuess, ...] = ()
    """Oldest first. A word that was tried and then removed as a dud is here, but not in `words`."""
    duds_removed: int = 0
    """How many the log reports."""
    attempts_left: int | None = None
    """None if the header is not in the picture."""
    cut_off: bool = False
    """Whether part of the dump is outside the picture."""
    unreadable: bool = False
    """Whether part of the dump is hidden or too blurred, so that a word may be missing."""
    log_unreadable: bool = False
    """Whether the log has an entry that could not be read, so that a clue may be missing."""

    @property
    def whole(self) -> bool:
        """Whether the password must be among the words or their other readings."""
        return not (self.cut_off or self.unreadable)
