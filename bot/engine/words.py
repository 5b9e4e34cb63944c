"""The word solver: filter the dictionary, then find the guess that splits what is left best."""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from bot.engine.advice import SHOWN, Advice, Conflict, Withheld
from bot.engine.choosing import choose
from bot.engine.conflicts import corrections
from bot.engine.kernels import Array
from bot.engine.pool import Clue, Pool
from bot.engine.scoring import Code, Score, score
from bot.words import LENGTHS, Tier, entries

WEIGHTS = {Tier.EVERYDAY: 200, Tier.FAMILIAR: 200, Tier.KNOWN: 20, Tier.ACCEPTED: 1}
"""How likely a word of each tier is to be the secret."""

WordClue = tuple[str, Score]


class Lexicon(NamedTuple):
    """The words of one length."""

    accepted: Pool
    clean: Array
    """Whether the solver may say each accepted word."""
    known: Array
    """The clean words that most people know, one a row."""


def encode(word: str) -> Code:
    """A word in capitals as a code."""
    return tuple(map(ascii_uppercase.index, word))


def decode(code: Code) -> str:
    """The word that a code spells."""
    return "".join(ascii_uppercase[letter] for letter in code)


def encode_clues(clues: Sequence[WordClue]) -> list[Clue]:
    """The clues, with codes for words."""
    return [(encode(guess), given) for guess, given in clues]


@lru_cache(maxsize=len(LENGTHS))
def lexicon(length: int) -> Lexicon:
    """The dictionary as arrays, commonest words first."""
    listed = sorted(entries(length), key=lambda entry: entry.tier)
    letters = "".join(entry.word for entry in listed).encode()
    rows = np.frombuffer(letters, np.uint8).reshape(-1, length) - ord("A")
    weights = np.array([WEIGHTS[entry.tier] for entry in listed], np.int64)
    clean = np.array([not entry.offensive for entry in listed], np.bool_)
    known = rows[clean & (weights >= WEIGHTS[Tier.KNOWN])]
    return Lexicon(Pool.of(rows, len(ascii_uppercase), weights), clean, known)


@lru_cache(maxsize=1024)
def next_guess(length: int, clues: tuple[WordClue, ...]) -> str | None:
    """The best word to play, unless no word that the solver may say fits."""
    accepted, clean, known = lexicon(length)
    pool = accepted[accepted.fits(encode_clues(clues)) & clean]
    return decode(choose(pool, known, 4_000_000)) if pool else None


def advise(length: int, clues: tuple[WordClue, ...]) -> Advice[str]:
    """The advice for clues that are known to be well formed."""
    accepted, clean, _ = lexicon(length)
    coded = encode_clues(clues)
    fits = accepted.fits(coded)
    guess = next_guess(length, clues)
    if guess is None:
        found = corrections(coded, lambda others: accepted[accepted.fits(others) & clean])
        raise Withheld(found, proven=False) if fits.any() else Conflict(found, proven=True)
    can_win = all(score(played, guess) == given for played, given in clues)
    candidates = tuple(map(decode, accepted[fits & clean].codes(SHOWN)))
    return Advice(guess, can_win, int(fits.sum()), True, candidates)
