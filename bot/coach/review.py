"""A review as it is stored: figures and facts, with no sentence and no member's name."""

from dataclasses import dataclass
from statistics import fmean

from bot.coach.remarks import Remark
from bot.text import Amount

WordOrCode = str | tuple[int, ...]


@dataclass(frozen=True)
class Step:
    """The verdict on one guess."""

    guess: WordOrCode
    public: int
    """How many scores were public when it was made."""
    before: Amount
    """The candidates that fitted those scores and the hints."""
    after: Amount
    """Those of them that also fit this guess's score."""
    named: tuple[WordOrCode, ...]
    """Those `after` it that may be named, likeliest first, if they are few."""
    skill: int
    """What it could be expected to gain, as a percentage of what the best guess could."""
    luck: int
    """The percentage of secrets that would have left more candidates. A tie counts half."""
    remark: Remark
    better: WordOrCode | None
    """A better guess, which is free of whatever the remark finds fault with."""


@dataclass(frozen=True)
class SolverMove:
    """A guess of the solver's own game, and the candidates that it left."""

    guess: WordOrCode
    left: Amount


@dataclass(frozen=True)
class Review:
    """The verdicts on a finished game."""

    secrets: tuple[WordOrCode, ...]
    """One for each board. Where the answer is unknown, a word that gives the same scores."""
    steps: tuple[Step, ...]
    best: int | None
    """The index of the guess that gets the star, if any does."""
    solver: tuple[SolverMove, ...] | None
    """The solver's own game. None where an answer is unknown."""
    digest: int
    """A checksum of the guesses, and of the added and blocked words, that it was made from."""

    @property
    def skill(self) -> float:
        """The mean skill of the guesses."""
        return fmean(step.skill for step in self.steps)

    @property
    def luck(self) -> float:
        """The mean luck of the guesses."""
        return fmean(step.luck for step in self.steps)

    @property
    def won(self) -> bool:
        return {*self.secrets} <= {step.guess for step in self.steps}

    @property
    def solver_won(self) -> bool:
        return {*self.secrets} <= {move.guess for move in self.solver or ()}
