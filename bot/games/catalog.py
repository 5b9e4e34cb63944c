"""Every kind of game, by the name under which it is stored."""

from bot.games.base import Game
from bot.games.deduction import Round
from bot.games.mastermind import Mastermind
from bot.games.terminal import Daily, Terminal

KINDS: dict[str, type[Game]] = {game.kind: game for game in (Round, Mastermind, Terminal, Daily)}
