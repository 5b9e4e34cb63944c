"""Which word some letters spell. The dictionary is a prior, which clear letters overrule."""

import string
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Floats
from bot.words import ENGLISH

LETTERS = string.ascii_uppercase
TIER_WEIGHTS = np.array([1, 0.6, 0.15, 0.03])
UNLISTED = 0.05
"""The share of a terminal's words that are names or misspellings."""
MISSPELT = -8.5
"""The log of the chance of one certain wrong letter in a word, as in the games' CONQUORER."""
BEAM = 8


@dataclass(frozen=True)
class Lexicon:
    spellings: NDArray[np.uint8]
    """A row for each place in the word, and a column for each word."""
    priors: Floats
    pairs: Floats
    """The log of the chance of each letter after another, or (in the last row) at the start."""


def readings(evidence: Floats) -> dict[str, float]:
    """The likeliest words, best first, with the logs of their weights.

    `evidence` has a row for each cell, of the log-likelihood of each letter.
    """
    lexicon = _lexicon(len(evidence))
    scores = lexicon.priors + sum(
        cell.take(letters) for cell, letters in zip(evidence, lexicon.spellings, strict=True)
    )
    found = _unlisted(evidence, lexicon.pairs)
    for best in np.argpartition(-scores, BEAM)[:BEAM]:
        word = _spelt(lexicon.spellings[:, best])
        found[word] = float(np.logaddexp(scores[best], found.get(word, -np.inf)))
    listed = lexicon.spellings[:, scores.argmax()]
    gains = evidence.max(axis=1) - evidence[np.arange(len(listed)), listed]
    if gains.max() > 0:
        misspelt = np.where(gains == gains.max(), evidence.argmax(axis=1), listed)
        word, score = _spelt(misspelt), scores.max() + gains.max() + MISSPELT
        found[word] = max(found.get(word, -np.inf), float(score))
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def _spelt(letters: Iterable[int]) -> str:
    return "".join(LETTERS[letter] for letter in letters)


def _unlisted(evidence: Floats, pairs: Floats) -> dict[str, float]:
    """The best readings by how letters follow each other in English."""
    words, scores, last = [""], np.log([UNLISTED]), np.array([len(LETTERS)])
    for cell in evidence:
        longer = (scores[:, None] + pairs[last] + cell).ravel()
        best = np.argsort(-longer)[:BEAM]
        stems, last = np.divmod(best, len(LETTERS))
        words = [words[stem] + LETTERS[letter] for stem, letter in zip(stems, last, strict=True)]
        scores = longer[best]
    return dict(zip(words, scores.tolist(), strict=True))


@lru_cache(maxsize=16)
def _lexicon(length: int) -> Lexicon:
    entries = ENGLISH.entries(length)
    text = "".join(entry.word for entry in entries).encode()
    spellings = (np.frombuffer(text, np.uint8) - ord("A")).reshape(-1, length).T.copy()
    weights = TIER_WEIGHTS[[entry.tier for entry in entries]]
    before = np.vstack([np.full(len(entries), len(LETTERS)), spellings[:-1]])
    shape = (len(LETTERS) + 1, len(LETTERS))
    counts = np.bincount((before * shape[1] + spellings).ravel(), minlength=shape[0] * shape[1])
    pairs = counts.reshape(shape) + 1.0
    pairs = 0.9 * pairs / pairs.sum(axis=1, keepdims=True) + 0.1 / len(LETTERS)
    return Lexicon(spellings, np.log(weights / weights.sum()), np.log(pairs))
