"""Every kind of state that the `games` table can hold."""

from bot.advisor import HISTORIES, RUNS
from bot.games.base import State
from bot.games.catalog import DAILIES, GAMES

STATES: dict[str, type[State]] = {
    **GAMES,
    **DAILIES,
    **{f"solve-{kind}": HISTORIES[shape] for kind, shape in RUNS.items()},
}
"""By the `kind` under which each is stored."""
