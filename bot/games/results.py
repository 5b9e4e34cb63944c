"""Each player's part in a finished game."""

from dataclasses import dataclass

from bot.games.players import Player


@dataclass(frozen=True)
class Result:
    """One player's part in a game, as the statistics count it."""

    player: Player
    guesses: int = 0
    won: bool = False
    lost: bool = False
    """Whether it ends their streak. A teammate's win does not, nor does an early end."""
    hosted: bool = False
    place: int | None = None
    """In a race, from 1. Players who tie share one."""
