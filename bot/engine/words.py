"""The word solver: filter the dictionary, then find the guess that splits what is left best."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bot.engine.candidates import Candidates, Fitting, among, as_rows, guesses_of
from bot.engine.choosing import UNLIMITED, Choice, Decision
from bot.engine.kernels import Array
from bot.engine.kernels.lookahead import keeps_hints
from bot.engine.solver import Clues, Solver
from bot.engine.word_arrays import WordArrays, word_arrays
from bot.engine.word_lists import WordLists
from bot.words import Vocabulary

EFFORT = 20_000_000
"""As a `Decision` counts it."""
HARD_EFFORT = 1.5
"""Hard mode has traps to search for, and quicker steps."""
LIKELY = 3
"""The least weight of a word that is worth playing for."""
FEW = 25
"""Against the clock, the unlikely words are played for too once so few words are left."""


@dataclass(frozen=True)
class WordSolver(Solver):
    source: Vocabulary | WordLists
    hard: bool = False
    rejected: frozenset[str] = frozenset()
    frank: bool = False
    """Whether to name a sensitive word when no other word fits."""
    effort: float = 1
    starts_with: str | None = None
    """The letter that the secret and every guess start with, if the puzzle gives one."""

    @property
    def words(self) -> WordArrays:
        return word_arrays(self.puzzle, self.source)

    @property
    def book_section(self) -> str:
        rule = self.puzzle.rule.name + " hard" * self.hard
        return f"{self.puzzle.length} letters, {rule}, {self.words.digest:08x}"

    def book_move(self, clues: Clues) -> Any:
        move = super().book_move(clues)
        return None if move in self.rejected or self.starts_with else move

    def find(self, clues: Clues) -> Fitting:
        candidates = self.words.secrets
        for guess, score in clues:
            candidates = candidates[candidates.scores(guess) == self.puzzle.rule.pack(score)]
        if self.rejected or self.starts_with:
            candidates = candidates[self._accepted(candidates.rows)]
        return Fitting(candidates, len(candidates))

    def find_each(self, cases: Sequence[Clues], failed: Fitting) -> list[Candidates]:
        return [self.find(clues).candidates for clues in cases]

    def sayable(self, candidates: Candidates) -> Candidates:
        clean = candidates[: np.count_nonzero(candidates.weights)]
        if clean or not self.frank:
            return clean
        rows = candidates.rows
        return Candidates.of(self.puzzle, rows[among(rows, self.words.sensitive)])

    def decision(self, clues: Clues, fitting: Fitting, rows: int = UNLIMITED) -> Decision:
        """Play for the likely words that fit, or the rare ones if no likely one does."""
        candidates = self.sayable(fitting.candidates)
        if rows == UNLIMITED or len(candidates) > FEW:
            candidates = candidates[: np.count_nonzero(candidates.weights >= LIKELY) or None]
        guesses = self.words.guesses
        if self.rejected or self.starts_with:
            guesses = guesses[self._accepted(guesses)]
        if self.hard and len(candidates) > 2:  # Of one or two, a candidate is always played.
            for played in guesses_of(self.puzzle, clues):
                pegs = np.ascontiguousarray(guesses.T)
                guesses = guesses[keeps_hints(pegs, played, candidates[:1].rows[0])]
        effort = int(EFFORT * self.puzzle.rule.effort * (HARD_EFFORT if self.hard else 1))
        return Decision(candidates, guesses, int(effort * self.effort), rows, self.hard)

    def search(self, clues: Clues, fitting: Fitting, rows: int, book_move: Any = None) -> Choice:
        decision = self.decision(clues, fitting, rows)
        guess, chance, counted = decision.choose(book_move)
        return Choice(guess, chance, counted and len(decision.candidates) == fitting.remaining)

    def _accepted(self, words: Array) -> Array:
        """Whether the puzzle takes each of these words."""
        accepted = ~among(words, as_rows(self.puzzle, self.rejected))
        if self.starts_with:
            accepted &= words[:, 0] == self.puzzle.alphabet.symbols.index(self.starts_with)
        return accepted
