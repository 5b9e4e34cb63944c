"""The terminal: find the password among a screen of words, in four attempts."""

from bot.games.terminal.difficulty import DIFFICULTIES
from bot.games.terminal.generating import generate
from bot.games.terminal.rules import Terminal, Trick
from bot.games.terminal.screen import Screen, deal, deal_daily

__all__ = ["DIFFICULTIES", "Screen", "Terminal", "Trick", "deal", "deal_daily", "generate"]
