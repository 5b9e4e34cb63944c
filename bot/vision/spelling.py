"""Which word some letters spell. The dictionary is a prior, which clear letters overrule."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from bot.vision.arrays import Floats
from bot.words import ENGLISH, Language

TIER_WEIGHTS = (1, 0.6, 0.15, 0.03)
MISSPELT = -8.5
"""The log of the chance of one certain wrong letter in a word, as in the games' CONQUORER."""
BEAM = 8


@dataclass(frozen=True)
class Lexicon:
    """A language's words of one length, and how likely each is."""

    letters: str
    spellings: NDArray[np.uint8]
    """A row for each place in the word, and a column for each word."""
    priors: Floats
    pairs: Floats
    """The log of the chance of each letter after another, or (in the last row) at the start."""

    @classmethod
    def of(cls, letters: str, length: int, weights: Mapping[str, float]) -> "Lexicon":
        """From words and their weights."""
        text = "".join(weights).translate({ord(letter): n for n, letter in enumerate(letters)})
        spellings = np.frombuffer(text.encode(), np.uint8).reshape(-1, length).T.copy()
        before = np.vstack([np.full(len(weights), len(letters)), spellings[:-1]])
        shape = (len(letters) + 1, len(letters))
        counts = np.bincount((before * shape[1] + spellings).ravel(), minlength=shape[0] * shape[1])
        pairs = counts.reshape(shape) + 1.0
        pairs = 0.9 * pairs / pairs.sum(axis=1, keepdims=True) + 0.1 / len(letters)
        priors = np.array([*weights.values()])
        return cls(letters, spellings, np.log(priors / priors.sum()), np.log(pairs))

    def readings(self, evidence: Floats, unlisted: float) -> dict[str, float]:
        """The likeliest words, best first, with the logs of their weights.

        `evidence` has a row for each cell, of the log-likelihood of each letter. `unlisted` is the
        share of words that are expected to be missing from the lexicon.
        """
        tables = np.zeros((len(evidence), 256))  # As OpenCV's look-up wants them. It is quickest.
        tables[:, : len(self.letters)] = evidence
        scores = self.priors.copy()
        for table, letters in zip(tables, self.spellings, strict=True):
            scores += cv2.LUT(letters[None], table)[0]
        found = self._unlisted(evidence, unlisted)
        for best in np.argpartition(scores, -min(BEAM, len(scores)))[-BEAM:]:
            word = self._spelt(self.spellings[:, best])
            found[word] = float(np.logaddexp(scores[best], found.get(word, -np.inf)))
        listed = self.spellings[:, scores.argmax()]
        gains = evidence.max(axis=1) - evidence[np.arange(len(listed)), listed]
        if gains.max() > 0:
            misspelt = np.where(gains == gains.max(), evidence.argmax(axis=1), listed)
            word, score = self._spelt(misspelt), scores.max() + gains.max() + MISSPELT
            found[word] = max(found.get(word, -np.inf), float(score))
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    def __contains__(self, word: str) -> bool:
        numbers = np.array([self.letters.find(letter) for letter in word])
        return bool((self.spellings == numbers[:, None]).all(axis=0).any())

    def _spelt(self, numbers: Iterable[int]) -> str:
        return "".join(self.letters[number] for number in numbers)

    def _unlisted(self, evidence: Floats, share: float) -> dict[str, float]:
        """The best readings by how letters follow each other in the language."""
        words, scores, last = [""], np.log([share]), np.array([len(self.letters)])
        for cell in evidence:
            longer = (scores[:, None] + self.pairs[last] + cell).ravel()
            best = np.argsort(-longer)[:BEAM]
            stems, last = np.divmod(best, len(self.letters))
            words = [words[stem] + self.letters[n] for stem, n in zip(stems, last, strict=True)]
            scores = longer[best]
        return dict(zip(words, scores.tolist(), strict=True))


@lru_cache(maxsize=64)
def lexicon(language: Language, length: int) -> Lexicon:
    """English's own word list, or another language's common words.

    Those come straight from wordfreq, since building a language's own list takes seconds.
    """
    if language == ENGLISH:
        weights = {entry.word: TIER_WEIGHTS[entry.tier] for entry in ENGLISH.entries(length)}
    else:
        weights = _common_words(language, length)
    return Lexicon.of(language.letters, length, weights)


def _common_words(language: Language, length: int) -> dict[str, float]:
    import wordfreq  # It takes a while to load, and an English picture never needs it.

    weights: dict[str, float] = {}
    bands = wordfreq.read_cBpack(wordfreq.available_languages("small")[language.code])
    for centibels, band in enumerate(bands):
        for word in language.fold(" ".join(w for w in band if len(w) == length)).split():
            if len(word) == length and language.spells(word):
                weights.setdefault(word, 10 ** (-max(centibels, 400) / 200))
    return weights
