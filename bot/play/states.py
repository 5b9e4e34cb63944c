"""Every kind of state that the `games` table can hold."""

from bot.advisor import KINDS, History
from bot.games.catalog import CONTESTS, DAILIES
from bot.games.state import State

STATES: dict[str, type[State]] = {
    **CONTESTS,
    **DAILIES,
    **{f"solve-{kind}": History for kind in KINDS},
}
"""By the `kind` under which each is stored."""
