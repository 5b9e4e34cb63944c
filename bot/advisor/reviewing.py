"""Handing a finished run to the coach."""

from collections.abc import Sequence
from typing import Any

from bot.advisor.runs.base import AnyRun
from bot.advisor.runs.boards import BoardsRun
from bot.advisor.runs.terminal import TerminalRun
from bot.advisor.runs.word import WordRun
from bot.coach.outside import OutsideGame


def game_of(run: AnyRun, answers: Sequence[Any] = ()) -> OutsideGame:
    """The game that was played in a finished run. Guesses after the win are no part of it.

    `answers` may tell the secret of each board of a game that was lost.
    """
    if isinstance(run, BoardsRun):
        return OutsideGame.of(run.puzzle, run.by_board, answers or run.solutions, rows=run.rows)
    guesses = [guess for guess, _ in run.clues]
    clues = run.clues[: guesses.index(run.solution) + 1] if run.won else run.clues
    if isinstance(run, TerminalRun):
        return OutsideGame.of_terminal(
            run.words, clues, run.language, attempts=run.allowance, duds=run.duds
        )
    hard = isinstance(run, WordRun) and run.hard
    return OutsideGame.of(run.puzzle, [clues], answers or [run.solution], rows=run.rows, hard=hard)
