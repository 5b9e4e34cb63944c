"""A process that runs one job at a time, and is killed if a job takes too much.

The bot watches the process from outside. So the bounds hold on every system, and inside compiled
code that no signal handler could interrupt.
"""

import contextlib
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any

import psutil

from bot.runtime.courtesy import STARVED_FOR, STARVED_SHARE, CoreShare, give_way
from bot.text import Refusal

BULK_NICENESS = 3
"""Of a worker with long jobs. It yields to the bot, yet gets a third of a busy core."""
SHORTEST_WAIT = 0.01
"""Seconds before a look at a running job. It can fill about 20 MB in that time."""
FASTEST_FILL = 4000
"""Megabytes a second, at twice that rate. A job is looked at before it could so pass its bound."""
STUCK_AFTER = 600
"""Seconds by the clock, for a job that hangs without using the processor."""


@dataclass(frozen=True)
class Bounds:
    """The most that a job may take. The defaults keep a worker under 10 s and 500 MB."""

    cpu_seconds: float = 9
    """Processor time, so that a busy machine makes a job slower and does not get it refused."""
    megabytes: int = 470
    """Resident memory of the whole process."""


class TimeExceeded(Exception):
    """A job passed its bound on time, and its process was killed."""


class MemoryExceeded(Exception):
    """A job passed its bound on memory, and its process was killed."""


class Starved(Exception):
    """A job that gave way was getting no processor time, and its process was killed."""


class ProcessDied(Exception):
    """The process ended before it answered."""


@dataclass(frozen=True)
class JobResult:
    """What a job returned, or what it raised."""

    value: Any = None
    error: Exception | None = None


class WorkerProcess:
    """A child process that never outlives the bot. `call` blocks, so use it in a thread."""

    def __init__(self, bulk: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._child = context.Process(target=_serve, args=(far_end, bulk), daemon=True)
        with _ctrl_c_held_back():
            self._child.start()
        far_end.close()
        self.jobs_done = 0

    def call(
        self, job: Callable[[], object], bounds: Bounds | None, gives_way: bool = False
    ) -> JobResult:
        """Run a job in the process, and wait for its result."""
        request = bytes([gives_way]) + pickle.dumps(job)
        try:
            self._pipe.send_bytes(request)
            if bounds:
                self._watch(bounds, gives_way)
                self.jobs_done += 1
            answer = self._pipe.recv_bytes()
        except (EOFError, OSError, psutil.NoSuchProcess) as error:
            raise ProcessDied from error
        except (TimeExceeded, MemoryExceeded, Starved):
            self.kill()
            raise
        result: JobResult = pickle.loads(answer)
        return result

    def kill(self) -> None:
        """End the process at once, whatever it is doing."""
        self._child.kill()

    def release(self) -> None:
        """Wait for the killed process to go, and close the pipe to it."""
        self._child.join()
        self._pipe.close()

    @cached_property
    def _usage(self) -> psutil.Process:
        return psutil.Process(self._child.pid)

    def _watch(self, bounds: Bounds, gives_way: bool) -> None:
        """Wait for an answer. Each look takes time from the bot, so they are as few as is safe."""
        give_up_at, spent_before, room = time.monotonic() + STUCK_AFTER, 0.0, 0.0
        share: CoreShare | None = None
        while not self._pipe.poll(max(room / FASTEST_FILL, SHORTEST_WAIT)):
            room = bounds.megabytes - self._usage.memory_info().rss / 10**6
            if room < 0:
                raise MemoryExceeded
            spent = _cpu_seconds(self._usage)
            if share is None:
                share, spent_before = CoreShare(spent, STARVED_FOR, assumed=1), spent
            if spent - spent_before > bounds.cpu_seconds or time.monotonic() > give_up_at:
                raise TimeExceeded
            if gives_way and share.given(spent) < STARVED_SHARE:
                raise Starved


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


@contextlib.contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Keep Ctrl-C, which reaches the whole process group, from a child started in this block."""
    if sys.platform == "win32":
        yield  # Windows has no signal masks. There the child ignores Ctrl-C once it is running.
        return
    resource_tracker.ensure_running()  # Starting it later would lift the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, bulk: bool) -> None:
    """The child's whole life: answer each job until the bot goes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if bulk and sys.platform != "win32":
        os.nice(BULK_NICENESS)
    threading.Thread(target=_exit_with_the_bot, daemon=True).start()
    idle = ThreadPoolExecutor(1, initializer=give_way)
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer_next(pipe, idle))


def _answer_next(pipe: Connection, idle: ThreadPoolExecutor) -> bytes:
    request = memoryview(pipe.recv_bytes())
    gives_way, job = request[0], request[1:]
    return idle.submit(_answer, job).result() if gives_way else _answer(job)


def _answer(job: memoryview) -> bytes:
    try:
        return pickle.dumps(JobResult(pickle.loads(job)()))
    except Exception as error:
        if not isinstance(error, Refusal):  # That is an answer, and is never logged.
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps(JobResult(error=error))


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
