"""The kinds of game that statistics count, and those that rank."""

from bot.games.catalog import DAILIES, TITLES
from bot.games.race import Match
from bot.text import Text
from db.seasons import CAPPED_KINDS

RACE = Match.kind
EVERY_GAME = "all"
COUNTED = {**TITLES, RACE: Text("Races and duels")}
"""The title of each kind."""
RANKED = (*CAPPED_KINDS, *DAILIES)


def ranked_kinds(game: str) -> tuple[str, ...]:
    """The kinds that a leaderboard counts, from its `game` option."""
    return (game,) if game in RANKED else RANKED
