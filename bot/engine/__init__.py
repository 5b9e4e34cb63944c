"""Scoring and solving, for all games. Importing this loads neither NumPy nor Numba."""

from bot.engine.advice import Advice, BoardKnowledge, BoardsAdvice, Conflict, Correction, Withheld
from bot.engine.alphabets import MAX_COLOURS, Alphabet, Code, Letters, Numbers, SymbolKind
from bot.engine.boards.clues import MAX_BOARDS, boards_after, usual_rows
from bot.engine.puzzle import MAX_CLUES, Puzzle, says_won
from bot.engine.rules import RULES, AnyScore, Rule
from bot.engine.rules.classic import Score, score
from bot.engine.shape import MAX_LENGTH, SecretShape
from bot.engine.solving import play, solve, solve_boards, solve_code, solve_word, warm_up
from bot.engine.terminal import solve_terminal

__all__ = [
    "MAX_BOARDS", "MAX_CLUES", "MAX_COLOURS", "MAX_LENGTH", "RULES", "Advice", "Alphabet",
    "AnyScore", "BoardKnowledge", "BoardsAdvice", "Code", "Conflict", "Correction",
    "Letters", "Numbers", "Puzzle", "Rule", "Score", "SecretShape", "SymbolKind", "Withheld",
    "boards_after", "play", "says_won", "score", "solve", "solve_boards", "solve_code",
    "solve_terminal", "solve_word", "usual_rows", "warm_up",
]  # fmt: skip
