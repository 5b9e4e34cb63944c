"""Choose a guess for some candidates, be they codes or words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from bot.engine.candidates import Candidates, among, as_rows
from bot.engine.kernels import Array
from bot.engine.kernels.lookahead import (
    LOSS,
    PAIRS_PER_STEP,
    best_candidate,
    in_hard_mode,
    plan,
)
from bot.engine.kernels.marking import BYTE
from bot.engine.rating import best_rated, estimated_chance, ranked

UNLIMITED = 2**62
FEW = 24
"""Up to this many candidates are first searched for a guess that nothing can better."""
FEW_OTHERS = 5040
"""Up to this many other guesses are worth scoring just to break a tie."""
MOST_PLANNED = 1000
"""The most candidates for a full search. With more, only a shortlist is played out."""
LARGEST_TABLE = 50_000_000
WIDEST = 64
"""The most guesses that one move plays out."""
HARD_WIDTH = 8
"""How many times wider the search is in hard mode, which leaves fewer replies."""
SHORTLIST = 7
MOST_REPLIES = 8000
"""How many of the best-rated guesses may reply to a shortlisted one, besides the candidates."""
REPLIES, REPLIES_HARD = 4, 16
"""How many replies to a shortlisted guess are played out."""
STEPS = 10
"""The steps that a search may take for each unit of effort."""
CROWDING = 14.5
"""The factor that turns a rule's slope into the units of the search's estimates."""
GOOD_ENOUGH = 0.98
"""The chance of winning at which a book move is kept, where weights are themselves a guess."""


class Choice(NamedTuple):
    """The guess that a search chose, and how well it expects to do."""

    guess: Any
    chance: float
    """The chance of finding the secret in the rows left, if it is a candidate."""
    counted: bool
    """Whether that comes from playing out every candidate, or is an estimate."""


class Lookahead:
    """A table of every guess's scores, for playing positions out to the end."""

    def __init__(
        self, candidates: Candidates, others: Array, rows: int = UNLIMITED, hard: bool = False
    ) -> None:
        puzzle = candidates.puzzle
        self.candidates, self.rows = candidates, rows
        self.guesses = Candidates.of(puzzle, np.vstack([candidates.rows, others]))
        self.table = puzzle.rule.search_table(candidates, self.guesses)
        self.hard = self.guesses.pegs[: puzzle.length if hard else 0]
        self.crowding = round(CROWDING * puzzle.rule.slope)
        self.steps = np.array([UNLIMITED])

    def best(self, width: int) -> tuple[int, Any]:
        """The least cost of `width` guesses, and its guess."""
        weights = self.candidates.weights
        cost, column = plan(
            self.table, weights, np.arange(len(weights)), self.hard,
            self.crowding, self.rows, width, UNLIMITED, self.steps,
        )  # fmt: skip
        return cost, self.guesses[column : column + 1].first(1)[0]

    def cost(self, guess: Any, width: int, limit: int = UNLIMITED) -> int:
        """What one of the table's guesses costs, with the best of `width` replies to each score.

        Gives up at `limit`.
        """
        code = as_rows(self.candidates.puzzle, [guess])
        column = int((self.guesses.pegs == code.T).all(axis=0).argmax())
        scores, cost = self.candidates.scores(guess), int(self.candidates.weights.sum())
        win = self.candidates.puzzle.rule.packed_win(code.size)
        for score in np.unique(scores[scores != win]):
            part = np.flatnonzero(scores == score)
            table, weights, hard = self.table, self.candidates.weights, self.hard
            if self.rows == 2:
                cost += int(weights[part[0]] + (2 + LOSS) * weights[part[1:]].sum())
                continue
            if len(hard) and len(part) > 2:
                table, hard = in_hard_mode(table, hard, part, column)
                weights, part = weights[part], np.arange(len(part))
            cost += plan(
                table, weights, part, hard,
                self.crowding, self.rows - 1, width, limit - cost, self.steps,
            )[0]  # fmt: skip
            if cost >= limit:
                break
        return cost

    def choice(self, cost: int, guess: Any) -> Choice:
        """A guess, with the chance of winning that its cost holds."""
        return Choice(guess, 1 - cost // LOSS / int(self.candidates.weights.sum()), counted=True)


@dataclass(frozen=True)
class Decision:
    """One move: the secrets to play for, the `others` that may be guessed, and the limits."""

    candidates: Candidates
    others: Array
    effort: int
    """The search budget: the guesses that may be played out, times the size of their table."""
    rows: int = UNLIMITED
    """How many guesses are left, this one included."""
    hard: bool = False
    caution: float = 0
    """The share of the likeliest candidate's weight below which a game may refuse a candidate."""

    def choose(self, book_move: Any = None) -> Choice:
        """The best guess found, of those that a game is likely to take."""
        choice = self._best(book_move)
        if not self.caution:
            return choice
        safe = np.vstack([self.candidates.likely(self.caution).rows, self.others])
        if among(safe, as_rows(self.candidates.puzzle, [choice.guess])).any():
            return choice
        return self._play_out(best_rated(safe, self.candidates, SHORTLIST, self.rows), self.others)

    def _best(self, book_move: Any) -> Choice:
        """The best guess found. A book move gives way only to a better chance of winning."""
        candidates, weights = self.candidates, self.candidates.weights
        if self.rows == 1:
            return Choice(candidates.first(1)[0], float(weights[0] / weights.sum()), counted=True)
        if book_move is None:
            return self._unbeatable() or self._search()
        known = self._play_out([book_move], self.others)
        if known.chance >= (1 if known.counted and candidates.equally_likely else GOOD_ENOUGH):
            return known
        found = self._search()
        return found if found.counted >= known.counted and found.chance > known.chance else known

    def _unbeatable(self) -> Choice | None:
        """A guess that no other can better, if the candidates alone show one."""
        candidates, count = self.candidates, len(self.candidates)
        if count <= 2:
            return Choice(candidates.first(1)[0], 1, counted=True)
        if count > FEW or self.rows == 2:
            return None
        table = candidates.puzzle.rule.search_table(candidates, candidates)
        cost, best = best_candidate(table, candidates.weights, np.arange(count))
        if best < 0:
            return None
        level = cost == 2 * candidates.weights.sum() and len(self.others) <= FEW_OTHERS
        return Choice((level and self._telling_all()) or candidates.first(FEW)[best], 1, True)

    def _telling_all(self) -> Any:
        """A guess that tells every candidate apart, if there is one. It has no long worst case."""
        scores = np.sort(self.candidates.table(self.others), axis=1)
        telling = self.others[(scores[:, 1:] != scores[:, :-1]).all(axis=1)]
        return next(iter(Candidates.of(self.candidates.puzzle, telling).first(1)), None)

    def _search(self) -> Choice:
        """Play every guess out if that is affordable, and else a shortlist of the best rated."""
        candidates = self.candidates
        width = self.effort // self._table_size(self.others)
        if width > 1 and len(candidates) <= MOST_PLANNED and self._affords_a_table(self.others):
            lookahead = self._lookahead(self.others)
            width = min(width, WIDEST) * (HARD_WIDTH if self.hard else 1)
            return lookahead.choice(*lookahead.best(width))
        likeliest = candidates[:MOST_PLANNED].rows
        guesses = np.vstack([likeliest, self.others[~among(self.others, likeliest)]])
        guesses = ranked(guesses, candidates, self.rows)
        shortlist = Candidates.of(candidates.puzzle, guesses[:SHORTLIST]).first(SHORTLIST)
        return self._play_out(shortlist, guesses[:MOST_REPLIES])

    def _play_out(self, guesses: Sequence[Any], replies: Array) -> Choice:
        """The best of as many guesses as there is time to play out, or else the first."""
        sizes = np.unique(self.candidates.scores(guesses[0]), return_counts=True)[1]
        steps = len(replies) * int((sizes + sizes**2 // PAIRS_PER_STEP).sum())
        least = 2 if self.rows == UNLIMITED else 1  # One alone is of use only for its chance.
        if least * steps > STEPS * self.effort or not self._affords_a_table(replies):
            chance = estimated_chance(self.candidates, guesses[0], self.rows)
            return Choice(guesses[0], chance, counted=False)
        lookahead = self._lookahead(replies[~among(replies, self.candidates.rows)])
        limit, best = UNLIMITED, guesses[0]
        for guess in guesses:
            cost = lookahead.cost(guess, REPLIES_HARD if self.hard else REPLIES, limit)
            if cost < limit:
                limit, best = cost, guess
            if lookahead.steps[0] < steps:
                break
        return lookahead.choice(limit, best)

    def _table_size(self, others: Array) -> int:
        return len(self.candidates) * (len(self.candidates) + len(others))

    def _affords_a_table(self, others: Array) -> bool:
        cost = self.candidates.scoring_cost
        fits_bytes = cost == 1 or len(self.candidates) <= BYTE  # Wide scores are renumbered.
        return fits_bytes and self._table_size(others) * cost <= LARGEST_TABLE

    def _lookahead(self, others: Array) -> Lookahead:
        lookahead = Lookahead(self.candidates, others, self.rows, self.hard)
        lookahead.steps[0] = STEPS * self.effort
        return lookahead
