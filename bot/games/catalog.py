"""The one list of games."""

from bot.games.base import Game
from bot.games.mastermind import Mastermind
from bot.games.round import Round
from bot.games.terminal import Terminal

GAMES: dict[str, type[Game]] = {game.kind: game for game in (Round, Terminal, Mastermind)}

DAILIES = {game.daily_kind: game for game in GAMES.values() if game.daily_kind}

TITLES = {kind: game.title for kind, game in GAMES.items()} | {
    kind: f"Daily {game.title.lower()}" for kind, game in DAILIES.items()
}
"""Of each kind under which games are stored and counted."""
