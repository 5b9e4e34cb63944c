"""Time this version beside another: the solver, the start, and every command that both have.

git worktree add ../released e1e9c84
python -m benchmarks.beside ../released [--turns 60]

Both keep running and take turns at each step, so that a machine's drifting speed slows them alike.
"""

import compileall
import json
import math
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import typer

HERE = Path(__file__).resolve().parent
RENAMED = {
    "/round board": "/board",
    "/hack board": "/board #2",
    "/mastermind board": "/board #3",
    "/round end": "/quit",
    "/hack quit": "/quit #2",
    "/mastermind quit": "/quit #3",
    "/round end (solo)": "/quit (solo)",
    "/round end (solo) #2": "/quit (solo) #2",
    "/hack guess": "/guess (terminal)",
    "/hack guess (autocomplete)": "/guess (autocomplete)",
    "/hack daily": "/daily (terminal)",
    "/mastermind guess": "/guess (Mastermind)",
    "/mastermind guess (digits)": "/guess (digits)",
}
"""The steps of version 1.1.0's tour that now have other names."""


@contextmanager
def running(checkout, turns):
    """Gives a function that has a version do one job of `side.Side`."""
    for package in ("bot", "cogs", "db"):
        compileall.compile_dir(checkout / package, quiet=1)
    with subprocess.Popen(
        [sys.executable, HERE / "side.py", str(turns)],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as side:

        def ask(*job):
            print(json.dumps(job), file=side.stdin, flush=True)
            return json.loads(side.stdout.readline())

        yield ask


def in_turn(sides, turn, *job):
    """The other version's result and this one's. Each goes first in every second turn."""
    order = -1 if turn % 2 else 1
    results = dict.fromkeys(sides[::order])
    while unfinished := [ask for ask, result in results.items() if result is None]:
        results |= {ask: ask(*job) for ask in unfinished}
    return [results[ask] for ask in sides]


def by_step(waits):
    """One wait for each step of a tour. The second use of a command is a step of its own."""
    steps = {
        f"{label} #{use}" if use > 1 else label: wait
        for label, uses in waits.items()
        for use, wait in enumerate(uses, 1)
    }
    return {RENAMED.get(step, step): wait for step, wait in steps.items()}


def report(title, pairs):
    """Print each job's median seconds, and the median of this version's over the other's."""
    ratios = {job: median(ours / theirs for theirs, ours in each) for job, each in pairs.items()}
    print(f"\n| {title} | The other's ms | This one's ms | Ratio |\n|---|--:|--:|--:|")
    for job in sorted(ratios, key=ratios.get, reverse=True):
        theirs, ours = (1000 * median(each) for each in zip(*pairs[job], strict=True))
        print(f"| `{job}` | {theirs:,.1f} | {ours:,.1f} | {ratios[job]:.2f} |", flush=True)


def time_the_solver(sides, turns):
    times, totals = defaultdict(list), defaultdict(list)
    for turn in range(turns + 1):
        secrets, _ = in_turn(sides, turn, "secrets", turn)
        for name, listed in secrets.items():
            seconds, guesses = zip(*in_turn(sides, turn, "play", name, listed), strict=True)
            if turn:  # The first warms both up.
                times[name].append(seconds)
                totals[name].append(guesses)
    report("The solver's games", times)
    print("\n| Guesses in all | The other's | This one's |\n|---|--:|--:|")
    for name, pairs in totals.items():
        print("| {} | {:,} | {:,} |".format(name, *map(sum, zip(*pairs, strict=True))))


def time_the_bot(sides, turns):
    report("The start", {"start": [in_turn(sides, turn, "start") for turn in range(turns)]})
    waits = defaultdict(list)
    for turn in range(turns + 1):
        theirs, ours = map(by_step, in_turn(sides, turn, "tour", turn))
        for step in theirs.keys() & ours.keys() if turn else ():
            waits[step].append((theirs[step], ours[step]))
    report("The wait for an answer", waits)


def main(other: Path, turns: int = 60, solver: bool = True, bot: bool = True):
    with running(other.resolve(), turns) as theirs, running(HERE.parents[1], turns) as ours:
        if solver:
            time_the_solver((theirs, ours), math.ceil(turns / 4))  # Its times vary far less.
        if bot:
            time_the_bot((theirs, ours), turns)


if __name__ == "__main__":
    typer.run(main)
