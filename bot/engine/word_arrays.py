"""The words that the solver works with: which may be the secret, how likely, and which to guess."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.engine.candidates import Candidates
from bot.engine.kernels import Array
from bot.engine.puzzle import Puzzle
from bot.engine.weights import in_a_daily_puzzle, in_a_game, unknown_share
from bot.engine.word_lists import WordLists
from bot.words import ENGLISH, Entry, Language, Tier, Vocabulary

CAUTION = 0.7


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
    caution: float = 0
    """A word that fits is advised only if it weighs this share of the likeliest, or is a probe.

    The game might refuse a rarer one.
    """


def spelt(puzzle: Puzzle[str], words: Iterable[str]) -> Array:
    """As `as_rows`, but quicker, for words that are known to be of the puzzle's letters."""
    places = {ord(letter): place for place, letter in enumerate(puzzle.alphabet.symbols)}
    letters = "".join(words).translate(places).encode("latin-1")
    return np.frombuffer(letters, np.uint8).reshape(-1, puzzle.length).copy()


def weights_of(puzzle: Puzzle[str], entries: Sequence[Entry], language: Language) -> dict[str, int]:
    """How likely each word is. A rule that marks each letter is taken for a daily puzzle's."""
    return in_a_daily_puzzle(entries, language) if puzzle.rule.marks_letters else in_a_game(entries)


def is_probe(entry: Entry, language: Language) -> bool:
    """Whether a word is fit to be played for what it reveals, since any game would take it.

    English games take inflections too. Elsewhere only common base forms are safe.
    """
    if language == ENGLISH:
        return entry.tier <= Tier.KNOWN and not entry.offensive
    return entry.tier <= Tier.FAMILIAR and not (entry.offensive or entry.inflected)


@lru_cache(maxsize=16)
def word_arrays(
    puzzle: Puzzle[str], source: Vocabulary | WordLists, published: bool = False
) -> WordArrays:
    """The words of a puzzle. A `published` one's secret may be a word that the bot refuses.

    With only a list of guesses, any of them may be the secret, and common ones are likelier.
    """
    sensitive, unknown, caution = [], 0.0, 0.0
    if isinstance(source, Vocabulary):
        letters = set(puzzle.alphabet.symbols)
        found = source.entries(puzzle.length) + (source.reserve(puzzle.length) if published else ())
        entries = [each for each in found if letters.issuperset(each.word)]
        weights = weights_of(puzzle, entries, source.language)
        weights |= {each.word: 0 for each in entries if each.offensive}
        guesses = [each.word for each in entries if is_probe(each, source.language)]
        unknown = unknown_share(entries, source.language)
        caution = 0 if source.language == ENGLISH else CAUTION
        inflections = ("S", "ED") if source.language == ENGLISH else ()
        sensitive = [
            word
            for word, weight in weights.items()
            if not (weight or word.endswith(inflections) or source.language.is_slur(word))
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
    return WordArrays(candidates, probes, spelt(puzzle, sensitive), digest, unknown, caution)
