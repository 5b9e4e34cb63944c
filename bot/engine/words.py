"""The word solver: filter the dictionary, then find the guess that splits what is left best."""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from bot.engine.advice import SHOWN, Advice, Conflict, Withheld
from bot.engine.book import book_move, decode, encode
from bot.engine.choosing import choose
from bot.engine.conflicts import corrections, leaving_one_out
from bot.engine.kernels import Array
from bot.engine.pool import Clue, Pool
from bot.engine.scoring import Score, fits
from bot.words import LENGTHS, Tier, entries

WEIGHTS = {Tier.EVERYDAY: 200, Tier.FAMILIAR: 200, Tier.KNOWN: 20, Tier.ACCEPTED: 1}
"""How likely a word of each tier is to be the secret."""

EFFORT = 20_000_000
"""As `choose` counts it: about a tenth of a second at most."""

WordClue = tuple[str, Score]


class Lexicon(NamedTuple):
    """The words of one length."""

    accepted: Pool
    clean: Array
    """Whether the solver may say each accepted word."""
    known: Array
    """The clean words that most people know, one a row."""


def chapter(length: int) -> str:
    """The name under which the book holds this length."""
    return f"{length} letters"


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


def sayable(length: int, clues: Sequence[Clue]) -> Pool:
    """The clean words that fit."""
    accepted, clean, _ = lexicon(length)
    return accepted[accepted.fits(clues) & clean]


def likely(length: int, clues: Sequence[Clue]) -> Pool:
    """The words to play for: the known ones that fit, or the rare ones if no known one does."""
    pool = sayable(length, clues)
    return pool[pool.weights >= WEIGHTS[Tier.KNOWN]] or pool


@lru_cache(maxsize=1024)
def next_guess(length: int, clues: tuple[WordClue, ...]) -> str | None:
    """The best word to play, unless no word that the solver may say fits."""
    coded = encode_clues(clues)
    if not (pool := likely(length, coded)):
        return None
    return decode(book_move(chapter(length), coded) or choose(pool, lexicon(length).known, EFFORT))


def advise(length: int, clues: tuple[WordClue, ...]) -> Advice[str]:
    """The advice for clues that are known to be well formed."""
    coded = encode_clues(clues)
    remaining = int(lexicon(length).accepted.fits(coded).sum())
    guess = next_guess(length, clues)
    if guess is None:
        found = corrections(coded, [sayable(length, others) for others in leaving_one_out(coded)])
        raise Withheld(found, proven=False) if remaining else Conflict(found, proven=True)
    candidates = tuple(map(decode, sayable(length, coded).codes(SHOWN)))
    return Advice(guess, fits(guess, clues), remaining, True, candidates)
