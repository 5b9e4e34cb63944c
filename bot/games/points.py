"""What each result of a ranked game is worth in a season, before the daily cap."""

import math
from typing import NamedTuple

from bot.engine.terminal import ATTEMPTS
from bot.games.base import Game
from bot.games.results import Result
from bot.games.terminal import Terminal

FOR_GUESSING, FOR_HOSTING, FOR_WINNING = 1, 2, 3
"""In a hosted round. A daily that is lost also earns FOR_GUESSING."""
FEWEST_BY_SKILL = 3
"""A win in fewer guesses is a fluke, and earns no more."""
FOR_FEWEST, FOR_PAR, FOR_LAST_ROW = 8, 6, 2
"""For a daily that is won."""
FOR_FIRST_PLACE = 5
"""In a race of at least that many players."""


class Scale(NamedTuple):
    """How many guesses a good player needs for a daily, and how many it allows."""

    par: int
    rows: int

    def points(self, guesses: int) -> int:
        """What a win is worth. It falls evenly to par, and again from there to the last row.

        >>> [Scale(par=4, rows=6).points(guesses) for guesses in range(1, 7)]
        [8, 8, 8, 6, 4, 2]
        """
        if guesses <= FEWEST_BY_SKILL:
            return FOR_FEWEST
        if guesses <= self.par:
            share = (guesses - FEWEST_BY_SKILL) / (self.par - FEWEST_BY_SKILL)
            return _between(FOR_FEWEST, FOR_PAR, share)
        if guesses < self.rows:
            return _between(FOR_PAR, FOR_LAST_ROW, (guesses - self.par) / (self.rows - self.par))
        return FOR_LAST_ROW


TERMINAL_SCALE = Scale(par=ATTEMPTS, rows=2 * ATTEMPTS - 1)
"""A bracket trick can give the attempts back, once."""


def _between(start: int, end: int, share: float) -> int:
    return math.floor(start + (end - start) * share + 0.5)


def scale_of(game: Game) -> Scale:
    rule = game.puzzle.rule
    return TERMINAL_SCALE if isinstance(game, Terminal) else Scale(rule.par, rule.rows)


def for_daily(result: Result, scale: Scale) -> int:
    """A daily earns more for fewer guesses, and nothing without a guess."""
    return scale.points(result.guesses) if result.won else FOR_GUESSING if result.guesses else 0


def for_round(result: Result) -> int:
    """A hosted round earns by the part that a member had in it."""
    if result.hosted:
        return FOR_HOSTING
    return FOR_WINNING if result.won else FOR_GUESSING if result.guesses else 0


def for_place(place: int, players: int) -> int:
    """A race earns by place. In a small race, first place earns one point for each player.

    >>> [for_place(place, 12) for place in range(1, 8)], [for_place(place, 2) for place in (1, 2)]
    ([5, 4, 3, 2, 1, 1, 1], [2, 1])
    """
    return max(FOR_GUESSING, min(players, FOR_FIRST_PLACE) - place + 1)
