"""What every kind of position can say, and the two figures that a guess is given."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self

from bot.games.turns import Turn
from bot.text import Amount

FULL_MARKS = 100


class Branch(NamedTuple):
    """How likely a score was, and how many candidates it would have left. A win leaves none."""

    weight: float
    left: int


class Position(Protocol):
    """What some clues say about a secret. It knows the secret, which is always a candidate."""

    @property
    def count(self) -> Amount:
        """How many candidates there are."""

    @property
    def contenders(self) -> int:
        """How many of the candidates a player would think of."""

    @property
    def solved(self) -> bool:
        """Whether the winning guess has been played."""

    @property
    def suggestion(self) -> Any:
        """The solver's guess, or None if it has none."""

    @property
    def fitting_guess(self) -> Any:
        """A good guess among those that could win, or None if none may be named."""

    def named(self, most: int) -> tuple[Any, ...]:
        """The likeliest candidates, of those that the bot may say."""

    def could_win(self, guess: Any) -> bool:
        """Whether the guess fits everything that is known."""

    def is_sure(self, guess: Any) -> bool:
        """Whether the guess is the only candidate."""

    def gains(self, guess: Any) -> Mapping[Any, float]:
        """The work that this guess, and each of the best, saves over one that teaches nothing."""

    def luck(self, guess: Any) -> float:
        """The percentage of secrets that would have left more candidates after this guess."""

    def at(self, turn: Turn) -> Self:
        """The position with what a turn's player knew besides the scores."""

    def after(self, guess: Any) -> Self:
        """The position once this guess has been scored."""

    def knowing(self, places: Sequence[int]) -> Self:
        """The position once the secret's symbols at these places have been told."""


def skill_of(gain: float, best: float) -> int:
    """A gain as a percentage of the best one. Only a guess that gains nothing gets 0.

    >>> skill_of(3, 4), skill_of(0.001, 4), skill_of(0, 4)
    (75, 1, 0)
    """
    return max(1, round(FULL_MARKS * gain / best)) if gain > 0 else 0


def luck_of(actual: Branch, outcomes: Collection[Branch]) -> float:
    """An outcome's percentile, with ties counting half. Over all secrets it averages 50.

    >>> luck_of(Branch(1, 0), [Branch(1, 0), Branch(3, 3)])
    87.5
    """
    worse = sum(each.weight for each in outcomes if each.left > actual.left)
    alike = sum(each.weight for each in outcomes if each.left == actual.left)
    return FULL_MARKS * (worse + alike / 2) / sum(each.weight for each in outcomes)
