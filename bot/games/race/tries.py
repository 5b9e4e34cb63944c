"""The parts of a race: its racers, its rounds, and each racer's try at a round."""

from dataclasses import dataclass, replace
from typing import Self

from bot.games.base import Game
from bot.games.modes import Heat
from bot.games.players import Player
from bot.games.times import MINUTE, Time

STILL_THERE = MINUTE
"""A racer who played this shortly before the time ran out was slow, and has not walked away."""


@dataclass(frozen=True)
class Racer:
    """A member who has joined."""

    player: Player
    away: bool = False
    """Whether rounds have stopped waiting for them. Playing again brings them back."""
    banned: bool = False


@dataclass(frozen=True)
class Try:
    """What the race knows of one racer's private game."""

    player: Player
    game_id: int
    guesses: tuple[str, ...] = ()
    """As they are shown. No board shows them before the round has closed."""
    finished: bool = False
    solved: bool = False
    seconds: float = 0
    """From opening the board to the last guess, without any time that the bot was down."""
    time_left: float = 0
    """On the clock at that guess or, with no guess, when the board was opened."""
    given_up: bool = False
    timed_out: bool = False

    @classmethod
    def opened(cls, player: Player, game_id: int, heat: Heat) -> Self:
        """A try as it is when its board has just been opened."""
        return cls(player, game_id, time_left=heat.ends_at - heat.started_at)

    def of(self, game: Game) -> Self:
        """This try, brought up to date with its game. An older state of it changes nothing."""
        assert game.heat
        if len(game.tried) < len(self.guesses) or (self.finished and game.live):
            return self
        moved = len(game.tried) > len(self.guesses)
        return replace(
            self,
            guesses=tuple(map(game.show_guess, game.tried)),
            finished=not game.live,
            solved=game.winner is not None,
            seconds=round(game.active_at - game.heat.started_at, 3) if moved else self.seconds,
            time_left=game.heat.ends_at - game.active_at if moved else self.time_left,
            given_up=game.heat.given_up,
            timed_out=game.heat.timed_out,
        )

    @property
    def walked_away(self) -> bool:
        """Whether its racer gave up, or let the time run out long after they last played."""
        ran_out = self.timed_out or not self.finished
        return self.given_up or (ran_out and self.time_left > STILL_THERE)


@dataclass(frozen=True)
class RaceRound:
    """One secret, and everyone's try at it."""

    game: str
    """The game that each racer is given a copy of, as JSON."""
    secret: str
    """As it is shown."""
    tries: tuple[Try, ...] = ()
    closed_at: Time | None = None

    @property
    def closed(self) -> bool:
        """Whether nobody can play it any more, so that its secret and guesses may be shown."""
        return self.closed_at is not None

    def paused(self, seconds: float) -> Self:
        """Move its closing as downtime moves its games' times, which are compared with it."""
        return self if self.closed_at is None else replace(self, closed_at=self.closed_at + seconds)

    def try_of(self, member_id: int) -> Try | None:
        return next((each for each in self.tries if each.player.id == member_id), None)
