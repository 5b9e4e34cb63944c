"""Worker processes with bounded queues, so that heavy work never runs on the event loop."""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from typing import ParamSpec, TypeVar

log = logging.getLogger(__name__)

SPARE_TIME = 19
"""The niceness of a worker that gives up its core the moment that the bot wants one."""

Params = ParamSpec("Params")
Value = TypeVar("Value")


class WorkerTrouble(Exception):
    """A job was not done. The text is for the member who asked."""


class Worker:
    """One worker process. It is replaced if it dies, and it never outlives the bot."""

    def __init__(self, warm_up: Callable[[], object], limit: int, niceness: int = 0) -> None:
        self._warm_up = warm_up
        self._niceness = niceness
        self._process: _Process | None = None
        self._queued = 0
        self.limit = limit
        """How many jobs may be running or waiting."""

    @property
    def warming(self) -> bool:
        """Whether a job would wait for the worker to start, or to compile its kernels."""
        return self._process is None or not self._process.warmed.done()

    def start(self) -> "_Process":
        """Start the worker, unless it is running. This does not wait for it."""
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            far_end, lifeline = context.Pipe(duplex=False)
            executor = ProcessPoolExecutor(1, context, _become_worker, (far_end, self._niceness))
            with _ctrl_c_held_back():
                self._process = _Process(executor, lifeline, executor.submit(self._warm_up))
            far_end.close()
        return self._process

    def close(self) -> None:
        """End the worker at once, whatever it is doing."""
        if worker := self._process:
            self._process = None
            worker.executor.shutdown(wait=False)
            worker.lifeline.close()

    async def run(
        self, job: Callable[Params, Value], *args: Params.args, **kwargs: Params.kwargs
    ) -> Value:
        """Run a pure, top-level function in the worker, and again if the worker dies under it."""
        if self._queued >= self.limit:
            raise WorkerTrouble("The queue is full just now. Nothing is lost: try again shortly.")
        self._queued += 1
        try:
            for _ in range(2):
                worker = self.start()
                try:
                    return await asyncio.get_running_loop().run_in_executor(
                        worker.executor, partial(job, *args, **kwargs)
                    )
                except BrokenProcessPool:
                    if self._process is worker:
                        log.warning("A worker died, and is being replaced")
                        self.close()
            raise WorkerTrouble("That could not be worked out. Nothing is lost: try again.")
        finally:
            self._queued -= 1


@dataclass(frozen=True)
class Workers:
    """Apart, so that a board queues only behind other boards, and a solve never behind a photo."""

    solver: Worker
    boards: Worker
    words: Worker
    """It picks terminals' words, and reads the lists that members send."""
    pictures: Worker
    """It starts when the first picture comes."""

    def start(self) -> None:
        self.boards.start()
        self.words.start()
        self.solver.start()

    def close(self) -> None:
        self.boards.close()
        self.words.close()
        self.pictures.close()
        self.solver.close()


@dataclass(frozen=True)
class _Process:
    executor: ProcessPoolExecutor
    lifeline: Connection
    """The worker exits when this closes, as it does when the bot is killed."""
    warmed: Future[object]


@contextlib.contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Ctrl-C reaches the whole process group. A worker started in this block never hears it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker(lifeline: Connection, niceness: int) -> None:
    def exit_with_the_bot() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux" and niceness == SPARE_TIME:
        with contextlib.suppress(OSError):  # Some sandboxes have only one policy.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=exit_with_the_bot, daemon=True).start()
