"""The solver's own game against a secret. Every count of its guesses comes from here."""

from typing import Any

from bot.coach.review import SolverMove
from bot.coach.transcript import Transcript
from bot.engine import Puzzle
from bot.words import Vocabulary

WORD_EFFORT = 0.3
"""The share of the classic rule's search that each word gets, so that a whole game is quick."""


def solver_game(game: Transcript, words: Vocabulary | None) -> tuple[SolverMove, ...]:
    """The solver's guesses. They stop short if it runs out of words or of attempts."""
    puzzle = game.puzzle
    position = game.opening(words, WORD_EFFORT / puzzle.rule.effort if puzzle.is_word else 1)
    moves = []
    while not position.solved and (guess := position.suggestion) is not None:
        position = position.after(guess)
        moves.append(SolverMove(guess, position.count))
    return tuple(moves)


def solver_guesses(
    puzzle: Puzzle[Any], secret: Any, words: Vocabulary | None = None, rows: int | None = None
) -> int | None:
    """How many guesses the solver needs, or None if it fails. Call it in a worker."""
    moves = solver_game(Transcript(puzzle, (secret,), rows=rows), words)
    return len(moves) if moves and moves[-1].guess == puzzle.checked_secret(secret) else None
