"""One side of `benchmarks.beside`. It is run by its path, with either version's code.

So it uses only what both have. Each line of its input names a job, and gets one line of JSON.
That is null while the job has steps left, and the next line then starts the next step.
"""

import asyncio
import json
import sys
import time
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from benchmarks.commands.__main__ import PAUSE_SECONDS, Stopwatch
from benchmarks.commands.tour import SMALL, Tour
from benchmarks.solver.games import Record, name_of, random_secret
from bot.engine import Puzzle, warm_up
from db.files import prepare
from tests.support.loopback.process import BotProcess
from tests.support.loopback.world import LoopbackDiscord, until
from tests.support.world import parts

GAMES = {
    Puzzle.of_colours(4, 6): 200,
    Puzzle.of_colours(4, 15): 5,
    Puzzle.of_colours(7, 10): 4,
    Puzzle.of_colours(8, 12): 3,
    Puzzle.of_colours(15, 15): 2,
    Puzzle.of_digits(): 100,
    Puzzle.of_words(4, "classic"): 20,
    Puzzle.of_words(5, "classic"): 50,
    Puzzle.of_words(8, "classic"): 3,
    Puzzle.of_words(4, "colours"): 5,
    Puzzle.of_words(5, "colours"): 200,
    Puzzle.of_words(8, "colours"): 100,
    Puzzle.of_words(5, "jotto"): 2,
    Puzzle.of_words(8, "jotto"): 2,
}
"""How many games of each puzzle are played in a turn."""
PUZZLES = {name_of(puzzle): puzzle for puzzle in GAMES}
STAGES = ("round", "terminal", "mastermind", "alone", "solve", "admin", "rest")


async def answer(value):
    """Give one line, and wait for the next. That is empty at the end."""
    print(json.dumps(value), flush=True)
    return await asyncio.to_thread(sys.stdin.readline)


class Watch(Stopwatch):
    async def time(self, label, action):
        """Before each step, let the bot fall idle and give the other version its turn."""
        processes = psutil.Process().children(recursive=True)
        await until(lambda: time.perf_counter() - self.bot.discord.calls[-1].time > PAUSE_SECONDS)
        await until(lambda: all(each.status() != psutil.STATUS_RUNNING for each in processes))
        await answer(None)
        return await super().time(label, action)

    async def use(self, member, message, handler, *values, **how):
        """Pass over a terminal's controls when the score that was picked has left none."""
        offered = {part.get("custom_id", "").partition(":")[0] for part in parts(message)}
        if handler in offered or handler not in ("solve-dud", "solve-restore"):
            return await super().use(member, message, handler, *values, **how)
        return None


class Side:
    """The jobs that a version can be asked for."""

    def __init__(self, bot, turns):
        prepare(bot.database)
        self.bot, self.watch = bot, Watch(bot)
        self.tours = [Tour(self.watch, SMALL, number) for number in range(turns + 1)]

    async def secrets(self, turn):
        warm_up()
        rng = Random(turn)
        return {
            name_of(puzzle): [random_secret(puzzle, rng) for _ in range(count)]
            for puzzle, count in GAMES.items()
        }

    async def play(self, name, secrets):
        """The processor's seconds for these games, and their total of guesses."""
        record, began = Record(PUZZLES[name]), time.process_time()
        for secret in secrets:
            record.play(secret if isinstance(secret, str) else tuple(secret))
        return time.process_time() - began, sum(record.guesses)

    async def start(self):
        """The seconds until the bot has identified."""
        began = time.perf_counter()
        await self.bot.start(CODEBREAKER_BACKUPS_KEPT=0)
        seconds = time.perf_counter() - began
        await self.bot.kill()
        return seconds

    async def tour(self, turn):
        """The waits for each command and control. Both versions draw the same words and codes."""
        tour = self.tours[turn]
        if not self.bot.running:
            await self.bot.start(CODEBREAKER_BACKUPS_KEPT=0)
            await (await self.watch.step_solve(tour.channel)).outcome()  # the solver is now warm

        async def seeded(stage):
            self.watch.rng.seed(f"{turn} {stage.__name__}")
            await stage()

        for name in STAGES:
            setattr(tour, name, partial(seeded, getattr(tour, name)))
        self.watch.times.clear()
        await tour.take()
        assert " ERROR " not in self.bot.log, self.bot.log
        return self.watch.times


async def serve(folder, turns):
    async with LoopbackDiscord() as discord, BotProcess(discord, folder) as bot:
        side = Side(bot, turns)
        line = await asyncio.to_thread(sys.stdin.readline)
        while line:
            job, *arguments = json.loads(line)
            line = await answer(await getattr(side, job)(*arguments))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(serve(Path(folder), int(sys.argv[1])))
