"""Work that comes round for each server and that nobody waits for, a few servers at a time."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Awaitable, Callable

from bot.games.base import HOUR, MINUTE, Time
from bot.runtime.clock import now
from bot.runtime.discord_errors import describe, is_malformed, is_rejection
from bot.runtime.locks import KeyedLocks
from bot.runtime.pacing import background
from bot.runtime.retries import EXPECTED
from bot.runtime.scheduler import Scheduler
from bot.runtime.tasks import Tasks

log = logging.getLogger(__name__)

AT_ONCE = 16
"""Enough to use every request that Discord allows, when each takes a third of a second."""
FIRST_WAIT, LONGEST_WAIT = MINUTE / 4, HOUR

Work = Callable[[int, Time], Awaitable[Time | None]]
"""Given a server and the time, does what is due there, and says when to look again, if ever."""


class Chore:
    """Its timetable is only in memory: the work finds out from the database what is due."""

    def __init__(self, name: str, work: Work, scheduler: Scheduler, tasks: Tasks) -> None:
        self._name = name
        self._work = work
        self._scheduler = scheduler
        self._tasks = tasks
        self._due: dict[int, Time] = {}
        self._earliest = math.inf
        self._queued: set[int] = set()
        self._failures: Counter[int] = Counter()
        self._at_once = asyncio.Semaphore(AT_ONCE)
        self._locks = KeyedLocks()
        scheduler.add(self._start_due)

    def soon(self, guild_id: int) -> None:
        if self._scheduler.running:
            self._start(guild_id, now())
        else:
            self._by(guild_id, now())

    def turn(self, guild_id: int) -> asyncio.Lock:
        """Held while the work is being done in a server."""
        return self._locks(guild_id)

    def _by(self, guild_id: int, time: Time) -> None:
        self._due[guild_id] = min(time, self._due.get(guild_id, math.inf))
        self._earliest = min(time, self._earliest)
        self._scheduler.wake_by(time)

    async def _start_due(self, time: Time) -> Time | None:
        if time >= self._earliest:
            for guild_id in [guild_id for guild_id, due in self._due.items() if due <= time]:
                self._start(guild_id, self._due.pop(guild_id))
            self._earliest = min(self._due.values(), default=math.inf)
        return self._earliest if self._due else None

    def _start(self, guild_id: int, due: Time) -> None:
        """One that is queued serves every later call for it."""
        if guild_id not in self._queued:
            self._queued.add(guild_id)
            self._tasks.spawn(self._run(guild_id, due))

    async def _run(self, guild_id: int, due: Time) -> None:
        async with self._at_once, self.turn(guild_id):
            self._queued.remove(guild_id)
            if self._tasks.closing:
                return
            try:
                with background():
                    again = await self._work(guild_id, max(now(), due))
            except Exception as error:
                again = now() + self._wait_after(guild_id, error)
            else:
                del self._failures[guild_id]
        if again is not None:
            self._by(guild_id, again)

    def _wait_after(self, guild_id: int, error: Exception) -> float:
        """Long after a refusal, since Discord bans an address for too many of those."""
        wait: float = min(FIRST_WAIT * 2 ** min(self._failures[guild_id], 10), LONGEST_WAIT)
        wait = LONGEST_WAIT if is_rejection(error) else wait
        self._failures[guild_id] += 1
        what = f"Could not {self._name} in server {guild_id}"
        if isinstance(error, EXPECTED) and not is_malformed(error):
            log.warning("%s (%s); next try in %d s", what, describe(error), wait)
        else:
            log.error(what, exc_info=error)
        return wait
