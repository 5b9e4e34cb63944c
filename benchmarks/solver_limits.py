"""The solver away from its own openings: every size, others' guesses, wrong clues, reviews."""

import os
import subprocess
import sys
from functools import partial
from itertools import product
from random import Random
from tempfile import TemporaryDirectory

from rich.table import Table

from benchmarks.solver_play import (
    Clues,
    Record,
    Solver,
    code_solver,
    forget,
    progress,
    random_code,
    scored,
    word_solver,
)
from benchmarks.terminal import spread, timed
from bot.engine import MAX_CLUES, Conflict, Turn, legal_scores, review_code, review_word
from bot.engine.clues import Size
from bot.words import Tier, words

LARGEST = Size(15, 15)
SPREAD = ("Median ms", "p99 ms", "Worst ms")
WORKER = """
import pathlib, re, time
from bot.engine import Turn, play_code, review_word, solve_word, warm_up
warm_up()
print(f"{time.process_time():.1f}")
for length in range(3, 16):
    review_word("E" * length, [Turn("S" * length), Turn(solve_word(length).guess)])
    play_code(15, range(length))
status = pathlib.Path("/proc/self/status").read_text()
print(int(re.search(r"VmHWM:\\s*(\\d+)", status)[1]) // 1024)
"""
"""Linux only. `getrusage` would count the memory of the process that started this one."""


def scaled(count: int, scale: float) -> int:
    return max(round(count * scale), 2)


def puzzle(kind: Size | int, rng: Random):
    """A name, a solver and a source of secrets, for a size of code or a length of word."""
    if isinstance(kind, int):
        return f"{kind} letters", word_solver(kind), partial(rng.choice, words(kind, Tier.FAMILIAR))
    name = f"{kind.length}×{kind.colours}{'' if kind.repeats else ' without repeats'}"
    return name, code_solver(kind), partial(random_code, kind, rng)


def sizes(scale: float, rng: Random) -> Table:
    table = Table("Repeats", "Sizes", "Games", "Worst game", "Worst move", title="Every size")
    for repeats in (True, False):
        pairs = [(n, k) for n, k in product(range(1, 16), repeat=2) if repeats or n <= k]
        games, moves = [], []
        for length, colours in progress(pairs, "Every size"):
            size = Size(length, colours, repeats)
            record = Record(code_solver(size))
            for _ in range(scaled(3, scale)):
                record.play(random_code(size, rng))
            games += [(seconds, length, colours) for seconds in record.seconds]
            moves.append((record.worst_move, length, colours))
        worst = [f"{1000 * t:.0f} ms at {n}×{k}" for t, n, k in (max(games), max(moves))]
        table.add_row("yes" if repeats else "no", str(len(pairs)), str(len(games)), *worst)
    return table


def conflict(solver: Solver, clues: Clues) -> Conflict | None:
    try:
        solver(clues)
    except Conflict as found:
        return found
    return None


def resume(scale: float, rng: Random) -> Table:
    """Advice with nothing cached, after guesses that the solver would not have made."""
    table = Table("Puzzle", "Guesses", "Runs", "Nothing found", *SPREAD, title="Cold resume")
    cases = (
        (Size(10, 10), 1, 20),
        (LARGEST, 1, 30),
        (LARGEST, MAX_CLUES, MAX_CLUES),
        (Size(15, 15, repeats=False), 1, 30),
        (4, 1, 3),
        (8, 1, 3),
        (15, 1, 3),
    )
    for kind, fewest, most in cases:
        name, solver, draw = puzzle(kind, rng)
        runs = []
        for _ in progress(range(scaled(100, scale)), name):
            forget()
            clues = scored([draw() for _ in range(rng.randint(fewest, most))], draw())
            runs.append(timed(conflict, solver, clues))
        failed = sum(found is not None for found, _ in runs)
        guesses = f"{fewest} to {most}" if fewest < most else str(most)
        table.add_row(name, guesses, str(len(runs)), str(failed), *spread([ms for _, ms in runs]))
    return table


def conflicts(scale: float, rng: Random) -> Table:
    """Give one clue of a finished game, other than its win, a random wrong score."""
    headings = "Puzzle", "Trials", "Suspected", "Suspected first", *SPREAD
    table = Table(*headings, title="One wrong clue")
    for kind, trials in ((Size(4, 6), 200), (Size(8, 12), 200), (5, 200), (LARGEST, 40)):
        name, solver, draw = puzzle(kind, rng)
        record, named, first, times = Record(solver), 0, 0, []
        trials = scaled(trials, scale)
        for _ in progress(range(trials), name):
            while len(clues := list(record.play(draw()))) < 2:
                pass
            wrong = rng.randrange(len(clues) - 1)
            guess, right = clues[wrong]
            misses = legal_scores(len(guess))[:-1]
            clues[wrong] = guess, rng.choice([each for each in misses if each != right])
            found, ms = timed(conflict, solver, tuple(clues))
            suspects = found.suspects if found else ()
            named, first = named + (wrong in suspects), first + (suspects[:1] == (wrong,))
            times.append(ms)
        rates = f"{named / trials:.1%}", f"{first / trials:.1%}"
        table.add_row(name, str(trials), *rates, *spread(times))
    return table


def review(scale: float, rng: Random) -> Table:
    """Reviews of random guesses, which keep a game open for longest."""
    table = Table("Puzzle", "Guesses", "Reviews", *SPREAD, title="Review")
    for kind, guesses in product((5, 8, 15, Size(8, 12), LARGEST), (30, 300)):
        name, _, draw = puzzle(kind, rng)
        judge = review_word if isinstance(kind, int) else partial(review_code, kind.colours)
        times = []
        for _ in progress(range(scaled(10, scale)), name):
            forget()
            times.append(timed(judge, draw(), [Turn(draw()) for _ in range(guesses)])[1])
        table.add_row(name, str(guesses), str(len(times)), *spread(times))
    return table


def worker(_scale: float, _rng: Random) -> Table:
    """Fresh processes that share a new cache of compiled kernels: the first has to fill it."""
    table = Table("Kernels", "Seconds to warm up", "Peak MB", title="Worker")
    with TemporaryDirectory() as cache:
        for label in progress(("compiled", "loaded from the cache"), "Worker"):
            environment = os.environ | {"NUMBA_CACHE_DIR": cache}
            output = subprocess.check_output([sys.executable, "-c", WORKER], env=environment)
            table.add_row(label, *output.decode().split())
    return table
