"""The real bot with 10,000 live games in 2,500 servers, under Discord's limits.

python -m benchmarks.load [--rate 100] [--seconds 120] [--finished 1000000] [--keep FOLDER]
python -m benchmarks.load --rate 10 --servers 50    # is this rate within its capacity?
python -m benchmarks.load --rate 5 --restart        # with every board left to be drawn
python -m benchmarks.load --races 100               # races of twelve, and no other moves
python -m benchmarks.load --backup                  # back up midway, then restore and play on
"""

import asyncio
import gc
import os
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer

from benchmarks.load import data, report
from benchmarks.load.lean_discord import LeanDiscord
from benchmarks.load.players import SOLVERS, Players
from benchmarks.load.racers import Racers
from bot.cli.instance import Instance
from bot.engine import warm_up
from tests.support.loopback.process import BotProcess
from tests.support.loopback.stored import Stored
from tests.support.loopback.world import until

QUIET_SECONDS = 3
LONGEST_CATCH_UP = 1800


@dataclass(frozen=True)
class Plan:
    rate: int
    seconds: int
    mix: tuple[int, int, int]
    servers: int
    restart: bool
    backup: bool
    races: int
    seed: int


async def set_up(bot, history, plan):
    """Put the live games on a copy of the history."""
    shutil.copy(history, bot.database)
    players = Players(bot.discord, Random(plan.seed), plan.servers)
    await players.seed(bot.database)
    with closing(sqlite3.connect(bot.database)) as db, db:
        if plan.restart:  # and each thread has a message that the bot has not read
            db.execute("UPDATE games SET drawn = 0 WHERE place NOT NULL")
        else:
            last_message = bot.discord.backend.snowflake()
            db.execute("UPDATE games SET read_to = ? WHERE place NOT NULL", (last_message,))
        db.executescript(report.NOTE_CHANGES)
    os.sync()
    gc.collect()
    gc.freeze()  # or this process's own pauses would count against the bot
    return players


async def start(bot, players):
    """Until its timers run and the solver is warm. The daily backup would fall before the load."""
    await bot.start(CODEBREAKER_BACKUPS_KEPT=0)
    await until(lambda: Instance(bot.database).why_unhealthy() is None, 60)
    print(f"  Ready after {time.perf_counter() - bot.started:.1f} s")
    await bot.discord.ask(players.rounds[-1], data.HOST, "solve mastermind")
    await asyncio.sleep(QUIET_SECONDS)


async def play(players, plan, seconds):
    games = (players.play_round, players.play_terminal, players.play_mastermind)
    moves = players.rng.choices(games, plan.mix, k=plan.rate * seconds)
    async with asyncio.TaskGroup() as group:
        jobs = [players.keep_solver_busy] * SOLVERS + [players.keep_reading_statistics]
        background = [group.create_task(job()) for job in jobs]
        await players.at_rate(plan.rate, moves)
        for task in background:
            task.cancel()
    return len(moves)


async def race(players, racers, seconds):
    """The solver is kept busy by the reviews of the racers' rounds."""
    async with asyncio.TaskGroup() as group:
        reader = group.create_task(players.keep_reading_statistics())
        guesses = await racers.play(seconds)
        reader.cancel()
    return guesses


async def catch_up(bot):
    """Wait until every update has fallen due, and every board and reaction has been sent."""
    began = time.perf_counter()
    await Stored(bot.database).caught_up(LONGEST_CATCH_UP)
    await until(lambda: time.perf_counter() - bot.discord.last_request > QUIET_SECONDS, 600)
    print(f"  The last request came {bot.discord.last_request - began:.0f} s after the last move")


async def back_up(bot, after):
    """Gives the time at which the backup began."""
    await asyncio.sleep(after)
    began = time.perf_counter()
    status, said = await bot.command("backup", "copy.sqlite3")
    assert status == 0, said
    size, seconds = bot.database.stat().st_size / 1e9, time.perf_counter() - began
    waits = [a.wait for a in report.interactions(bot.discord, began) if a.wait]
    print(f"  Backed up {size:.1f} GB in {seconds:.0f} s. Meanwhile: {report.spread(waits)}")
    return began


async def restore(bot, players, backed_up_at):
    """Kill the bot and restore the backup. Only the moves answered before it must be there."""
    await bot.kill()
    began = time.perf_counter()
    status, said = await bot.command("restore", "copy.sqlite3")
    assert status == 0, said
    print(f"  Restored in {time.perf_counter() - began:.0f} s")
    for action in bot.discord.actions.values():
        if action.at + (action.wait or 0) > backed_up_at:
            action.taken = None
    await start(bot, players)


async def measure(discord, history, plan, folder):
    async with BotProcess(discord, folder, "benchmarks.load.probe") as bot:
        players = await set_up(bot, history, plan)
        await start(bot, players)
        if plan.backup:
            backup = asyncio.create_task(back_up(bot, plan.seconds / 4))
            await play(players, plan, plan.seconds)
            await restore(bot, players, await backup)
        if racers := plan.races and Racers(players, plan.races):
            await racers.gather(bot.database)
        requests = discord.requests.copy()
        processes = [psutil.Process(), psutil.Process(bot.process.pid), *bot.workers()]
        began, first_change, before = time.perf_counter(), time.time(), report.cpu(processes)
        moves = await (
            race(players, racers, plan.seconds) if racers else play(players, plan, plan.seconds)
        )
        elapsed = time.perf_counter() - began
        used = [new - old for new, old in zip(report.cpu(processes), before, strict=True)]
        await asyncio.sleep(QUIET_SECONDS)
        print(
            f"  {moves:,} moves in {elapsed:.0f} s, and {players.solved} whole 15×15 games solved"
        )
        report.acknowledgements(bot, began, began + elapsed)
        print(f"  The bot's CPU time for a move: {report.ms(used[1] / moves)}")
        print(
            "  Cores used by Discord, the bot and each child:",
            *(f"{u / elapsed:.2f}" for u in used),
            flush=True,
        )

        if not plan.backup:  # Boards posted since a backup stay, and it takes 10,000 edits.
            await catch_up(bot)
            report.requests(discord.requests - requests, moves)
            report.delays(bot, first_change)
        if racers:
            report.on_the_board([guess.wait for guess in racers.guesses], "racers' guesses")
        print("  Peak MB of the bot and each child:", *map(report.peak_megabytes, processes[1:]))
        return await report.audit(bot, boards=not plan.backup)


async def run(history, plan):
    with TemporaryDirectory(dir=history.parent) as folder:
        async with LeanDiscord() as discord:
            return await measure(discord, history, plan, Path(folder))


def main(
    finished: Annotated[list[int], typer.Option(help="Finished games in the database.")] = (
        1_000_000,
    ),
    rate: Annotated[int, typer.Option(help="Moves a second.")] = 100,
    seconds: int = 120,
    mix: Annotated[
        tuple[int, int, int], typer.Option(help="Shares of rounds, terminals and Mastermind.")
    ] = (70, 15, 15),
    servers: Annotated[int, typer.Option(help="How many the moves are spread over.")] = 2500,
    restart: Annotated[bool, typer.Option(help="Start with every board behind.")] = False,
    backup: Annotated[bool, typer.Option(help="Back up under load, restore, play on.")] = False,
    races: Annotated[int, typer.Option(help="Run so many races in place of the moves.")] = 0,
    keep: Annotated[Path | None, typer.Option(help="A folder to keep the histories in.")] = None,
    seed: int = 1,
):
    plan, passed = Plan(rate, seconds, mix, servers, restart, backup, races, seed), True
    warm_up()  # so that the bot finds the solver compiled
    with TemporaryDirectory() as scratch:
        for games in finished:
            history = data.history((keep or Path(scratch)).resolve(), games)
            print(f"With {games:,} finished games", flush=True)
            passed &= asyncio.run(run(history, plan))
    raise typer.Exit(not passed)


if __name__ == "__main__":
    typer.run(main)
