"""When to try again at a board that could not be drawn."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.runtime.discord_errors import DISCORD_TROUBLE, describe, is_malformed, is_rejection
from bot.runtime.workers import WorkerTrouble
from db.database import StorageError

log = logging.getLogger(__name__)

FIRST_WAIT = 3
FIRST_WAIT_IF_REFUSED = 60
"""Longer, since Discord bans an address for too many refused requests."""
LONGEST_WAIT = 3600
MOST_TRIES = 200
"""About a week. The board stays behind even then, for the next move or the next start."""

POST_NOT_READY = 40058
"""Discord refuses messages in a new forum post until its author's own has been uploaded."""
EXPECTED = (*DISCORD_TROUBLE, StorageError, WorkerTrouble)


@dataclass(frozen=True)
class Retry:
    guild_id: int
    channel_id: int
    failures: int
    timer: asyncio.TimerHandle


class Retries:
    def __init__(self, redraw: Callable[[int, int], None]) -> None:
        self._redraw = redraw
        self._waiting: dict[int, Retry] = {}
        self._closed = False

    def later(self, game_id: int, guild_id: int, channel_id: int, error: Exception) -> None:
        failures = self.cancel(game_id) + 1
        refused = is_rejection(error) and getattr(error, "code", None) != POST_NOT_READY
        first = FIRST_WAIT_IF_REFUSED if refused else FIRST_WAIT
        wait = min(first * 2 ** (failures - 1), LONGEST_WAIT)
        if isinstance(error, EXPECTED) and not is_malformed(error):
            log.warning("Board %d is behind (%s); next try in %d s", game_id, describe(error), wait)
        else:
            log.error("Board %d could not be drawn", game_id, exc_info=error)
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
