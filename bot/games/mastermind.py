"""Mastermind in the channel."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from bot.engine import Code, Puzzle, Review, Turn, review_game
from bot.games.attempts import Attempt, AttemptsGame
from bot.games.base import Time
from bot.games.codes import read_code
from bot.games.players import Player
from bot.text import Refusal
from bot.words import Vocabulary


def code_puzzle(length: int, colours: int, repeats: bool, digits: bool) -> Puzzle[Code]:
    return (
        Puzzle.of_digits(length, repeats) if digits else Puzzle.of_colours(length, colours, repeats)
    )


def random_code(puzzle: Puzzle[Code], rng: Random) -> Code:
    draw = rng.choices if puzzle.repeats else rng.sample
    return tuple(draw(range(puzzle.alphabet.size), k=puzzle.length))


@dataclass(frozen=True, kw_only=True)
class Mastermind(AttemptsGame[Code]):
    kind: ClassVar[str] = "mastermind"
    title: ClassVar[str] = "Mastermind"
    noun: ClassVar[str] = "Mastermind game"
    cooldown: ClassVar[float] = 10

    secret: Code
    attempts: tuple[Attempt[Code], ...] = ()
    colours: int
    repeats: bool
    digits: bool = False
    """Bulls and Cows: the colours are the digits 0 to 9."""
    hosted: bool = False
    """Whether the starter chose the code."""
    picture: bool = True
    par: int | None = None
    """How many guesses the solver needs for this code. Worked out once the game is over."""

    @classmethod
    def begin(cls, puzzle: Puzzle[Code], secret: Code, starter: Player, now: Time) -> Self:
        return cls(
            secret=secret,
            colours=puzzle.alphabet.size,
            repeats=puzzle.repeats,
            digits=puzzle.alphabet.noun == "digit",
            starter=starter,
            attempts_left=puzzle.length + puzzle.alphabet.size,
            active_at=now,
        )

    @property
    def puzzle(self) -> Puzzle[Code]:
        return code_puzzle(len(self.secret), self.colours, self.repeats, self.digits)

    @property
    def variant(self) -> str:
        return "digits" if self.digits else ""

    def holds_secret(self, member_id: int) -> bool:
        return self.hosted and member_id == self.starter.id

    def answer(self, code: Code) -> str:
        """A code's score, such as `1 black, 2 white`."""
        return self.show_score(self.puzzle.score(code, self.secret))

    def guess(self, player: Player, text: str, now: Time) -> Self:
        self.require_turn(player, now)
        code = self.puzzle.checked_secret(read_code(text, self.puzzle))
        if any(attempt.guess == code for attempt in self.attempts):
            raise Refusal(f"That code has been tried. It scored {self.answer(code)}.")
        return self.spend(player, code, now)

    def review(self, words: Vocabulary) -> Review[Code]:
        limit = len(self.attempts) + self.attempts_left
        turns = [Turn(guess, attempts=limit - used) for used, guess in enumerate(self.tried)]
        return review_game(self.puzzle, self.secret, turns)
