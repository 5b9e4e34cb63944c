"""The real bot with 10,000 live games in 2,500 servers, at 200 moves a second.

python -m benchmarks.load [--seconds 120] [--finished 100000 --finished 1000000] [--keep FOLDER]
"""

import asyncio
import gc
import os
import shutil
import sqlite3
import statistics
import time
from collections import defaultdict
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer

from benchmarks.load import data
from benchmarks.load.lean_discord import LeanDiscord
from benchmarks.load.players import SOLVERS, Players
from tests.support.loopback.process import BotProcess
from tests.support.loopback.world import until

QUIET_SECONDS = 3
MB = 1_000_000


def cpu(process):
    return sum(process.cpu_times()[:2])


def peak_memory(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


def ms(seconds):
    return f"{seconds * 1000:.1f} ms"


def spread(waits):
    p99 = statistics.quantiles(waits, n=100, method="inclusive")[98]
    return f"median {ms(statistics.median(waits))}, 99% {ms(p99)}, worst {ms(max(waits))}"


async def quiet(discord):
    await until(lambda: time.perf_counter() - discord.last_request > QUIET_SECONDS, 300)


@asynccontextmanager
async def running(discord, history, module, seed):
    """A bot on a copy of `history` plus the live games, once it has finished starting."""
    with TemporaryDirectory(dir=history.parent) as folder:
        async with BotProcess(discord, Path(folder), module) as bot:
            shutil.copy(history, bot.database)
            players = Players(discord, bot.database, Random(seed))
            os.sync()
            gc.collect()
            gc.freeze()  # or this process's own pauses would count against the bot
            await bot.start()
            bot.identified_after = discord.gateway.sessions[0].started - bot.started
            discord.last_request = time.perf_counter() + 2  # discord.py waits 2 s for servers
            await quiet(discord)
            yield bot, players
            assert " ERROR " not in bot.log, bot.log[-3000:]


def versions(bot):
    with closing(sqlite3.connect(bot.database)) as db:
        return db.execute("SELECT sum(version) FROM games WHERE message_id").fetchone()[0]


async def under_load(discord, history, rate, seconds, mix, seed):
    async with running(discord, history, "benchmarks.load.probe", seed) as (bot, players):
        await until(lambda: bot.workers(), 10)
        for _ in range(2):  # the first answer may only say that the solver is warming up
            await discord.ask(players.rounds[-1], data.HOST, "solve mastermind")
            await quiet(discord)
        process, stored = psutil.Process(bot.process.pid), versions(bot)
        everyone = [psutil.Process(), process, *bot.workers()]
        games = (players.play_round, players.play_terminal, players.play_mastermind)
        moves = players.rng.choices(games, mix, k=rate * seconds)
        discord.forget()
        start, before = time.perf_counter(), list(map(cpu, everyone))
        async with asyncio.TaskGroup() as group:
            jobs = [players.keep_solver_busy] * SOLVERS + [players.keep_reading_statistics]
            background = [group.create_task(job()) for job in jobs]
            await players.at_rate(rate, moves)
            end, after = time.perf_counter(), list(map(cpu, everyone))
            for task in background:
                task.cancel()
        await asyncio.sleep(QUIET_SECONDS)

        elapsed, used = end - start, [new - old for new, old in zip(after, before, strict=True)]
        stalls = [tuple(map(float, line.split())) for line in (bot.folder / "stalls.txt").open()]
        by_label = defaultdict(list)
        for label, wait in discord.waits:
            by_label[label].append(wait)
        print(f"  Identified after {bot.identified_after:.2f} s")
        print(f"  {len(moves):,} moves in {elapsed:.0f} s; {discord.requests.total():,} requests")
        print(f"  States stored, the timers' included: {versions(bot) - stored:,}")
        print(f"  Whole 15×15 games solved meanwhile: {players.solved}")
        print(f"  {len(discord.waits):,} acknowledged: {spread([w for _, w in discord.waits])}")
        for label, waits in sorted(by_label.items()):
            if len(waits) > 1:
                print(f"    {label:<18} {len(waits):>6,}  {spread(waits)}")
        print(f"  Never acknowledged: {len(discord.asked)}")
        for phase, gaps in (
            ("starting", [gap for at, gap in stalls if at < start]),
            ("under load", [gap for at, gap in stalls if start <= at <= end]),
        ):
            print(f"  Longest gap in the event loop, {phase}: {ms(max(gaps, default=0))}")
        print(f"  The bot's CPU time for a move: {ms(used[1] / len(moves))}")
        print(
            "  Cores used by Discord, the bot and each child:",
            *(f"{u / elapsed:.2f}" for u in used),
        )
        print("  Peak MB of the bot and each child:", *(peak_memory(p) // MB for p in everyone[1:]))
        warnings = [line for line in bot.log.splitlines() if " WARNING " in line]
        print(f"  Warnings logged: {len(warnings)}", *warnings[:3], sep="\n    ")


async def run(histories, rate, seconds, mix, seed):
    for finished, history in histories.items():
        print(f"With {finished:,} finished games", flush=True)
        async with LeanDiscord() as discord:
            await under_load(discord, history, rate, seconds, mix, seed)


def main(
    finished: Annotated[list[int], typer.Option(help="Finished games in the database.")] = (
        100_000,
        1_000_000,
    ),
    rate: Annotated[int, typer.Option(help="Moves a second.")] = 200,
    seconds: int = 120,
    mix: Annotated[
        tuple[int, int, int], typer.Option(help="Shares of rounds, terminals and Mastermind.")
    ] = (70, 15, 15),
    keep: Annotated[Path | None, typer.Option(help="A folder to keep the histories in.")] = None,
    seed: int = 1,
):
    with TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).resolve()
        histories = {games: data.history(folder, games) for games in finished}
        asyncio.run(run(histories, rate, seconds, mix, seed))


if __name__ == "__main__":
    typer.run(main)
