"""Work that comes round for each server and that nobody waits for, a few servers at a time."""

import asyncio
import math
from collections import Counter
from collections.abc import Awaitable, Callable

from bot.games.times import MINUTE, Time
from bot.runtime.backoff import LONGEST_WAIT, back_off
from bot.runtime.clock import now
from bot.runtime.fair_queue import work_for
from bot.runtime.locks import KeyedLocks
from bot.runtime.pacing import background
from bot.runtime.scheduler import CLOCK_GRAIN, Scheduler
from bot.runtime.tasks import Tasks

AT_ONCE = 16
"""Servers at a time: enough to reach Discord's limit, if a request takes a third of a second."""
FIRST_WAIT = MINUTE / 4

Work = Callable[[int, Time], Awaitable[Time | None]]
"""Given a server and the time, does what is due there, and says when to look again, if ever."""


class RecurringJob:
    """Runs one piece of work for each server when it is due, and again if it fails.

    Its timetable is only in memory: the work finds out from the database what is due.
    """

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
        """Do the work in a server as soon as can be."""
        if self._scheduler.running:
            self._start(guild_id, now())
        else:
            self._by(guild_id, now())

    def turn(self, guild_id: int) -> asyncio.Lock:
        """The lock that is held while the work is being done in a server."""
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
        """Queue the work for a server, unless it is queued already."""
        if guild_id not in self._queued:
            self._queued.add(guild_id)
            self._tasks.spawn(self._run(guild_id, due))

    async def _run(self, guild_id: int, due: Time) -> None:
        async with self._at_once, self.turn(guild_id):
            self._queued.remove(guild_id)
            if self._tasks.closing:
                return
            work_for(guild_id)
            try:  # Look as far ahead as the scheduler does, or time could seem to run backwards.
                with background():
                    again = await self._work(guild_id, max(now() + CLOCK_GRAIN, due))
            except Exception as error:
                self._failures[guild_id] += 1
                what, failures = (
                    f"Could not {self._name} in server {guild_id}",
                    self._failures[guild_id],
                )
                wait = back_off(what, error, failures, first=FIRST_WAIT, refused=LONGEST_WAIT)
                again = now() + wait
            else:
                del self._failures[guild_id]
        if again is not None:
            self._by(guild_id, again)
