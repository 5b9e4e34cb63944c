"""The terminal: find the password among a screen of words, in four attempts."""

from bot.games.terminal.board import Board, generate
from bot.games.terminal.daily import Daily, deal_daily
from bot.games.terminal.difficulty import DIFFICULTIES, Difficulty
from bot.games.terminal.rules import Terminal, Trick
from bot.games.terminal.screen import Screen, deal

__all__ = [
    "DIFFICULTIES",
    "Board",
    "Daily",
    "Difficulty",
    "Screen",
    "Terminal",
    "Trick",
    "deal",
    "deal_daily",
    "generate",
]
