"""The CPU time and peak memory of a fresh worker, under a cap on memory. Linux only."""

import multiprocessing
import re
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from bot.text import Refusal
from bot.vision import read_picture

CAP_MB = 1024
"""The cap counts memory that is reserved and never used, as 480 MB is for a large WebP file."""


class Cost(NamedTuple):
    outcome: str
    first: float
    """Seconds of CPU for the worker's first picture, with its imports."""
    later: float
    peak_mb: int


def cost_of(file: bytes) -> Cost:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        return worker.submit(_measure, file).result()


def _measure(file: bytes) -> Cost:
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MB * 2**20,) * 2)
    seconds = []
    for _ in range(4):
        start = time.process_time()
        try:
            outcome = f"{len(read_picture(file).words)} words"
        except Refusal as refusal:
            outcome = str(refusal).split(".")[0]
        seconds.append(time.process_time() - start)
    peak = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return Cost(outcome, seconds[0], sorted(seconds[1:])[1], int(peak) // 1024)
