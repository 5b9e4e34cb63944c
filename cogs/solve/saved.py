"""A stored run, and how a control names it and its guesses.

Every control carries a stamp of the run that it was made for, and a score menu also carries the
guess that it asks about. So a late or repeated press can never score some other guess.
"""

from dataclasses import dataclass

from bot.advisor import AnyRun, CodeRun, History
from bot.chat.context import NO_SERVER
from bot.engine import Code
from bot.play.records import Place, Record

Saved = Record[History]
Halves = tuple[int | None, int | None]
"""A score that is given in two menus, as far as it has been chosen."""


@dataclass(frozen=True)
class Question:
    """A guess whose score is asked for."""

    guess: str | Code
    own: bool = True
    """Whether the member chose it, rather than the solver."""
    halves: Halves = (None, None)
    marks: str = ""
    """The colours that its letters have been tapped to."""
    board: int | None = None
    """Among several boards, the one that is asked about. None is the next to be scored."""


def place_of(kind: str, member_id: int) -> Place:
    """Where a member's run of one kind is stored."""
    return Place(NO_SERVER, 0, f"solve:{kind}:{member_id}", owner_id=member_id)


def stamp(saved: Saved) -> str:
    """A text that changes whenever the run does."""
    return f"{saved.id}.{saved.version}"


def address(saved: Saved) -> tuple[str, str]:
    """The first arguments of every control on a run."""
    return saved.game.run.kind, stamp(saved)


def pack(guess: str | Code) -> str:
    """A guess as letters, for a control's id."""
    return guess if isinstance(guess, str) else "".join(chr(ord("A") + peg) for peg in guess)


def unpack(run: AnyRun, letters: str) -> str | Code:
    """The guess that `pack` wrote."""
    if isinstance(run, CodeRun):
        return tuple(ord(letter) - ord("A") for letter in letters)
    return letters
