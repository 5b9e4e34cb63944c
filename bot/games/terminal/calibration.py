"""The search for a board that is as hard as its difficulty says.

Random words make an easy board, because a guess sorts them into many small groups. So the search
swaps each word in turn for the one that would swell the biggest groups most, measures the result
exactly, and keeps the swap if the board has become harder without becoming unfair.
"""

import itertools
import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.engine.terminal import ATTEMPTS, likeness
from bot.engine.terminal_search import TerminalSearch
from bot.games.terminal.difficulty import Difficulty

PATIENCE = 8
"""How many swaps in a row may fail to help, before starting again is quicker."""

Places = list[int]
"""A board, as places in the pool."""


class Pool:
    """The words that a board is chosen from."""

    def __init__(self, words: Sequence[str]) -> None:
        text = "".join(words).encode("utf-16-le")
        letters = np.frombuffer(text, np.uint16).reshape(len(words), -1).T.copy()
        self._length = len(letters)
        self._overlaps = cache(lambda place: (letters == letters[:, [place]]).sum(axis=0))
        self._likeness = cache(lambda one, other: likeness(words[one], words[other]))

    def search(self, board: Places) -> TerminalSearch:
        """The engine's view of a board, by which alone it is judged."""
        return TerminalSearch(
            [
                [self._likeness(a, b) if a < b else self._likeness(b, a) for b in board]
                for a in board
            ]
        )

    def swap(self, board: Places, leaving: int) -> Places:
        """Replace one word by the word that is hardest to tell from the rest."""
        kept = [place for place in board if place != leaving]
        crowding = np.sum([self._crowding(guess, kept) for guess in kept], axis=0)
        crowding[board] = -1
        return [int(crowding.argmax()) if place == leaving else place for place in board]

    def _crowding(self, guess: int, board: Places) -> NDArray[np.intp]:
        """For each word of the pool, the squared size of the group that `guess` would put it in."""
        overlaps: NDArray[np.intp] = self._overlaps(guess)
        return (np.bincount(overlaps[board], minlength=self._length + 1) ** 2)[overlaps]


def calibrate(
    words: Sequence[str], size: int, level: Difficulty, ruthless: bool
) -> list[str] | None:
    """Work the first `size` words into a board, or give up once swaps stop helping."""
    pool = Pool(words)
    board, turns = list(range(size)), itertools.cycle(range(size))
    for _ in range(level.head_start):
        board = pool.swap(board, board[next(turns)])
    trial, rate, failures = board, math.inf, 0
    while failures < PATIENCE:
        search = pool.search(trial)
        trial_rate = search.casual_win_rate(ATTEMPTS)
        failures += 1
        if trial_rate < rate:
            certain = search.is_certain(ATTEMPTS)
            if ruthless or (certain and not level.too_hard(trial_rate)):
                board, rate, failures = trial, trial_rate, 0
                if certain != ruthless and not level.too_easy(rate):
                    return [words[place] for place in board]
        trial = pool.swap(board, board[next(turns)])
    return None
