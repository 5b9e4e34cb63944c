"""The work in hand: its failures are logged, and shutdown waits for it."""

import asyncio
import logging
from collections.abc import Coroutine
from itertools import takewhile
from typing import Any

from bot.runtime.fair_queue import present_requester

log = logging.getLogger(__name__)


class Tasks:
    """The tasks that are running, in the order that they began."""

    def __init__(self) -> None:
        self._running: dict[asyncio.Task[Any], int | None] = {}
        """With each adopted task, the member whose command or message it handles."""
        self.closing = False
        """Whether the bot is stopping, and so takes no new move."""

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run `work` in the background."""
        self._track(asyncio.create_task(work), None)

    def adopt(self) -> None:
        """Count the calling task as work in hand."""
        if (task := asyncio.current_task()) and task not in self._running:
            self._track(task, present_requester().member_id)

    async def wait_for_members_earlier_work(self) -> None:
        """Wait until all that the calling task's member sent before it has been handled."""
        mine, member_id = asyncio.current_task(), present_requester().member_id
        before = takewhile(lambda task: task is not mine, self._running)
        if earlier := [task for task in before if self._running[task] == member_id]:
            await asyncio.wait(earlier)

    async def drain(self, patience: float) -> None:
        """Wait up to `patience` seconds for the work in hand, then cancel what is left."""
        self.closing = True
        loop = asyncio.get_running_loop()
        end = loop.time() + patience
        while self._running and loop.time() < end:
            await asyncio.wait(self._running, timeout=end - loop.time())
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _track(self, task: asyncio.Task[Any], member_id: int | None) -> None:
        self._running[task] = member_id
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        del self._running[task]
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
