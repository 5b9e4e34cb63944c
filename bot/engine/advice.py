"""What a solver answers: advice, or the reason that it has none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from bot.engine.alphabets import Guess
from bot.engine.rules import AnyScore
from bot.text import Text

SHOWN = 30
"""The most candidates that advice lists."""
SLIP = 0.1
"""How much less likely a mistake is for each peg that it is out by."""
FEWEST_OFFERED, MOST_OFFERED = 4, 20


@dataclass(frozen=True)
class Advice(Generic[Guess]):
    """The next guess, and what is known of the secret."""

    guess: Guess
    can_win: bool
    """Whether the guess fits the clues. One that does not is played for what it reveals."""
    remaining: int
    """How many secrets fit the clues."""
    exact: bool
    """Whether `remaining` was counted, not estimated."""
    candidates: tuple[Guess, ...]
    """Secrets that fit, likeliest first: all of them when they are few, else only some."""
    win_chance: float | None = None
    """The chance, from 0 to 1, that following the advice wins in time, if there is a limit."""
    chance_exact: bool = True
    """Whether that chance was counted, not estimated."""


@dataclass(frozen=True)
class BoardKnowledge:
    """What is known of one board's secret, in a game of several boards."""

    solved: bool
    remaining: int
    """How many words fit its clues."""
    candidates: tuple[str, ...]
    """Words that fit, likeliest first: all of them when they are few. A solved board has one."""
    hit_chance: float
    """The chance, from 0 to 1, that the advised guess solves this board."""


@dataclass(frozen=True)
class BoardsAdvice:
    """The next guess in a game of several boards, and what is known of each."""

    guess: str
    """Once every board is solved, this is the last guess that was played."""
    boards: tuple[BoardKnowledge, ...]
    win_chance: float | None = None
    """The chance, from 0 to 1, that following the advice solves every board in the rows left."""
    chance_exact: bool = True
    """Whether that chance was counted, not estimated."""

    @property
    def can_win(self) -> bool:
        """Whether the guess may solve a board. One that cannot is played for what it reveals."""
        return any(board.hit_chance for board in self.boards)

    @property
    def solved(self) -> bool:
        """Whether every board is solved."""
        return all(board.solved for board in self.boards)


@dataclass(frozen=True)
class Correction:
    """A fix for a conflict: clue number `clue`, counted from 0, should have had `score`."""

    clue: int
    score: AnyScore
    """The score that would fit. A terminal's is its likeness alone."""
    slip: int = field(default=1, compare=False)
    """How many pegs or marks it changes."""


def likeliest_first(support: Mapping[Correction, float]) -> tuple[Correction, ...]:
    """Sort corrections. One is likelier the more secrets it lets in, and the smaller it is."""
    return tuple(sorted(support, key=lambda fix: -support[fix] * SLIP**fix.slip))


class Conflict(ValueError):
    """No secret was found that fits every clue."""

    def __init__(self, corrections: tuple[Correction, ...], proven: bool, board: int = 0) -> None:
        super().__init__(corrections, proven, board)
        self.corrections = corrections
        """The fixes, likeliest first, and never a win: nobody mistakes that for a miss. There are
        none when no change to a single clue is enough."""
        self.board = board
        """The board, counted from 0, whose clues these are. Of several, it is the first."""
        self.proven = proven
        """Whether the search was exhaustive."""

    @property
    def suspects(self) -> tuple[int, ...]:
        """The clues that may be wrong, likeliest first."""
        return tuple(dict.fromkeys(correction.clue for correction in self.corrections))

    @property
    def offered(self) -> tuple[Correction, ...]:
        """The corrections to show: the likeliest few, and every slip of one peg."""
        ranked = enumerate(self.corrections)
        fixes = [fix for rank, fix in ranked if rank < FEWEST_OFFERED or fix.slip == 1]
        return tuple(fixes[:MOST_OFFERED])

    @property
    def text(self) -> Text:
        """A sentence that says that there is no advice."""
        if self.proven:
            return Text("Nothing fits these clues.")
        return Text("Nothing was found that fits.")

    def __str__(self) -> str:
        return str(self.text)


class Withheld(Conflict):
    """Only offensive words fit the clues, and the solver does not say those."""

    @property
    def text(self) -> Text:
        return Text("The only words that fit these clues are ones that I don't say.")
