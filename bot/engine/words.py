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
"""The search budget for one move: see `Decision.effort`."""
HARD_EFFORT = 1.5
"""How much more hard mode is given. It has traps to search for, and quicker steps."""
LIKELY = 3
"""The least weight of a word that is worth playing for."""
FEW = 25
"""With a limit of rows, up to this many words are all played for, the unlikely ones too."""
SINGLED_OUT = 0.5
"""What the count of words that fit overstates, since the guesses were chosen to leave one."""


@dataclass(frozen=True)
class WordSolver(Solver):
    """The solver for words, from a dictionary or from given lists."""

    source: Vocabulary | WordLists
    hard: bool = False
    """Whether every guess must use every hint."""
    rejected: frozenset[str] = frozenset()
    """Words that the puzzle would not take."""
    published: bool = False
    """Whether an editor set the puzzle. Its secret may then be a rare spelling, or a sensitive
    word, which is named when no other fits."""
    effort: float = 1
    """The share of the full search that a move is given."""
    starts_with: str | None = None
    """The letter that the secret and every guess start with, if the puzzle gives one."""

    @property
    def words(self) -> WordArrays:
        """The words in play, as arrays."""
        return word_arrays(self.puzzle, self.source, self.published)

    @property
    def probes(self) -> Array:
        """The words that may be guessed whether or not they fit, commonest first."""
        guesses = self.words.guesses
        return guesses[self._accepted(guesses)] if self.rejected or self.starts_with else guesses

    @property
    def book_section(self) -> str:
        rule = self.puzzle.rule.name + (" hard" if self.hard else "")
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

    def nameable(self, candidates: Candidates) -> Candidates:
        clean = candidates[: np.count_nonzero(candidates.weights)]
        if clean or not self.published:
            return clean
        rows = candidates.rows
        return Candidates.of(self.puzzle, rows[among(rows, self.words.sensitive)])

    def known_share(self, found: Fitting) -> float:
        """Weigh the words that fit against a secret that the dictionary lacks.

        Such a secret is taken to fit the clues as often as the known words do, rare or common.
        So it is far likelier when only rare words are left.
        """
        every, unknown = self.words.secrets, self.words.unknown
        if not unknown:
            return 1
        fits = self.nameable(found.candidates).weights.sum() / every.weights.sum()
        known = (1 - unknown) * float(fits)
        return known / (known + unknown * (found.remaining - SINGLED_OUT) / len(every))

    def played_for(self, fitting: Fitting, rows: int) -> Candidates:
        """The candidates to play for: the likely ones, or the rare ones if no likely one fits."""
        candidates = self.nameable(fitting.candidates)
        if rows == UNLIMITED or len(candidates) > FEW:
            return candidates[: np.count_nonzero(candidates.weights >= LIKELY) or None]
        return candidates

    def decision(self, clues: Clues, fitting: Fitting, rows: int = UNLIMITED) -> Decision:
        """The move to be made: the words to play for, those that may be guessed, and the limits."""
        candidates, guesses = self.played_for(fitting, rows), self.probes
        if self.hard and len(candidates) > 2:  # Of one or two, a candidate is always played.
            for played in guesses_of(self.puzzle, clues):
                pegs = np.ascontiguousarray(guesses.T)
                guesses = guesses[keeps_hints(pegs, played, candidates[:1].rows[0])]
        effort = int(EFFORT * self.puzzle.rule.effort * (HARD_EFFORT if self.hard else 1))
        return Decision(
            candidates, guesses, int(effort * self.effort), rows, self.hard, self.words.caution
        )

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
