"""Races and duels: everyone solves the same secrets, each in a private game of their own.

`state` is what a race holds and what time does to it, `moves` what members can do to it, and
`standings` who is ahead.
"""

from bot.games.race.standings import round_places, table
from bot.games.race.state import Award, Finish, Match, Notice
from bot.games.race.tries import Racer, RaceRound, Try

__all__ = [
    "Award", "Finish", "Match", "Notice", "RaceRound", "Racer", "Try", "round_places", "table",
]  # fmt: skip
