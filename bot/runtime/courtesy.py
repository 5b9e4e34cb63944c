"""When a long job should run only on a core that nothing else wants.

A worker at any ordinary priority holds its core for some milliseconds each time that the bot wakes,
and under load those add up to late answers. At Linux's idle priority it gives way at once, but
other programs can then starve it. So a job gives way only while the bot is busy, and one that is
starved is run again at its usual priority.
"""

import os
import time

BUSY_SHARE = 0.3
"""Of one core. The bot uses about that much for 60 moves a second."""
STARVED_SHARE = 0.05
BUSY_FOR, STARVED_FOR = 0.25, 1.0
"""The fewest seconds over which each is judged."""
AFTER_STARVING = 600
"""Seconds for which no job then gives way."""


class CoreShare:
    """How much of a core a process has lately used."""

    def __init__(self, cpu_seconds: float, window: float, assumed: float) -> None:
        self._since, self._spent = time.perf_counter(), cpu_seconds
        self._window, self._share = window, assumed

    def given(self, cpu_seconds: float) -> float:
        """The share in the last whole window, from the process's total of processor time."""
        if (passed := time.perf_counter() - self._since) >= self._window:
            self._share = (cpu_seconds - self._spent) / passed
            self._since, self._spent = self._since + passed, cpu_seconds
        return self._share


class Courtesy:
    """Decides whether one worker's next job gives way."""

    def __init__(self) -> None:
        self._bots_share: CoreShare | None = None
        self._not_before = 0.0

    def gives_way(self) -> bool:
        self._bots_share = self._bots_share or CoreShare(time.process_time(), BUSY_FOR, assumed=0)
        busy = self._bots_share.given(time.process_time()) >= BUSY_SHARE
        return busy and hasattr(os, "SCHED_IDLE") and time.perf_counter() >= self._not_before

    def note_starved(self) -> None:
        self._not_before = time.perf_counter() + AFTER_STARVING


def give_way() -> None:
    """Put the calling thread at idle priority. Without privileges, there is no way back."""
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
