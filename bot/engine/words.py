"""The word solver: filter the dictionary, then find the guess that splits what is left best."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from bot.engine.candidates import Candidates, Fitting, among, as_rows, guesses_of
from bot.engine.choosing import UNLIMITED, Choice, Decision
from bot.engine.kernels import Array
from bot.engine.kernels.lookahead import keeps_hints
from bot.engine.puzzle import Puzzle
from bot.engine.rules import RULES
from bot.engine.solver import Clues, Solver
from bot.engine.weights import in_a_daily_puzzle, in_a_game
from bot.engine.word_lists import WordLists
from bot.words import Entry, Language, Tier, Vocabulary

EFFORT = 20_000_000
"""As a `Decision` counts it."""
HARD_EFFORT = 1.5
"""Hard mode has traps to search for, and quicker steps."""
LIKELY = 3
"""The least weight of a word that is worth playing for."""
FEW = 25
"""Against the clock, the unlikely words are played for too once so few words are left."""


class WordArrays(NamedTuple):
    """The words of one length."""

    secrets: Candidates
    """Likeliest first. An offensive one has no weight."""
    guesses: Array
    """The words to probe with, one a row."""
    sensitive: Array
    """The offensive words that a published puzzle might still have as its answer."""
    digest: int


def spelt(puzzle: Puzzle[str], words: Iterable[str]) -> Array:
    """As `as_rows`, but quicker, for words that are known to be of the puzzle's letters."""
    places = {ord(letter): place for place, letter in enumerate(puzzle.alphabet.symbols)}
    letters = "".join(words).translate(places).encode("latin-1")
    return np.frombuffer(letters, np.uint8).reshape(-1, puzzle.length).copy()


def weights_of(puzzle: Puzzle[str], entries: Iterable[Entry], language: Language) -> dict[str, int]:
    daily = puzzle.rule == RULES["colours"]
    return {
        entry.word: in_a_daily_puzzle(entry, language) if daily else in_a_game(entry)
        for entry in entries
    }


@lru_cache(maxsize=16)
def word_arrays(puzzle: Puzzle[str], source: Vocabulary | WordLists) -> WordArrays:
    """With only a list of guesses, any of them may be the secret, and common ones are likelier."""
    sensitive = []
    if isinstance(source, Vocabulary):
        letters = set(puzzle.alphabet.symbols)
        entries = [each for each in source.entries(puzzle.length) if letters.issuperset(each.word)]
        weights = weights_of(puzzle, entries, source.language)
        weights |= {each.word: 0 for each in entries if each.offensive}
        guesses = [each.word for each in entries if each.tier <= Tier.KNOWN and not each.offensive]
        sensitive = [
            word
            for word, weight in weights.items()
            if not (weight or word.endswith(("S", "ED")) or source.language.is_slur(word))
        ]
    elif source.secrets:
        weights = dict.fromkeys(source.secrets, 1)
        guesses = list(dict.fromkeys(source.secrets + (source.guesses or ())))
    else:
        usual = weights_of(puzzle, source.language.entries(puzzle.length), source.language)
        guesses = list(source.guesses or ())
        weights = {word: usual.get(word, 1) for word in guesses}
    secrets = [word for word in weights if puzzle.repeats or len(set(word)) == len(word)]
    secrets.sort(key=weights.__getitem__, reverse=True)
    guesses.sort(key=lambda word: -weights.get(word, 0))
    rows, masses = spelt(puzzle, secrets), [weights[word] for word in secrets]
    probes = spelt(puzzle, guesses)
    digest = zlib.crc32(rows.tobytes() + bytes(masses) + probes.tobytes())
    candidates = Candidates.of(puzzle, rows, np.array(masses, np.int64))
    return WordArrays(candidates, probes, spelt(puzzle, sensitive), digest)


@dataclass(frozen=True)
class WordSolver(Solver):
    source: Vocabulary | WordLists
    hard: bool = False
    rejected: frozenset[str] = frozenset()
    frank: bool = False
    """Whether to name a sensitive word when no other word fits."""
    effort: float = 1

    @property
    def words(self) -> WordArrays:
        return word_arrays(self.puzzle, self.source)

    @property
    def book_section(self) -> str:
        rule = self.puzzle.rule.name + " hard" * self.hard
        return f"{self.puzzle.length} letters, {rule}, {self.words.digest:08x}"

    def book_move(self, clues: Clues) -> Any:
        move = super().book_move(clues)
        return None if move in self.rejected else move

    def find(self, clues: Clues) -> Fitting:
        candidates = self.words.secrets
        for guess, score in clues:
            candidates = candidates[candidates.scores(guess) == self.puzzle.rule.pack(score)]
        if self.rejected:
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
        if self.rejected:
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
        return ~among(words, as_rows(self.puzzle, self.rejected))
