"""A game as the coach sees it: a puzzle, its secrets, and what was known at each guess."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from bot.coach.positions.base import Position
from bot.coach.positions.terminal import TerminalPosition
from bot.engine import Puzzle
from bot.engine.solving import solver_for
from bot.games.base import Game, Hint
from bot.games.turns import Turn
from bot.text import Said
from bot.words import Vocabulary


@dataclass(frozen=True)
class Transcript:
    """Everything that a review is worked out from, for a game of ours or from elsewhere."""

    puzzle: Puzzle[Any]
    secrets: tuple[Any, ...]
    """One for each board."""
    turns: tuple[Turn, ...] = ()
    rows: int | None = None
    """The limit of guesses that the solver's own game plans for."""
    choices: tuple[str, ...] = ()
    """The words on a terminal's screen. A guess at those is told only its likeness."""
    hints: tuple[Hint, ...] = ()
    hard: bool = False

    @classmethod
    def of(cls, game: Game) -> Self:
        """The transcript of one of the bot's own games."""
        return cls(
            game.puzzle, (game.secret,), game.turns, game.guess_limit, game.choices, game.hints
        )

    @property
    def guesses(self) -> tuple[Any, ...]:
        return tuple(turn.guess for turn in self.turns)

    def progress_at(self, number: int) -> int:
        """The game's `progress` when a guess, counted from 0, was made."""
        progress = self.turns[number].progress
        return number if progress is None else progress

    def hints_before(self, number: int) -> list[Hint]:
        """The hints that had been taken by then."""
        return [hint for hint in self.hints if hint.progress <= self.progress_at(number)]

    def opening(self, words: Vocabulary | None, effort: float = 1) -> Position:
        """The position before any guess. It loads the solver, so call it in a worker."""
        if self.choices:
            blocked = words.blocked if words else frozenset()
            return TerminalPosition(self.choices, self.secrets[0], blocked)

        from bot.coach.positions.boards import BoardsPosition
        from bot.coach.positions.single import SinglePosition

        solver = solver_for(self.puzzle, words, effort=effort, hard=self.hard)
        secrets = map(self.puzzle.checked_secret, self.secrets)
        boards = tuple(SinglePosition.start(solver, secret, self.rows) for secret in secrets)
        if len(boards) == 1:
            return boards[0]
        assert words, "Several boards are played with words."
        return BoardsPosition(boards, words, self.rows)


ShowScore = Callable[[Any], Said]
"""How a game writes a score."""


def show_guess(puzzle: Puzzle[Any], guess: Any) -> str:
    """A guess for running text, without the padding that lines codes up."""
    return " ".join(puzzle.alphabet.show(guess).split())
