"""The words that the solver works with: which may be the secret, how likely, and which to guess."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.engine.candidates import Candidates
from bot.engine.kernels import Array
from bot.engine.puzzle import Puzzle
from bot.engine.weights import in_a_daily_puzzle, in_a_game
from bot.engine.word_lists import WordLists
from bot.words import Entry, Language, Tier, Vocabulary


class WordArrays(NamedTuple):
    """The words of one length."""

    secrets: Candidates
    """Likeliest first. An offensive one has no weight."""
    guesses: Array
    """The words to probe with, one a row."""
    sensitive: Array
    """The offensive words that a published puzzle might still have as its answer."""
    digest: int
    """A checksum of all this, which names the words' section of the book."""
    unknown: float = 0
    """The share of games whose secret is none of these words."""


def spelt(puzzle: Puzzle[str], words: Iterable[str]) -> Array:
    """As `as_rows`, but quicker, for words that are known to be of the puzzle's letters."""
    places = {ord(letter): place for place, letter in enumerate(puzzle.alphabet.symbols)}
    letters = "".join(words).translate(places).encode("latin-1")
    return np.frombuffer(letters, np.uint8).reshape(-1, puzzle.length).copy()


def weights_of(puzzle: Puzzle[str], entries: Iterable[Entry], language: Language) -> dict[str, int]:
    daily = puzzle.rule.marks_letters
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
