"""What a finished game adds to the statistics and the standings."""

from bot.coach.hints import WITH_HINTS
from bot.games.base import Game, State
from bot.games.players import players_in
from bot.games.results import Result
from db.games import Values


def result_rows(game: State) -> list[Values]:
    """A row for everyone whom a finished game names, so that they can be found in it."""
    if game.live or not isinstance(game, Game):
        return []
    everyone = {player.id: Result(player) for player in players_in(game).values()}
    counted = {} if game.voided else {result.player.id: result for result in game.results()}
    variant = ", ".join(filter(None, [game.variant, WITH_HINTS if game.hints else ""]))
    shared = {"day": game.daily and game.daily.day, "variant": variant}
    return [
        {
            **vars(result),
            **vars(result.player),
            "ranked": game.ranked and id_ in counted,
            "for_points": game.ranked,
            **shared,
        }
        for id_, result in (everyone | counted).items()
        if not result.player.forgotten
    ]
