"""The one list of games."""

from bot.games.base import Game
from bot.games.contest import Contest
from bot.games.mastermind import Mastermind
from bot.games.race import Match
from bot.games.round import Round
from bot.games.terminal import Terminal

GAMES: dict[str, type[Game]] = {game.kind: game for game in (Round, Terminal, Mastermind)}

CONTESTS: dict[str, type[Contest]] = {**GAMES, Match.kind: Match}
"""All that has a board in a channel, a page in /help and a switch in /config."""
DAILIES = {game.daily_kind: game for game in GAMES.values() if game.daily_kind}

TITLES = {kind: game.title for kind, game in GAMES.items()} | {
    kind: game.daily_title for kind, game in DAILIES.items()
}
"""The title of each kind under which games are stored and counted."""
