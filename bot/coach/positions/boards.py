"""Positions of a game in which each guess is scored on several boards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, Self

import numpy as np

from bot.coach.positions.rivals import RIVALS, likeliest, probes
from bot.coach.positions.single import SinglePosition
from bot.engine import Conflict, solve_boards
from bot.engine.boards.rating import ranked_together
from bot.engine.candidates import Candidates
from bot.engine.puzzle import MAX_CLUES
from bot.games.turns import Turn
from bot.text import Amount
from bot.words import Vocabulary


@dataclass(frozen=True)
class BoardsPosition:
    """One position for each board. A guess is worth the sum of its worth on the unsolved ones."""

    boards: tuple[SinglePosition, ...]
    words: Vocabulary
    rows: int | None = None
    played: int = 0

    @property
    def unsolved(self) -> list[SinglePosition]:
        return [board for board in self.boards if not board.solved]

    @property
    def count(self) -> Amount:
        return Amount(sum(board.count.number for board in self.unsolved) or 1)

    @property
    def contenders(self) -> int:
        return max((board.contenders for board in self.unsolved), default=1)

    @property
    def solved(self) -> bool:
        return not self.unsolved

    @property
    def suggestion(self) -> Any:
        if self.played >= (self.rows or MAX_CLUES):
            return None
        words, length = self.words, len(self.boards[0].secret)
        try:
            return solve_boards(
                length,
                [board.clues for board in self.boards],
                rows=self.rows,
                language=words.language.code,
                vocabulary=words,
            ).guess
        except Conflict:  # An answer is not in the dictionary.
            return None

    @property
    def fitting_guess(self) -> Any:
        return min(self.unsolved, key=lambda board: board.count.number).fitting_guess

    def named(self, most: int) -> tuple[Any, ...]:
        words = (word for board in self.unsolved for word in board.named(most))
        return tuple(dict.fromkeys(words))[:most]

    def could_win(self, guess: Any) -> bool:
        return any(board.could_win(guess) for board in self.unsolved)

    def is_sure(self, guess: Any) -> bool:
        return any(board.is_sure(guess) for board in self.unsolved)

    def gains(self, guess: Any) -> Mapping[Any, float]:
        """What each guess saves. A board's only word must be played anyway, so none beats it."""
        if not self.played:
            return self.boards[0].gains(guess)
        if self.is_sure(guess):
            return {guess: 1}
        guesses = [guess, *self._rivals()]
        saved = zip(*(board.savings(guesses) for board in self.unsolved), strict=True)
        return dict(zip(guesses, map(sum, saved), strict=True))

    def luck(self, guess: Any) -> float:
        return fmean(board.luck(guess) for board in self.unsolved)

    def at(self, turn: Turn) -> Self:
        return self

    def after(self, guess: Any) -> Self:
        boards = tuple(board if board.solved else board.after(guess) for board in self.boards)
        return replace(self, boards=boards, played=self.played + 1)

    def knowing(self, places: Sequence[int]) -> Self:
        return replace(self, boards=tuple(board.knowing(places) for board in self.boards))

    def _rivals(self) -> tuple[Any, ...]:
        """The guesses that leave the least work over all the unsolved boards."""
        solver, each = self.boards[0].solver, [board.nameable for board in self.unsolved]
        if not (each := [candidates for candidates in each if candidates]):
            return ()
        guesses = np.vstack([*map(likeliest, each), probes(solver, (), each[0])])
        best = ranked_together(guesses, each)
        return Candidates.of(solver.puzzle, best[:RIVALS]).first(RIVALS)
