"""The Mastermind solver: find the codes that fit, then the guess that splits them best."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from bot.engine.alphabets import Code
from bot.engine.candidates import Candidates, Fitting, as_rows
from bot.engine.choosing import MOST_PLANNED, Choice, Decision
from bot.engine.finding import FEW_CODES, SAMPLES, find_codes
from bot.engine.kernels import Array
from bot.engine.kernels.splitting import climb
from bot.engine.puzzle import Puzzle
from bot.engine.rating import delays, estimated_chance, work_left
from bot.engine.solver import Clues, Solver

STARTS = 200
"""How many fitting codes are rated as places to start climbing from."""
CLIMBS = 32
CLIMBING_EFFORT = 4_000_000
"""The climbing budget: the edits tried, times the secrets that each is scored against."""
OVERHEAD = 450
"""What trying an edit costs besides, in secrets."""
EXPLORED_PEAKS = 3
"""How many of the best guesses have their neighbours played out too."""
PLANNING_EFFORT = 6_000_000
UNBIASED_LENGTH = 8
"""The length beyond which `placed` counts for more while many codes fit. A long game is sure to
reveal the colours in passing, but only `placed` can reveal their order."""


def edits(puzzle: Puzzle[Code]) -> Array:
    """Every swap and recolouring, in the form that `climb` takes."""
    return np.column_stack(np.triu_indices(puzzle.length, 1, puzzle.length + puzzle.alphabet.size))


def neighbours(puzzle: Puzzle[Code], code: Array) -> Array:
    """Every code that is one edit away."""
    positions, targets = edits(puzzle).T
    wide = np.tile(
        np.append(code, np.arange(puzzle.alphabet.size, dtype=np.uint8)), (len(positions), 1)
    )
    each = np.arange(len(positions))
    wide[each, positions], wide[each, targets] = wide[each, targets], wide[each, positions]
    allowed = puzzle.repeats | ~np.isin(targets - puzzle.length, code)
    return wide[allowed, : puzzle.length]


def peaks(puzzle: Puzzle[Code], candidates: Candidates, bias: int) -> Array:
    """Guesses that no single edit improves, best first, each climbed to from a fitting code."""
    rng = np.random.default_rng(len(candidates))
    guesses = candidates[:STARTS].rows
    guesses = guesses[work_left(guesses, candidates).argsort(kind="stable")[:CLIMBS]]
    waits = delays(puzzle.rule.slope)
    placed_totals = bias * np.append(0, waits.cumsum())
    tries, choices, costs = CLIMBING_EFFORT // (len(candidates) + OVERHEAD), edits(puzzle), []
    for guess in guesses:
        cost, tries = climb(
            guess, candidates.pegs, candidates.counts, candidates.weights, waits, placed_totals,
            choices[rng.permutation(len(choices))], puzzle.repeats, tries,
        )  # fmt: skip
        costs.append(cost)
        if tries < len(choices):
            break
    return guesses[np.argsort(costs, kind="stable")]


@lru_cache(maxsize=4)
def every_code(puzzle: Puzzle[Code]) -> Array:
    """All the codes of a small puzzle, one a row."""
    return find_codes(puzzle, ()).candidates.rows


def tidy(opening: Code) -> Code:
    """An equally good first guess that is easier to copy.

    >>> tidy((5, 2, 5, 3))
    (0, 0, 1, 2)
    """
    counts = sorted(Counter(opening).values(), reverse=True)
    return tuple(colour for colour, count in enumerate(counts) for _ in range(count))


@dataclass(frozen=True)
class CodeSolver(Solver):
    """The solver for codes of colours or digits."""

    effort: float = 1
    """The share of the full search for the codes that fit."""

    @property
    def book_section(self) -> str:
        puzzle = self.puzzle
        return f"{puzzle.length}x{puzzle.alphabet.size}{'' if puzzle.repeats else ', no repeats'}"

    def find(self, clues: Clues) -> Fitting:
        return find_codes(self.puzzle, clues, self.effort)

    def find_each(self, cases: Sequence[Clues], failed: Fitting) -> list[Candidates]:
        """Codes that fit each set of clues. The hard cases share half the effort of one search."""
        glances = [find_codes(self.puzzle, clues, share=0) for clues in cases]
        share = 0.5 / max(sum(not glance.exact for glance in glances), 1)
        misses = failed.near_misses or failed.candidates
        return [
            glance.candidates
            if glance.exact
            else find_codes(self.puzzle, clues, share).candidates or misses[misses.fits(clues)]
            for clues, glance in zip(cases, glances, strict=True)
        ]

    def search(self, clues: Clues, fitting: Fitting, rows: int, book_move: Any = None) -> Choice:
        guess, chance, counted = self._search(fitting, rows, book_move)
        return Choice(guess if clues else tidy(guess), chance, counted)

    def _search(self, fitting: Fitting, rows: int, book_move: Any) -> Choice:
        puzzle, sample = self.puzzle, fitting.candidates[:SAMPLES]
        if puzzle.codes <= FEW_CODES:
            decision = Decision(fitting.candidates, every_code(puzzle), PLANNING_EFFORT, rows)
            return decision.choose(book_move)
        if rows == 1 or len(sample) <= 2:
            tried = min(rows, len(sample))
            counted = fitting.exact and tried in (rows, fitting.remaining)
            return Choice(sample.first(1)[0], tried / fitting.remaining, counted)
        bias = max(puzzle.length - UNBIASED_LENGTH, 0) if fitting.remaining > SAMPLES else 0
        best = peaks(puzzle, sample, bias)
        if fitting.remaining > min(MOST_PLANNED, 2 * len(sample)):
            guess = book_move or tuple(best[0].tolist())
            return Choice(guess, estimated_chance(sample, guess, rows, fitting.remaining), False)
        nearby = [neighbours(puzzle, peak) for peak in best[:EXPLORED_PEAKS]]
        others = np.vstack([best, *nearby, as_rows(puzzle, filter(None, [book_move]))])
        guess, chance, counted = Decision(sample, others, PLANNING_EFFORT, rows).choose(book_move)
        # Later moves have other guesses to choose from, so only a short plan is sure to be kept.
        sure = fitting.complete and (rows <= 2 or len(sample) <= rows)
        return Choice(guess, chance, counted and sure)
