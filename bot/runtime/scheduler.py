"""One timer for all stored deadlines."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

from bot.runtime.pacing import Priority, priority
from bot.runtime.tasks import Tasks
from db.database import StorageError

log = logging.getLogger(__name__)

RETRY_AFTER = 10.0
SHORTEST_SLEEP = 600
WAKINGS_BEFORE_A_DEADLINE = 10
CLOCK_GRAIN = 0.001
"""Seconds that jobs look ahead, so that rounding never leaves a deadline just short of due."""

Job = Callable[[float], Awaitable[float | None]]
"""Given the time, starts whatever is due, and returns when it next has something to do."""


class Scheduler:
    """Runs its jobs at the earliest time that any of them, or anyone else, has asked for."""

    def __init__(self, clock: Callable[[], float], tasks: Tasks) -> None:
        self._clock = clock
        self._tasks = tasks
        self._jobs: list[Job] = []
        self._timer: asyncio.TimerHandle | None = None
        self._armed_for = math.inf
        self.running = False

    def add(self, job: Job) -> None:
        self._jobs.append(job)

    def start(self) -> None:
        self.running = True
        self._fire()

    def stop(self) -> None:
        self.running = False
        self._disarm()

    def wake_by(self, time: float | None) -> None:
        """Run the jobs no later than `time`."""
        if self.running and time is not None and time < self._armed_for:
            self._disarm()
            self._armed_for = time
            delay = max(0, time - self._clock() - CLOCK_GRAIN / 2)
            self._timer = asyncio.get_running_loop().call_later(delay, self._fire)

    def wake_for(self, deadline: float | None) -> None:
        """Wake at a game's deadline, or sooner, to leave a sign of life on the way.

        After a crash, downtime counts from the last such sign, so that bounds its error.
        """
        if deadline is not None:
            time = self._clock()
            sleep = max((deadline - time) / WAKINGS_BEFORE_A_DEADLINE, SHORTEST_SLEEP)
            self.wake_by(min(deadline, time + sleep))

    def retry_soon(self) -> None:
        self.wake_by(self._clock() + RETRY_AFTER)

    def _disarm(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._armed_for = math.inf

    def _fire(self) -> None:
        self._disarm()
        for job in self._jobs:
            self._tasks.spawn(self._run(job))

    async def _run(self, job: Job) -> None:
        priority.set(Priority.BOARD)  # Or it would have that of whoever last set the timer.
        try:
            self.wake_by(await job(self._clock() + CLOCK_GRAIN))
        except StorageError as error:
            log.error("The database failed, so a scheduled job will run again: %s", error)
            self.retry_soon()
        except Exception:
            log.exception("A scheduled job failed, and will run again")
            self.retry_soon()
