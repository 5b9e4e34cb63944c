"""The rules of Mastermind, and of Bulls and Cows."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from bot.engine import Code, Puzzle
from bot.engine.alphabets import SymbolKind
from bot.games.attempts import Attempt, AttemptsGame
from bot.games.codes import read_code
from bot.games.players import Player
from bot.games.times import Time
from bot.games.turns import Turn
from bot.text import Refusal, Text, in_context


def code_puzzle(length: int, colours: int, repeats: bool, digits: bool) -> Puzzle[Code]:
    return (
        Puzzle.of_digits(length, repeats) if digits else Puzzle.of_colours(length, colours, repeats)
    )


def random_code(puzzle: Puzzle[Code], rng: Random) -> Code:
    draw = rng.choices if puzzle.repeats else rng.sample
    return tuple(draw(range(puzzle.alphabet.size), k=puzzle.length))


@dataclass(frozen=True, kw_only=True)
class Mastermind(AttemptsGame[Code]):
    """One game of Mastermind, or of Bulls and Cows."""

    kind: ClassVar[str] = "mastermind"
    title: ClassVar[Text] = in_context("the game of coloured pegs", "Mastermind")
    variant_titles: ClassVar[Mapping[str, Text]] = {"digits": Text("Bulls and Cows")}
    cooldown: ClassVar[float] = 10

    secret: Code
    attempts: tuple[Attempt[Code], ...] = ()
    colours: int
    repeats: bool
    digits: bool = False
    """Whether it is Bulls and Cows, whose colours are the digits 0 to 9."""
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
            digits=puzzle.alphabet.kind is SymbolKind.DIGITS,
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

    def as_guess(self, text: str) -> str | None:
        try:
            return self.show_guess(read_code(text, self.puzzle))
        except Refusal:
            return None

    def guess(self, player: Player, text: str, now: Time) -> Self:
        self.require_turn(player, now)
        code = self.puzzle.checked_secret(read_code(text, self.puzzle))
        if any(attempt.guess == code for attempt in self.attempts):
            raise Refusal(
                Text("That code has been tried. Its score: {score}", score=self.answer(code))
            )
        return self.spend(player, code, now)

    @property
    def turns(self) -> tuple[Turn, ...]:
        limit = len(self.attempts) + self.attempts_left
        return tuple(Turn(guess, attempts=limit - used) for used, guess in enumerate(self.tried))
