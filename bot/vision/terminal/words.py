"""The words among a dump's noise."""

import re
import string
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bot.vision.arrays import Floats
from bot.vision.offering import MOST_OTHERS, other_readings
from bot.vision.spelling import lexicon
from bot.vision.terminal.glyphs import BLOCK, CHARACTERS, EMPTY_BLOCK
from bot.vision.terminal.lines import any_of
from bot.vision.terminal.reading import Doubt
from bot.words import ENGLISH

LETTERS = ENGLISH.letters
LENGTHS = range(4, 16)
UNLISTED = 0.05
"""The share of a terminal's words that are names or misspellings."""
LOOKALIKES = {"O": "0", "I": "1l", "S": "5", "B": "8", "Z": "2", "G": "6"}
HIDDEN = f" {BLOCK}{EMPTY_BLOCK}"

CAUTION = 0.85
"""The power to which chances are raised, since a real screen is not quite like a drawn one."""
MOST_EVIDENCE = 6
WORD_COST, TOUCHING_COST, WORTH_WEIGHING = 5, 5, 10
"""In the log of the odds of letters against noise, as all scores here are."""

SURE, WORTH_OFFERING = 0.97, 0.004
SURELY_A_WORD = 4


@dataclass(frozen=True)
class WeighedCells:
    """Cells, each weighed as every letter and as noise."""

    evidence: Floats
    noise: Floats
    hidden: Floats

    @classmethod
    def of(cls, chances: Floats, capitals: bool) -> "WeighedCells":
        """Weigh some cells. One of which nothing can be seen leans neither way."""
        letters = np.zeros((len(CHARACTERS), len(LETTERS)))
        for number, capital in enumerate(LETTERS):
            usual = capital if capitals else capital.lower()
            letters[:, number] = (
                any_of(usual)
                + 0.3 * any_of(usual.swapcase() + LOOKALIKES.get(usual, ""))
                + any_of(HIDDEN) / len(LETTERS)
            )
        strays = string.digits + (string.ascii_lowercase if capitals else string.ascii_uppercase)
        noise = chances @ (0.6 * any_of(string.punctuation) + 0.3 * any_of(strays) + any_of(HIDDEN))
        return cls(np.log(chances @ letters + 1e-7), np.log(noise + 1e-7), chances @ any_of(HIDDEN))

    @cached_property
    def lean(self) -> Floats:
        """For each cell, how far it leans to being a letter."""
        lean = np.logaddexp.reduce(self.evidence, axis=1) - self.noise
        return np.asarray(lean.clip(-MOST_EVIDENCE, MOST_EVIDENCE))


@dataclass(frozen=True)
class SeenWord:
    """Some cells that spell a word, weighed as each letter."""

    evidence: Floats
    certain: bool = True
    """Whether it is surely a word, whichever word it is."""
    rivals: tuple[tuple[str, float], ...] = ()
    """Readings that start a cell or two away, and their weights beside this one's."""

    @cached_property
    def chances(self) -> dict[str, float]:
        """Its readings, likeliest first."""
        found = _readings(CAUTION * self.evidence)
        best = max(found.values())
        weights = {word: float(np.exp(score - best)) for word, score in found.items()}
        weights = dict(self.rivals) | weights
        total = sum(weights.values())
        return {word: weights[word] / total for word in sorted(weights, key=lambda w: -weights[w])}

    @property
    def word(self) -> str:
        return next(iter(self.chances))

    @property
    def doubt(self) -> Doubt | None:
        if self.certain and self.chances[self.word] >= SURE:
            return None
        others = [word for word, chance in self.chances.items() if chance >= WORTH_OFFERING]
        return Doubt(self.word, other_readings(others[1:], ENGLISH))

    @property
    def pinned_down(self) -> bool:
        """Whether the right reading is very likely among those that are offered."""
        return sum(list(self.chances.values())[: 1 + MOST_OTHERS]) > 0.9

    def agreement(self, other: "SeenWord") -> float:
        """The log of the odds that the two are one word."""
        mine, theirs = (
            seen.evidence - np.logaddexp.reduce(seen.evidence, axis=1, keepdims=True)
            for seen in (self, other)
        )
        return float((np.logaddexp.reduce(mine + theirs, axis=1) + np.log(len(LETTERS))).sum())

    def merged(self, other: "SeenWord") -> "SeenWord":
        """Two sights of a word as one. They do not add up, as one font misleads both alike."""
        mine, theirs = (
            seen.evidence - seen.evidence.max(axis=1, keepdims=True) for seen in (self, other)
        )
        return SeenWord(np.minimum(mine, theirs))


def in_capitals(chances: Floats) -> bool:
    """Whether a dump is in capitals. The games are, but some imitations are not."""
    upper, lower = (
        (chances @ any_of(case)).sum() for case in (string.ascii_uppercase, string.ascii_lowercase)
    )
    return bool(upper >= lower)


def find_words(letters: WeighedCells) -> tuple[list[SeenWord], bool]:
    """The words, which are all of one length, and whether there may be another."""
    lengths = [length for length in LENGTHS if length <= len(letters.lean)]
    length = max(lengths, key=lambda n: _best_starts(_sums(letters.lean, n) - WORD_COST, n)[0])
    leans = _sums(letters.lean, length)
    visible = _sums(letters.hidden, length) < length * 0.4
    scores, found = np.full(len(leans), -np.inf), {}
    for start in np.flatnonzero(visible & (leans > 0)).tolist():
        if leans[start] > leans[max(0, start - 2) : start + 3].max() - WORTH_WEIGHING:
            found[start] = _weigh(letters, start, length)
            scores[start] = max(found[start].values()) - WORD_COST
    _, starts = _best_starts(scores, length)

    words, spare = [], letters.lean.copy()
    for start in starts:
        rivals = [
            (word, float(np.exp(score - WORD_COST - scores[start])))
            for near in range(start - 2, start + 3)
            if near != start and all(abs(near - s) >= length for s in starts if s != start)
            for word, score in found.get(near, {}).items()
        ]
        evidence = letters.evidence[start : start + length]
        words.append(SeenWord(evidence, scores[start] > SURELY_A_WORD, tuple(rivals)))
        spare[start : start + length] = -np.inf
    room_for_a_word = (_sums(spare, length) > -4).any()
    stray_letters = re.search("11", "".join(str(int(lean > 3)) for lean in spare))
    return words, bool(room_for_a_word or stray_letters)


def _weigh(letters: WeighedCells, start: int, length: int) -> dict[str, float]:
    """Each reading of some cells, with its odds against their being noise."""
    part = slice(start, start + length)
    evidence = letters.evidence[part]
    among_letters = evidence - np.logaddexp.reduce(evidence, axis=1, keepdims=True)
    lean = letters.lean[part].sum() + 0.5 * length * np.log(len(LETTERS))
    return {w: lean + 0.5 * score for w, score in _readings(CAUTION * among_letters).items()}


def _sums(values: Floats, length: int) -> Floats:
    return np.asarray(sliding_window_view(values, length).sum(axis=1))


def _best_starts(scores: Floats, length: int) -> tuple[float, list[int]]:
    """The places of the words that score most in all, without overlapping."""
    best: list[tuple[float, list[int]]] = [(0, [])] * (length + 1)
    for start, score in enumerate(scores.tolist()):
        if score <= 0:
            best.append(best[-1])
            continue
        (apart, before), (touching, right_before) = best[-length - 1], best[-length]
        best.append(
            max(
                best[-1],
                (apart + score, [*before, start]),
                (touching + score - TOUCHING_COST, [*right_before, start]),
            )
        )
    return best[-1]


def _readings(evidence: Floats) -> dict[str, float]:
    return lexicon(ENGLISH, len(evidence)).readings(evidence, UNLISTED)
