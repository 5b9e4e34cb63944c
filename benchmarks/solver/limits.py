"""The solver away from its own openings: every size, others' guesses, wrong clues, reviews."""

import os
import subprocess
import sys
from itertools import product
from random import Random
from tempfile import TemporaryDirectory

from rich.table import Table

from benchmarks.solver.games import (
    Record,
    conflict,
    every_secret,
    forget,
    name_of,
    progress,
    random_secret,
    scaled,
)
from benchmarks.terminal import spread, timed
from bot.coach import judging
from bot.coach.transcript import Transcript
from bot.engine import MAX_CLUES, RULES, Correction, Puzzle, solve
from bot.games.turns import Turn

codes, words = Puzzle.of_colours, Puzzle.of_words
SPREAD = ("Median ms", "p99 ms", "Worst ms")
WORKER = """
import pathlib, re, time
from bot.coach.judging import review
from bot.coach.transcript import Transcript
from bot.engine import Puzzle, play, solve_boards, warm_up
from bot.games.turns import Turn
warm_up()
print(f"{time.process_time():.1f}")
for length in range(3, 16):
    turns = Turn("S" * length), Turn("A" * length)
    review(Transcript(Puzzle.of_words(length), ("E" * length,), turns))
    solve_boards(length, [[]] * 16)
    play(Puzzle.of_colours(length, 15), range(length))
status = pathlib.Path("/proc/self/status").read_text()
print(int(re.search(r"VmHWM:\\s*(\\d+)", status)[1]) // 1024)
"""
"""Linux only. `getrusage` would count the memory of the process that started this one."""


def sizes(scale: float, rng: Random) -> Table:
    table = Table("Repeats", "Sizes", "Games", "Worst game", "Worst move", title="Every size")
    for repeats in (True, False):
        pairs = [(n, k) for n, k in product(range(1, 16), repeat=2) if repeats or n <= k]
        games, moves = [], []
        for length, colours in progress(pairs, "Every size"):
            record = Record(codes(length, colours, repeats))
            for _ in range(scaled(3, scale)):
                record.play(random_secret(record.puzzle, rng))
            games += [(seconds, length, colours) for seconds in record.seconds]
            moves.append((record.worst_move, length, colours))
        worst = [f"{1000 * t:.0f} ms at {n}×{k}" for t, n, k in (max(games), max(moves))]
        table.add_row("yes" if repeats else "no", str(len(pairs)), str(len(games)), *worst)
    return table


def resume(scale: float, rng: Random) -> Table:
    """Advice with nothing cached, after guesses that the solver would not have made."""
    table = Table("Puzzle", "Guesses", "Runs", "Nothing found", *SPREAD, title="Cold resume")
    cases = (
        (codes(10, 10), 1, 20),
        (codes(15, 15), 1, 30),
        (codes(15, 15), MAX_CLUES, MAX_CLUES),
        (codes(15, 15, repeats=False), 1, 30),
    )
    for puzzle, fewest, most in cases:
        runs = []
        for _ in progress(range(scaled(100, scale)), name_of(puzzle)):
            forget()
            count = rng.randint(fewest, most)
            secret, *guesses = (random_secret(puzzle, rng) for _ in range(count + 1))
            runs.append(timed(conflict, puzzle, [(g, puzzle.score(g, secret)) for g in guesses]))
        failed = sum(found is not None for found, _ in runs)
        counts = f"{fewest} to {most}" if fewest < most else str(most)
        times = spread([ms for _, ms in runs])
        table.add_row(name_of(puzzle), counts, str(len(runs)), str(failed), *times)
    return table


def mistyped_game(record: Record, rng: Random):
    """Follow the advice, with one score out by one peg, until the solver finds that nothing fits.

    Gives the conflict, the true fix and the time, or None if the game is won all the same.
    """
    puzzle, secret = record.puzzle, random_secret(record.puzzle, rng)
    wrong, clues, fix = rng.randrange(max(len(record.play(secret)) - 1, 1)), (), None
    while True:
        found, ms = timed(conflict, puzzle, clues)
        if found:
            return found, fix, ms
        guess, _ = record.move(clues)
        if guess == secret:
            return None
        score = puzzle.score(guess, secret)
        if len(clues) == wrong:
            fix = Correction(wrong, score)
            misses = [each for each in puzzle.scores(guess) if each != puzzle.winning_score]
            score = rng.choice([each for each in misses if puzzle.rule.slip(each, score) == 1])
        clues = (*clues, (guess, score))


def mistyped(scale: float, rng: Random) -> Table:
    headings = "True fix on offer", "True fix first", "Right clue first", "Mean offered"
    table = Table("Puzzle", "Conflicts", *headings, *SPREAD, title="One score out by one peg")
    cases = {
        codes(4, 6): 2000,
        Puzzle.of_digits(): 500,
        codes(8, 12): 200,
        codes(15, 15): 100,
        **{words(5, rule): 300 for rule in RULES},
    }
    for puzzle, trials in cases.items():
        record, games = Record(puzzle), progress(range(scaled(trials, scale)), name_of(puzzle))
        met = [game for _ in games if (game := mistyped_game(record, rng))]
        counts = (
            sum(fix in found.offered for found, fix, _ in met),
            sum(found.offered[:1] == (fix,) for found, fix, _ in met),
            sum(found.suspects[:1] == (fix.clue,) for found, fix, _ in met),
        )
        rates = [f"{count / len(met):.1%}" for count in counts]
        offered = f"{sum(len(found.offered) for found, _, _ in met) / len(met):.1f}"
        times = spread([ms for _, _, ms in met])
        table.add_row(name_of(puzzle), f"{len(met):,}", *rates, offered, *times)
    return table


def review(scale: float, rng: Random) -> Table:
    """Reviews of random guesses, which keep a game open for longest."""
    table = Table("Puzzle", "Guesses", "Reviews", *SPREAD, title="Review")
    puzzles = words(5), words(8), words(15), codes(8, 12), codes(15, 15)
    for puzzle, count in product(puzzles, (30, 300)):
        times = []
        for _ in progress(range(scaled(10, scale)), name_of(puzzle)):
            forget()
            secret, *guesses = (random_secret(puzzle, rng) for _ in range(count + 1))
            game = Transcript(puzzle, (secret,), tuple(map(Turn, guesses)))
            times.append(timed(judging.review, game)[1])
        table.add_row(name_of(puzzle), str(count), str(len(times)), *spread(times))
    return table


def chances(scale: float, rng: Random) -> Table:
    """The chance that the first advice gives, beside the share of games then won in time."""
    table = Table("Puzzle", "Rows", "Said", "Exact", "Games", "Won", title="Winning in time")
    cases = {
        codes(4, 6): (2, 3, 4, 5),
        Puzzle.of_digits(): (4, 5, 6, 7),
        codes(5, 8): (4, 5, 6),
        codes(8, 12): (7, 8, 9),
        codes(15, 15): (13, 15, 17),
        words(5): (4, 5),
        words(5, "colours"): (3, 4, 6),
        words(5, "jotto"): (5, 7),
    }
    for puzzle, limits in cases.items():
        for rows in progress(limits, name_of(puzzle)):
            record = Record(puzzle, {"rows": rows})
            if puzzle.codes <= 5040:
                secrets = every_secret(puzzle)
            else:
                secrets = [random_secret(puzzle, rng) for _ in range(scaled(200, scale))]
            won = sum(len(record.play(secret)) <= rows for secret in secrets) / len(secrets)
            advice = solve(puzzle, rows=rows)
            said = f"{advice.win_chance:.1%}", "yes" if advice.chance_exact else "no"
            table.add_row(name_of(puzzle), str(rows), *said, f"{len(secrets):,}", f"{won:.1%}")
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
