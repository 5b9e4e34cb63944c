"""Time the readers, a step of `/solve` through the bot, and `codebreaker solve` from its start.

Run as `python -m benchmarks.solve_interfaces`. Times are CPU milliseconds.
"""

import asyncio
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.console import Console
from rich.table import Table

from bot.advisor import AnyRun, CodeRun, ReadingReport, TerminalRun, WordRun
from bot.app import create_workers
from bot.art.tiles import draw_tiles
from bot.engine import Puzzle
from bot.games.codes import read_code
from bot.words import ENGLISH, Tier
from tests.support.pictures import file_of, make_terminal, photograph, screenshot
from tests.support.solving import Solver, direct
from tests.support.world import World, parts

REPEATS = 7
WORDLE = Puzzle.of_words(5, "colours")
COMMAND = Path(sys.executable).with_name("codebreaker")

Timings = dict[str, list[float]]


def in_process(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def in_shell(arguments: str, typed: bytes = b"") -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    command = [str(COMMAND), "solve", *arguments.split()]
    subprocess.run(command, input=typed, check=True, capture_output=True)
    return spent() - start


def photo(rng: random.Random) -> bytes:
    return file_of(photograph(screenshot(make_terminal(rng)), rng.randrange(99), (4000, 3000)))


def readers_and_shell(rng: random.Random) -> Timings:
    listed = " ".join(rng.sample(ENGLISH.words(12, Tier.FAMILIAR), 25))
    screen = "\n".join(make_terminal(rng).lines)
    board = "\n".join(f"`{word} - 1::0` Alice" for word in rng.sample(ENGLISH.secrets(7), 64))
    codes = "\n".join(
        " ".join(str(rng.randint(1, 15)) for _ in range(15)) + " - 2 black, 5 white"
        for _ in range(64)
    )
    texts: dict[str, tuple[AnyRun, str]] = {
        "25 words": (TerminalRun(), listed),
        "a whole screen": (TerminalRun(), screen),
        "a board of 64 clues": (WordRun(length=7), board),
        "64 clues of 15 pegs": (CodeRun.start(15, 15), codes),
    }
    commands = {
        "terminal, 25 words": ("terminal - --json", listed.encode()),
        "terminal, a 12-megapixel photo": ("terminal - --json", photo(rng)),
        "wordle, after one clue": ("wordle CRANE bybbg --json", b""),
        "word, after one clue": ("word 5 BEANS 1::1 --json", b""),
        "mastermind 4 6": ("mastermind 4 6 --json", b""),
        "mastermind 15 15, a whole game": (
            "mastermind 15 15 --secret 3,14,1,5,9,2,6,5,3,5,8,9,7,9,13",
            b"",
        ),
    }
    cases: dict[str, Callable[[], float]] = {}
    for name, (run, text) in texts.items():
        cases[f"Read {name}"] = partial(in_process, partial(run.edited, text, ReadingReport()))
    for name, command in commands.items():
        cases[f"Shell: {name}"] = partial(in_shell, *command)
    return {name: [case() for _ in range(REPEATS)] for name, case in cases.items()}


def games(rng: random.Random) -> Iterator[tuple[str, dict[str, Any], Puzzle[Any], Any]]:
    for _ in range(REPEATS):
        for kind, rule in {"wordle": "colours", "word": "classic", "jotto": "jotto"}.items():
            yield kind, {}, Puzzle.of_words(5, rule), rng.choice(ENGLISH.secrets(5))
        yield "bulls", {}, Puzzle.of_digits(), tuple(rng.sample(range(10), 4))
        code = tuple(rng.choices(range(8), k=5))
        yield "mastermind", {"length": 5, "colours": 8, "rows": 6}, Puzzle.of_colours(5, 8), code


async def through_the_bot(rng: random.Random, folder: Path) -> Timings:
    """The CPU time of the bot, its workers and the simulated Discord together."""
    timings: Timings = {}
    workers = create_workers()

    async def spent() -> float:
        every = workers.solver, workers.pictures, workers.words, workers.boards
        theirs = [await each.run(time.process_time) for each in every]
        return time.process_time() + sum(theirs)

    async def timed(name: str, action: Any) -> None:
        start = await spent()
        await action
        timings.setdefault(f"Discord: {name}", []).append(await spent() - start)

    async with World.running(folder / "bot.sqlite3", workers) as world:
        solver = Solver(world, world.alice)
        await solver.start("terminal", picture=("warm.jpg", photo(rng)))
        for kind, options, puzzle, secret in games(rng):
            await timed(f"/solve {kind}, each step", solver.start(kind, **options))
            if kind == "wordle":
                letter = next(part for part in parts(solver.page) if part.get("label"))
                await timed("tapping a letter", solver.press(letter["label"]))
            while (guess := solver.guess) != puzzle.alphabet.show(secret):
                played = guess if isinstance(secret, str) else read_code(guess, puzzle)
                clue = f"{guess} - {puzzle.write_score(puzzle.score(played, secret))}"
                form = await solver.open("I played another")
                await timed(f"/solve {kind}, each step", solver.submit(form, clue))
        for _ in range(REPEATS):
            picture = ("photo.jpg", photo(rng))
            await timed("a 12-megapixel photo", solver.start("terminal", picture=picture))
        for number in range(REPEATS + 1):
            *guesses, secret = rng.sample(ENGLISH.secrets(5), 4)
            rows = [(word, WORDLE.score(word, secret)) for word in (*guesses, secret)]
            name = "a finished Wordle's picture, to its review" if number else "the first of those"
            await timed(name, direct(world, files=[("board.png", draw_tiles(rows))]))
        for boards in (4, 16) * REPEATS:
            guess, *secrets = rng.sample(ENGLISH.secrets(5), boards + 1)
            clues = " ".join([guess, *(WORDLE.score(guess, secret) for secret in secrets)])
            await timed(f"{boards} boards, after one guess", solver.start("wordle", clues=clues))
    workers.close()
    return timings


def main() -> None:
    rng, table = random.Random(0), Table("Case", "Runs", "Median", "Slowest")
    with TemporaryDirectory() as folder:
        timings = asyncio.run(through_the_bot(rng, Path(folder))) | readers_and_shell(rng)
    for name, times in timings.items():
        figures = (f"{1000 * pick(times):.1f}" for pick in (statistics.median, max))
        table.add_row(name, str(len(times)), *figures)
    Console(width=100).print(table)


if __name__ == "__main__":
    main()
