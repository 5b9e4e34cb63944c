"""Weighing a board's letters in a language, and finding the language when none is given."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from bot.text import LanguageName, Refusal, Text
from bot.vision.arrays import Floats
from bot.vision.spelling import lexicon
from bot.vision.tiles.cells import CellRow
from bot.words import ENGLISH, LANGUAGES, Language

UNLISTED = 0.3
"""The share of guesses that are expected to be missing from our words."""
CAUTION = 0.9
"""The power to which chances are raised, since a real tile is not quite like a drawn one."""
PREFERENCE = 3
"""The lead, in the log of the odds, that a preferred language starts with."""
WORTH_TRYING = 7
"""How far behind the best, by its letters alone, a language may be and still be tried."""


def weigh_letters(rows: Sequence[CellRow], language: Language) -> list[Floats]:
    """For each row, the log-likelihood of each letter in each cell. A hidden cell has zeros."""
    capitals = _coverage(rows, language, True) >= _coverage(rows, language, False) - 1
    weighed = []
    for row in rows:
        chances = row.glyphs.chances(language, capitals)
        covered = np.array([[cell.covered] for cell in row.cells])
        unexplained = (1 - chances.sum(axis=1, keepdims=True)).clip(0)
        floor = 1e-7 + 0.002 * unexplained + 0.02 * row.glyphs.shapes[:, :1] + 0.3 * covered**2
        floor += 0.01 * np.array([[cell.crossed] for cell in row.cells])
        weighed.append(CAUTION * np.log(chances + floor) * row.inked[:, None])
    return weighed


def pooled(boards: list[list[Floats]]) -> list[list[Floats]]:
    """Let boards that were played with the same guesses share what each shows of a letter."""
    shared = [[row.copy() for row in board] for board in boards]
    for first, second in combinations(range(len(boards)), 2):
        for at, (mine, theirs) in enumerate(zip(boards[first], boards[second], strict=False)):
            sure = [np.ptp(np.sort(row)[:, -2:], axis=1) > 3 for row in (mine, theirs)]
            both = sure[0] & sure[1]
            if both.mean() >= 0.5 and (mine.argmax(axis=1) == theirs.argmax(axis=1))[both].all():
                shared[first][at][sure[1] & ~both] = theirs[sure[1] & ~both]
                shared[second][at][sure[0] & ~both] = mine[sure[0] & ~both]
    return shared


def choose_language(rows: Sequence[CellRow], given: str | None, prefer: str | None) -> Language:
    """The given language if the letters can be its own, or else the one that fits the rows best."""
    favourites = [LANGUAGES[prefer], ENGLISH] if prefer in LANGUAGES else [ENGLISH]
    letters = sum(int(row.lettered.sum()) for row in rows)
    if not letters:
        return LANGUAGES[given] if given else favourites[0]
    coverage = {
        each: max(_coverage(rows, each, capitals) for capitals in (True, False))
        for each in LANGUAGES.values()
    }
    best = max(coverage.values())
    if given:
        if coverage[LANGUAGES[given]] < best - max(WORTH_TRYING, 1.5 * letters):
            raise Refusal(
                Text(
                    "The letters in that picture do not fit this language: {language}. "
                    "Choose another, or leave the language out.",
                    language=LanguageName(given),
                )
            )
        return LANGUAGES[given]
    for each in favourites:
        if coverage[each] > best - 2 and _fit(rows, each)[1]:
            return each
    return max(
        (each for each in coverage if coverage[each] > best - WORTH_TRYING - 0.1 * letters),
        key=lambda each: _fit(rows, each)[0] + PREFERENCE * (each in favourites),
    )


def _coverage(rows: Sequence[CellRow], language: Language, capitals: bool) -> float:
    """The log of the chance that all the clear letters are in a language's alphabet."""
    totals = [row.glyphs.chances(language, capitals)[row.lettered].sum(axis=1) for row in rows]
    return float(np.log(np.concatenate(totals) + 1e-4).sum())


def _fit(rows: Sequence[CellRow], language: Language) -> tuple[float, bool]:
    """The log of the chance of the rows' letters, and whether nearly all spell listed words."""
    words = lexicon(language, len(rows[0].cells))
    found = [words.readings(row, UNLISTED) for row in weigh_letters(rows, language)]
    listed = [next(iter(readings)) in words for readings in found]
    score = sum(np.logaddexp.reduce([*readings.values()]) for readings in found)
    return float(score), sum(listed) >= 0.75 * len(listed) and listed[-1]
