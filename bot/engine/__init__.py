"""Scoring and solving, for all games. Importing this does not load Numba."""

from bot.engine.advice import Advice, Conflict, Correction, Withheld
from bot.engine.clues import MAX_CLUES, MAX_COLOURS, MAX_LENGTH, legal_scores
from bot.engine.review import Count, Review, Step, Turn, review_code, review_terminal, review_word
from bot.engine.scoring import Code, Score, score
from bot.engine.solving import play_code, solve_code, solve_word, warm_up
from bot.engine.terminal import TerminalAdvice, solve_terminal

__all__ = [
    "MAX_CLUES",
    "MAX_COLOURS",
    "MAX_LENGTH",
    "Advice",
    "Code",
    "Conflict",
    "Correction",
    "Count",
    "Review",
    "Score",
    "Step",
    "TerminalAdvice",
    "Turn",
    "Withheld",
    "legal_scores",
    "play_code",
    "review_code",
    "review_terminal",
    "review_word",
    "score",
    "solve_code",
    "solve_terminal",
    "solve_word",
    "warm_up",
]
