"""Scoring and solving, for all games. Importing this does not load Numba."""

from bot.engine.advice import Advice, Conflict, Correction
from bot.engine.scoring import Code, Score, score
from bot.engine.terminal import TerminalAdvice, solve_terminal

__all__ = [
    "Advice",
    "Code",
    "Conflict",
    "Correction",
    "Score",
    "TerminalAdvice",
    "score",
    "solve_terminal",
]
