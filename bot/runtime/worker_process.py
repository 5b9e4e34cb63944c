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
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any

import psutil

BULK_NICENESS = 4
"""Of a worker with long jobs. It yields to the bot, yet gets nearly a third of a busy core."""
WATCH_EVERY = 0.01
"""Seconds between looks at a running job. It can fill about 20 MB in that time."""
LOOKS_BETWEEN_TIMINGS = 10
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

    def call(self, job: Callable[[], object], bounds: Bounds | None) -> JobResult:
        """Run a job in the process, and wait for its result."""
        request = pickle.dumps(job)
        try:
            self._pipe.send_bytes(request)
            if bounds:
                self._watch(bounds)
                self.jobs_done += 1
            answer = self._pipe.recv_bytes()
        except (EOFError, OSError, psutil.NoSuchProcess) as error:
            raise ProcessDied from error
        except (TimeExceeded, MemoryExceeded):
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

    def _watch(self, bounds: Bounds) -> None:
        """Wait for an answer. Each look takes time from the bot, so a quick job gets none."""
        give_up_at, spent_before = time.monotonic() + STUCK_AFTER, None
        for look in count():
            if self._pipe.poll(WATCH_EVERY):
                return
            if self._usage.memory_info().rss > bounds.megabytes * 10**6:
                raise MemoryExceeded
            if look % LOOKS_BETWEEN_TIMINGS == 0:
                spent = _cpu_seconds(self._usage)
                spent_before = spent if spent_before is None else spent_before
                if spent - spent_before > bounds.cpu_seconds or time.monotonic() > give_up_at:
                    raise TimeExceeded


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
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(request: bytes) -> bytes:
    try:
        return pickle.dumps(JobResult(pickle.loads(request)()))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps(JobResult(error=error))


def _exit_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
