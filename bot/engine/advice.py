"""What a solver answers: advice, or the reason that it has none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from bot.engine.alphabets import Guess
from bot.engine.rules import AnyScore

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


@dataclass(frozen=True)
class Correction:
    """Changing the score of clue number `clue` (from 0) to `score` would resolve a conflict."""

    clue: int
    score: AnyScore
    """A terminal's score is its likeness alone."""
    slip: int = field(default=1, compare=False)
    """How many pegs or marks it changes."""


def likeliest_first(support: Mapping[Correction, float]) -> tuple[Correction, ...]:
    """A correction is likelier the more secrets it lets in, and the smaller it is."""
    return tuple(sorted(support, key=lambda fix: -support[fix] * SLIP**fix.slip))


class Conflict(ValueError):
    """No secret was found that fits every clue."""

    def __init__(self, corrections: tuple[Correction, ...], proven: bool) -> None:
        super().__init__(corrections, proven)
        self.corrections = corrections
        """Likeliest first, and never a win: nobody mistakes that for a miss. Empty when no change
        to a single clue is enough."""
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

    def __str__(self) -> str:
        return "Nothing fits these clues." if self.proven else "Nothing was found that fits."


class Withheld(Conflict):
    """Only offensive words fit the clues, and the solver does not say those."""

    def __str__(self) -> str:
        return "The only words that fit these clues are ones that I don't say."
