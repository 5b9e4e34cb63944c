"""The CPU time and peak memory of a fresh worker, under a cap on memory. Linux only."""

import multiprocessing
import re
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bot.text import Refusal
from bot.vision import read_picture

CAP_MB = 1024
"""The cap counts memory that is reserved and never used, as 480 MB is for a large WebP file."""


class Cost(NamedTuple):
    """What reading one file took."""

    outcome: str
    first: float
    """Seconds of CPU for the worker's first picture, with its imports."""
    later: float
    peak_mb: int


def cost_of(file: bytes, repeats: int) -> Cost:
    """The cost of reading a file once in a new process, and then some more times."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        return worker.submit(_measure, file, repeats).result()


def _measure(file: bytes, repeats: int) -> Cost:
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MB * 2**20,) * 2)
    seconds = []
    for _ in range(1 + repeats):
        start = time.process_time()
        try:
            outcome = type(read_picture(file)).__name__
        except Refusal as refusal:
            outcome = str(refusal).split(".")[0]
        seconds.append(time.process_time() - start)
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return Cost(outcome, seconds[0], median(seconds[1:] or seconds), int(peak) // 1024)
