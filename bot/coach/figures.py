"""How well one member played one game, as the statistics keep it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from bot.coach.remarks import Mistake
from bot.coach.review import Step


@dataclass(frozen=True)
class Figures:
    """The mean skill and luck of a member's guesses, from 0 to 100, and their mistakes."""

    skill: float
    luck: float
    mistakes: tuple[Mistake, ...] = ()
    """One for each guess that the review found fault with."""

    @classmethod
    def of(cls, steps: Sequence[Step]) -> Self:
        """The figures of one or more guesses."""
        mistakes = tuple(filter(None, (step.remark.mistake for step in steps)))
        return cls(fmean(s.skill for s in steps), fmean(s.luck for s in steps), mistakes)


def commonest_mistake(games: Iterable[Figures]) -> tuple[Mistake, int] | None:
    """The mistake that was made most often in these games, and how often."""
    counts = Counter(mistake for game in games for mistake in game.mistakes)
    return next(iter(counts.most_common(1)), None)
