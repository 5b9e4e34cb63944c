"""The work in hand: its failures are logged, and shutdown waits for it."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self.closing = False
        """Once set, no new move is taken."""

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run `work` in the background."""
        self._track(asyncio.create_task(work))

    def adopt(self) -> None:
        """Count the calling task as work in hand."""
        if (task := asyncio.current_task()) and task not in self._running:
            self._track(task)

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

    def _track(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
