"""Play several boards out against many deals of secrets, to compare guesses."""

from collections.abc import Sequence
from math import isqrt, prod
from typing import NamedTuple

import numpy as np

from bot.engine.boards.rating import thinned
from bot.engine.candidates import Candidates, whole_rows
from bot.engine.kernels import Array
from bot.engine.kernels.playouts import estimate_all, play_out

LARGEST_TABLE = 16_000_000


class Deals(NamedTuple):
    """Ways in which the secrets may lie."""

    secrets: Array
    """A word's number, as `secrets[deal, board]`."""
    odds: Array
    """How likely each deal is. They add up to 1."""
    complete: bool
    """Whether these are all the deals, and not a sample."""


class Trial(NamedTuple):
    """How a guess did over some deals."""

    misses: float
    """The mean number of later guesses that solve no board."""
    losses: float
    """The share of games that run out of rows."""
    steps: int
    """The effort that it took to find out."""


class Playouts:
    """A table of scores for the boards' words and some other guesses, which are known by number.

    After a first guess, a play-out chooses among the words that fit and the `probes`.
    """

    def __init__(
        self, boards: Sequence[Candidates], probes: Array, others: Array, rows: int
    ) -> None:
        puzzle = boards[0].puzzle
        samples = thinned(dict.fromkeys(boards), isqrt(LARGEST_TABLE // boards[0].scoring_cost))
        guesses, (*numbers, self.probes, self.others) = _numbered(
            [*(sample.rows for sample in samples.values()), probes, others]
        )
        members = dict(zip(samples, numbers, strict=True))
        self.members = [members[board] for board in boards]
        """The numbers of the words that fit each board, likeliest first."""
        self.guesses, self.rows = Candidates.of(puzzle, guesses), rows
        self.whole = all(sample is board for board, sample in samples.items())
        """Whether the table holds every word of every board."""

        weights = np.zeros(max(map(np.max, numbers)) + 1, np.int64)
        for board, sample in samples.items():
            weights[members[board]] = sample.weights
        sizes = np.array(list(map(len, self.members)))
        groups = np.zeros((len(boards), sizes.max()), np.int64)
        for group, words in zip(groups, self.members, strict=True):
            group[: len(words)] = words
        table = self.guesses[: len(weights)].table(guesses)
        seen = np.zeros(puzzle.rule.packed_win(puzzle.length) + 1, np.uint16)
        self._weights, self._position = weights, (table, weights, groups, sizes, seen)
        self._rng = np.random.default_rng(0)

    def word(self, number: int) -> str:
        """The guess that has this number."""
        return str(self.guesses[number : number + 1].first(1)[0])

    def likeliest(self, most: int, share: float) -> list[Array]:
        """Each board's first few words, of those with at least this share of its first's weight."""
        weights = self._weights
        return [each[weights[each] >= share * weights[each[0]]][:most] for each in self.members]

    def estimates(self, guesses: Array) -> tuple[Array, Array]:
        """Each guess's chance of solving no board, and its cost by the rule of thumb."""
        spare = self.rows - len(self.members)
        misses, costs = estimate_all(*self._position, guesses, spare)
        return misses, costs

    def deal(self, most: int) -> Deals:
        """Every deal if there are so few, or else a new sample that covers each board evenly."""
        if prod(map(len, self.members)) <= most:
            secrets = np.column_stack([each.ravel() for each in np.meshgrid(*self.members)])
            odds = self._weights[secrets].prod(axis=1, dtype=float)
            return Deals(secrets, odds / odds.sum(), complete=True)
        columns = []
        for words in self.members:
            running = self._weights[words].cumsum()
            marks = (self._rng.permutation(most) + self._rng.random()) * (running[-1] / most)
            columns.append(words[running[:-1].searchsorted(marks, "right")])
        return Deals(np.column_stack(columns), np.full(most, 1 / most), complete=False)

    def trial(self, guess: int, deals: Deals) -> Trial:
        """Play every deal out, starting with this guess."""
        misses, lost, steps = play_out(
            *self._position, self.probes, guess, deals.secrets, self.rows
        )
        return Trial(float(misses @ deals.odds), float(lost @ deals.odds), steps)


def _numbered(lists: Sequence[Array]) -> tuple[Array, list[Array]]:
    """The different words of some lists, as they first appear, and each list as their numbers."""
    words = np.vstack(lists)
    _, first, which = np.unique(whole_rows(words), return_index=True, return_inverse=True)
    numbers = first.argsort().argsort()[which]
    return words[np.sort(first)], np.split(numbers, np.cumsum(list(map(len, lists[:-1]))))
