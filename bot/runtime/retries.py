"""When to try again at a board that could not be drawn."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from bot.runtime.backoff import back_off

FIRST_WAIT = 3
FIRST_WAIT_IF_REFUSED = 60
MOST_TRIES = 200
"""About a week of tries. The board stays behind even then, for the next move or the next start."""


@dataclass(frozen=True)
class Retry:
    """A board that is waiting to be tried again."""

    guild_id: int
    channel_id: int
    failures: int
    timer: asyncio.TimerHandle


class Retries:
    """The timers of the boards that could not be drawn."""

    def __init__(self, redraw: Callable[[int, int], None]) -> None:
        self._redraw = redraw
        self._waiting: dict[int, Retry] = {}
        self._closed = False

    def later(self, game_id: int, guild_id: int, channel_id: int, error: Exception) -> None:
        failures = self.cancel(game_id) + 1
        what = f"Board {game_id} is behind"
        wait = back_off(what, error, failures, first=FIRST_WAIT, refused=FIRST_WAIT_IF_REFUSED)
        if failures < MOST_TRIES and not self._closed:
            timer = asyncio.get_running_loop().call_later(wait, self._redraw, game_id, channel_id)
            self._waiting[game_id] = Retry(guild_id, channel_id, failures, timer)

    def now(self, place_id: int) -> None:
        """Stop waiting on the boards in a server or a channel, since something there changed."""
        for game_id, retry in self._waiting.items():
            if place_id in (retry.guild_id, retry.channel_id):
                self._redraw(game_id, retry.channel_id)

    def cancel(self, game_id: int) -> int:
        """Forget a game's retry, and say how many times its board has failed in a row."""
        if retry := self._waiting.pop(game_id, None):
            retry.timer.cancel()
        return retry.failures if retry else 0

    def close(self) -> None:
        self._closed = True
        for retry in self._waiting.values():
            retry.timer.cancel()
