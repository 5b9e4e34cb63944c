"""Mastermind in the channel."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from bot.engine import Code, Puzzle, score
from bot.games.attempts import Attempt, AttemptsGame
from bot.games.base import Player, Result, Time
from bot.games.codes import describe_code, read_code
from bot.refusal import Refusal


@dataclass(frozen=True)
class Size:
    length: int
    colours: int
    repeats: bool

    def __post_init__(self) -> None:
        describe_code(self.puzzle)

    @property
    def puzzle(self) -> Puzzle[Code]:
        return Puzzle.of_colours(self.length, self.colours, self.repeats)

    def __str__(self) -> str:
        return describe_code(self.puzzle)

    def read(self, text: str) -> Code:
        return self.puzzle.checked_secret(read_code(text, self.puzzle))

    def random_code(self, rng: Random) -> Code:
        draw = rng.choices if self.repeats else rng.sample
        return tuple(draw(range(self.colours), k=self.length))


@dataclass(frozen=True, kw_only=True)
class Mastermind(AttemptsGame[Code]):
    kind: ClassVar[str] = "mastermind"
    noun: ClassVar[str] = "Mastermind game"
    cooldown: ClassVar[float] = 10

    size: Size
    secret: Code
    attempts: tuple[Attempt[Code], ...] = ()
    hosted: bool
    """Whether the starter chose the code."""
    picture: bool
    par: int | None = None
    """How many guesses the solver needs for this code. Worked out once the game is over."""

    @classmethod
    def begin(
        cls, size: Size, secret: Code, starter: Player, now: Time, *, hosted: bool, picture: bool
    ) -> Self:
        return cls(
            size=size,
            secret=secret,
            starter=starter,
            hosted=hosted,
            picture=picture,
            attempts_left=size.length + size.colours,
            active_at=now,
        )

    @property
    def edition(self) -> int:
        return len(self.attempts) + (not self.live)

    def holds_secret(self, member_id: int) -> bool:
        return self.hosted and member_id == self.starter.id

    def pegs(self, code: Code) -> tuple[int, int]:
        common, placed = score(code, self.secret)
        return placed, common - placed

    def answer(self, code: Code) -> str:
        return self.size.puzzle.show_score(score(code, self.secret))

    def require_guesser(self, player: Player) -> None:
        self.require_live()
        if self.holds_secret(player.id):
            raise Refusal("You set this code, so you cannot guess it.")

    def guess(self, player: Player, text: str, now: Time) -> Self:
        self.require_guesser(player)
        code = self.size.read(text)
        if any(attempt.guess == code for attempt in self.attempts):
            raise Refusal(f"That code has been tried. It scored {self.answer(code)}.")
        return self.spend(player, code, now)

    def results(self) -> tuple[Result, ...]:
        host = (Result(self.starter, hosted=True),) if self.hosted and self.attempts else ()
        return super().results() + host
