"""The steps that solving any puzzle takes. Codes and words differ in how they carry them out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bot.engine.advice import SHOWN, Advice, Conflict, Correction, Withheld, likeliest_first
from bot.engine.book import book_move
from bot.engine.candidates import Candidates, Fitting
from bot.engine.chances import stated_chance
from bot.engine.choosing import UNLIMITED, Choice
from bot.engine.puzzle import Clue, Puzzle

Clues = tuple[Clue, ...]


@dataclass(frozen=True)
class Solver(ABC):
    """A solver of one puzzle. Its answers depend only on its fields and the clues."""

    puzzle: Puzzle[Any]

    @property
    @abstractmethod
    def book_section(self) -> str:
        """The name of this puzzle's section of the book."""

    @abstractmethod
    def find(self, clues: Clues) -> Fitting:
        """The secrets that fit."""

    @abstractmethod
    def find_each(self, cases: Sequence[Clues], failed: Fitting) -> list[Candidates]:
        """Secrets that fit each set of clues, after a search that `failed`."""

    @abstractmethod
    def search(self, clues: Clues, fitting: Fitting, rows: int, book_move: Any = None) -> Choice:
        """The best guess that can be found with `rows` left, given at least one candidate."""

    def book_move(self, clues: Clues) -> Any:
        """The book's guess after exactly these clues, or None."""
        return book_move(self.book_section, self.puzzle, clues)

    def can_win(self, guess: Any, clues: Clues, found: Fitting) -> bool:
        """Whether the guess may be the secret."""
        if found.complete:
            return self.puzzle.rule.packed_win(len(guess)) in found.candidates.scores(guess)
        return self.puzzle.fits(guess, clues)

    def nameable(self, candidates: Candidates) -> Candidates:
        """The candidates that the solver may name."""
        return candidates

    def known_share(self, found: Fitting) -> float:
        """The chance that the secret is one of those that fit, and not an unknown word."""
        return 1


@lru_cache(maxsize=32)
def fitting(solver: Solver, clues: Clues) -> Fitting:
    """The secrets that fit the clues, remembered for the next call."""
    return solver.find(clues)


@lru_cache(maxsize=1024)
def advice(solver: Solver, clues: Clues, rows: int | None = None) -> Advice[Any] | None:
    """The advice for well-formed clues, unless nothing that the solver may say is found to fit."""
    found = fitting(solver, clues)
    if not (nameable := solver.nameable(found.candidates)):
        return None
    guess, chance, exact = _move(solver, clues, found, rows)
    shown = nameable.first(SHOWN)
    if nameable.equally_likely:
        shown = tuple(sorted(shown))
    can_win = guess in shown or solver.can_win(guess, clues, found)
    return Advice(guess, can_win, found.remaining, found.exact, shown, chance, exact)


def _move(
    solver: Solver, clues: Clues, found: Fitting, rows: int | None
) -> tuple[Any, float | None, bool]:
    """The guess, the chance of winning within the rows, and whether that chance is exact."""
    guess = solver.book_move(clues)
    if rows is None or rows <= len(clues):
        guess = guess or solver.search(clues, found, UNLIMITED).guess
        already_won = any(guess == played for played, _ in clues[:rows])
        return guess, rows and float(already_won), True
    left = rows - len(clues)
    guess, chance, counted = solver.search(clues, found, left, guess)
    # Later moves search afresh, and may better a plan that has losses in it.
    counted = counted and (chance == 1 or (left <= 2 and found.candidates.equally_likely))
    won = solver.puzzle.winning_score in (score for _, score in clues)
    return guess, *stated_chance(chance, counted, 1 if won else solver.known_share(found))


def conflict(solver: Solver, clues: Clues, board: int = 0) -> Conflict:
    """Why there is no advice. Leaves out each clue in turn, to see what its score could be."""
    failed, rule, length = fitting(solver, clues), solver.puzzle.rule, solver.puzzle.length
    cases = [clues[:number] + clues[number + 1 :] for number in range(len(clues))]
    support = {}
    for number, candidates in enumerate(solver.find_each(cases, failed)):
        guess, given = clues[number]
        for packed, weight in solver.nameable(candidates).partition(guess).items():
            if packed not in (rule.pack(given), rule.packed_win(length)):
                score = rule.unpack(packed, length)
                support[Correction(number, score, rule.slip(given, score))] = weight
    if failed.candidates:
        return Withheld(likeliest_first(support), proven=False, board=board)
    return Conflict(likeliest_first(support), proven=failed.exact, board=board)
