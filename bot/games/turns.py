"""A guess, with what its player could know. It is all that the coach asks of a game."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Turn:
    """One guess, and the state of the game when it was made."""

    guess: Any = None
    """A word or a code. None for the turn that is still to be played."""
    public: int | None = None
    """How many of the earlier guesses had their scores shown. None means all of them."""
    attempts: int | None = None
    """The attempts left, this one included, if there is a limit."""
    removed: tuple[str, ...] = ()
    """The choices that the game had ruled out by then, such as a terminal's duds."""
    progress: int | None = None
    """The game's `progress` then, which dates its hints. None means one for each earlier guess."""
