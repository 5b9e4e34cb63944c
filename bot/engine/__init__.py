"""Scoring and solving, for all games. Importing this does not load Numba."""

from bot.engine.advice import Advice, Conflict, Correction, Withheld
from bot.engine.alphabets import MAX_COLOURS, Alphabet, Letters, Numbers
from bot.engine.clues import legal_scores
from bot.engine.puzzle import MAX_CLUES, MAX_LENGTH, Puzzle, says_won
from bot.engine.review import Count, Review, Step, Turn, review_code, review_terminal, review_word
from bot.engine.rules import RULES, AnyScore, Rule
from bot.engine.scoring import Code, Score, score
from bot.engine.solving import play_code, solve_code, solve_word, warm_up
from bot.engine.terminal import TerminalAdvice, solve_terminal

__all__ = [
    "MAX_CLUES",
    "MAX_COLOURS",
    "MAX_LENGTH",
    "RULES",
    "Advice",
    "Alphabet",
    "AnyScore",
    "Code",
    "Conflict",
    "Correction",
    "Count",
    "Letters",
    "Numbers",
    "Puzzle",
    "Review",
    "Rule",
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
    "says_won",
    "score",
    "solve_code",
    "solve_terminal",
    "solve_word",
    "warm_up",
]
