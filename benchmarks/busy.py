"""A solve, a review and a picture in the real workers, idle and then with every core busy.

python -m benchmarks.busy [--repeats 5]

Run it on a machine that is otherwise quiet. It exits with 1 if any job is over four times slower.
"""

import asyncio
import os
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random

import typer

from benchmarks.load import data
from benchmarks.solver.games import forget
from bot.app import create_workers
from bot.coach.judging import review
from bot.coach.positions.rivals import best_openings
from bot.coach.transcript import Transcript
from bot.engine import Puzzle
from bot.engine.solving import play
from bot.vision import read_picture
from bot.words import Vocabulary
from tests.support.pictures import file_of, make_terminal, photograph, screenshot

MOST_TIMES_SLOWER = 4
SPIN = "import time\nend = time.time() + 300\nprint(flush=True)\nwhile time.time() < end: pass"


@contextmanager
def every_core_busy():
    """One ordinary program for each core. Each ends by itself if this process is killed."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    with ExitStack() as stack:
        for _ in range(cores):
            spinner = subprocess.Popen([sys.executable, "-c", SPIN], stdout=subprocess.PIPE)
            stack.enter_context(spinner)
            stack.callback(spinner.kill)
            spinner.stdout.readline()
        yield


def afresh(job, *arguments):
    """Run a job in a worker with nothing remembered, or only its first run would be any work."""
    forget()
    best_openings.cache_clear()
    return job(*arguments)


def jobs(workers):
    game = Transcript.of(data.a_round(Random(1), 12, length=8))
    words = Vocabulary.of("en").of_length(8)
    photo = file_of(photograph(screenshot(make_terminal(Random(1))), seed=1))
    solve = partial(workers.solver.run, afresh)
    return {
        "A solve": partial(solve, play, Puzzle.of_colours(15, 15), range(15)),
        "A review": partial(solve, review, game, words),
        "A picture": partial(workers.pictures.run, read_picture, photo),
    }


async def seconds(job):
    began = time.perf_counter()
    await job()
    return time.perf_counter() - began


async def measure(repeats):
    """By job: the median seconds, idle and busy. The two take turns, so that drift cancels out."""
    workers, found = create_workers(), {}
    try:
        for name, job in jobs(workers).items():
            await job()  # The worker starts, and loads its words or networks.
            idle, busy = [], []
            for _ in range(repeats):
                idle.append(await seconds(job))
                with every_core_busy():
                    busy.append(await seconds(job))
            found[name] = statistics.median(idle), statistics.median(busy)
    finally:
        workers.close()
    return found


def main(repeats: int = 5):
    found = asyncio.run(measure(repeats))
    print("| Job | Idle | Every core busy | Times slower |\n|---|--:|--:|--:|")
    for name, (idle, busy) in found.items():
        print(f"| {name} | {idle:.2f} s | {busy:.2f} s | {busy / idle:.1f} |")
    raise typer.Exit(any(busy > MOST_TIMES_SLOWER * idle for idle, busy in found.values()))


if __name__ == "__main__":
    typer.run(main)
