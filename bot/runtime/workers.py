"""Workers, which keep heavy work off the event loop. Each job is bounded and queued fairly."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar, cast

from bot.runtime.courtesy import Courtesy
from bot.runtime.fair_queue import FairQueue
from bot.runtime.worker_process import (
    Bounds,
    JobResult,
    MemoryExceeded,
    ProcessDied,
    Starved,
    TimeExceeded,
    WorkerProcess,
)
from bot.text import Text

log = logging.getLogger(__name__)

Params = ParamSpec("Params")
Value = TypeVar("Value")

QUEUE_FULL = Text("The queue is full just now. Nothing is lost: try again shortly.")
FAILED = Text("That could not be worked out. Nothing is lost: try again.")
TOO_SLOW = Text("That takes too long to work out, so I stopped. Try something smaller or simpler.")
TOO_LARGE = Text("That needs too much memory, so I stopped. Try something smaller or simpler.")


class WorkerTrouble(Exception):
    """A job was not done. Its one argument is a `Text` for the member who asked."""


class TooCostly(WorkerTrouble):
    """A job passed its bound on time or memory, as it would if it were tried again."""


@dataclass(frozen=True)
class _Running:
    """A process, the thread that talks to it, and its warming up."""

    process: WorkerProcess
    thread: ThreadPoolExecutor
    warmed: Future[JobResult]


class Worker:
    """One worker process and its queue. The process is replaced if it dies or passes a bound.

    Warming up has no bounds, so `warm_up` is the place to compile kernels.
    """

    def __init__(
        self,
        warm_up: Callable[[], object],
        limit: int,
        bounds: Bounds | None = None,
        *,
        bulk: bool = True,
        at_once: int = 1,
    ) -> None:
        """With more than one job handed over `at_once`, the next needs no turn of the event loop.

        They still run one after another. That suits only short jobs, as it fixes their order.
        """
        self._bulk = bulk
        self._warm_up = warm_up
        self._queue = FairQueue(at_once)
        self._courtesy = Courtesy()
        self._running: _Running | None = None
        self.bounds = bounds or Bounds()
        self.limit = limit
        """How many jobs make the queue full."""

    @property
    def warming(self) -> bool:
        """Whether a job would wait for the worker to start, or to compile its kernels."""
        return self._running is None or not self._running.warmed.done()

    def start(self) -> _Running:
        """Start the worker, unless it is running. This does not wait for it."""
        if self._running is None:
            process, thread = WorkerProcess(self._bulk), ThreadPoolExecutor(1, "worker")
            warmed = thread.submit(process.call, self._warm_up, None)
            self._running = _Running(process, thread, warmed)
        return self._running

    def close(self) -> None:
        """End the worker at once, whatever it is doing."""
        if running := self._running:
            self._running = None
            running.process.kill()
            running.thread.submit(running.process.release)
            running.thread.shutdown(wait=False)

    async def run(
        self, job: Callable[Params, Value], *args: Params.args, **kwargs: Params.kwargs
    ) -> Value:
        """Run a pure, top-level function in the worker, or raise `WorkerTrouble`.

        Inside `with background():` the job waits for all that members are waiting for.
        """
        if not self._queue.has_room(self.limit):
            raise WorkerTrouble(QUEUE_FULL)
        async with self._queue.turn():
            result = await self._call(partial(job, *args, **kwargs))
        if isinstance(result.error, MemoryError):
            raise TooCostly(TOO_LARGE) from result.error
        if result.error:
            raise result.error
        return cast(Value, result.value)

    async def _call(self, job: Callable[[], object]) -> JobResult:
        """Run a job, and once more in a new process if the old one may have been at fault."""
        for _ in range(2):
            running = self.start()
            gives_way = self._bulk and self._courtesy.gives_way()
            try:
                return await asyncio.get_running_loop().run_in_executor(
                    running.thread, running.process.call, job, self.bounds, gives_way
                )
            except Starved:
                self._courtesy.note_starved()
                self._replace(running, "was starved by other programs")
            except ProcessDied:
                self._replace(running, "died")
            except TimeExceeded:
                self._replace(running, "took too long over a job")
                raise TooCostly(TOO_SLOW) from None
            except MemoryExceeded:
                self._replace(running, "took too much memory")
                if not running.process.jobs_done:  # Or what earlier jobs left may be to blame.
                    raise TooCostly(TOO_LARGE) from None
        raise WorkerTrouble(FAILED)

    def _replace(self, running: _Running, what_it_did: str) -> None:
        if self._running is running:
            log.warning("A worker %s, and is being replaced", what_it_did)
            self.close()
            self.start()


@dataclass(frozen=True)
class Workers:
    """The bot's workers: one for each kind of job, so that a board never waits for a photo."""

    solver: Worker
    boards: Worker
    words: Worker
    """Picks terminals' words, and reads the lists that members send."""
    pictures: Worker
    """Reads pictures. It starts when the first one comes."""

    def start(self) -> None:
        self.boards.start()
        self.words.start()
        self.solver.start()

    def close(self) -> None:
        self.boards.close()
        self.words.close()
        self.pictures.close()
        self.solver.close()
