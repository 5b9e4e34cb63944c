"""What a solver answers: advice, or the reason that it has none."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.engine.scoring import Score

Guess = TypeVar("Guess")

SHOWN = 30
"""The most candidates that advice lists."""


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


@dataclass(frozen=True)
class Correction:
    """Changing the score of clue number `clue` (from 0) to `score` would resolve a conflict."""

    clue: int
    score: Score | int
    """A terminal's score is its likeness alone."""


class Conflict(ValueError):
    """No secret was found that fits every clue."""

    def __init__(self, corrections: tuple[Correction, ...], proven: bool) -> None:
        super().__init__(corrections, proven)
        self.corrections = corrections
        """Likeliest first. Empty when no change to a single clue is enough."""
        self.proven = proven
        """Whether the search was exhaustive."""

    @property
    def suspects(self) -> tuple[int, ...]:
        """The clues that may be wrong, likeliest first."""
        return tuple(dict.fromkeys(correction.clue for correction in self.corrections))

    def __str__(self) -> str:
        return "Nothing fits these clues." if self.proven else "Nothing was found that fits."


class Withheld(Conflict):
    """Only offensive words fit the clues, and the solver does not say those."""

    def __str__(self) -> str:
        return "The only words that fit these clues are ones that I don't say."
