"""The word solver: filter the dictionary, then find the guess that splits what is left best."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from bot.engine.candidates import Candidates, Fitting
from bot.engine.choosing import choose
from bot.engine.kernels import Array
from bot.engine.puzzle import Puzzle
from bot.engine.solver import Clues, Solver
from bot.words import Vocabulary

EFFORT = 20_000_000
"""As `choose` counts it: about a tenth of a second at most."""
KNOWN = 20
"""The weight of a word that most people know."""


class WordArrays(NamedTuple):
    """The words of one length, likeliest first. An offensive one has no weight."""

    secrets: Candidates
    guesses: Array
    """The clean words that most people know, one a row."""
    digest: int


@lru_cache(maxsize=16)
def word_arrays(puzzle: Puzzle[str], vocabulary: Vocabulary) -> WordArrays:
    entries = sorted(vocabulary.entries(puzzle.length), key=lambda entry: entry.tier)
    places = {ord(letter): place for place, letter in enumerate(puzzle.alphabet.symbols)}
    letters = "".join(entry.word for entry in entries).translate(places).encode("latin-1")
    rows = np.frombuffer(letters, np.uint8).reshape(-1, puzzle.length)
    weights = np.array([0 if each.offensive else each.weight for each in entries], np.int64)
    digest = zlib.crc32(letters + bytes(weights.tolist()))
    return WordArrays(Candidates.of(puzzle, rows, weights), rows[weights >= KNOWN], digest)


@dataclass(frozen=True)
class WordSolver(Solver):
    vocabulary: Vocabulary

    @property
    def words(self) -> WordArrays:
        return word_arrays(self.puzzle, self.vocabulary)

    @property
    def book_section(self) -> str:
        return f"{self.puzzle.length} letters, {self.puzzle.rule.name}, {self.words.digest:08x}"

    def find(self, clues: Clues) -> Fitting:
        secrets = self.words.secrets
        candidates = secrets[secrets.fits(clues)]
        return Fitting(candidates, len(candidates))

    def find_each(self, cases: Sequence[Clues], failed: Fitting) -> list[Candidates]:
        return [self.find(clues).candidates for clues in cases]

    def sayable(self, candidates: Candidates) -> Candidates:
        return candidates[candidates.weights > 0]

    def likely(self, fitting: Fitting) -> Candidates:
        """The words to play for: the known ones that fit, or the rare ones if no known one does."""
        candidates = fitting.candidates
        return candidates[candidates.weights >= KNOWN] or self.sayable(candidates)

    def search(self, clues: Clues, fitting: Fitting) -> Any:
        return self.puzzle.alphabet.decode(choose(self.likely(fitting), self.words.guesses, EFFORT))
