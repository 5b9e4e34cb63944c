"""Every kind of state that the `games` table can hold."""

from bot.advisor import KINDS, History
from bot.games.base import State
from bot.games.catalog import DAILIES, GAMES

STATES: dict[str, type[State]] = {
    **GAMES,
    **DAILIES,
    **{f"solve-{kind}": History for kind in KINDS},
}
"""By the `kind` under which each is stored."""
