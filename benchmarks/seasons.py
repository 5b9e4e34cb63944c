"""Leaderboards, ratings and the daily announcement, through the real process on loopback.

python -m benchmarks.seasons board [--finished 100000] [--repeats 30]
python -m benchmarks.seasons ratings [--races 20000] [--repeats 30]
python -m benchmarks.seasons announce [--rate 10] [--servers 50] [--latency 0.2]
"""

import asyncio
import math
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import psutil
import typer

from benchmarks.load import data, report
from benchmarks.load.__main__ import Plan, set_up, start
from benchmarks.load.lean_discord import Channel, LeanDiscord, controls
from bot.cli.instance import Instance
from bot.coach.judging import digest
from bot.coach.transcript import Transcript
from bot.config.calendar import Calendar
from bot.engine import Puzzle
from bot.games.times import DAY, MINUTE
from bot.words import ENGLISH, Tier
from cogs.seasons.views import mark
from db.files import prepare
from tests.support.loopback.process import BotProcess
from tests.support.loopback.world import until

PLAYERS_A_DAY = 12
ORDINARY_SECONDS = 30
TIME_TO_START = 75
LONGEST_WAIT = 600

app = typer.Typer()


def connect(path):
    return closing(sqlite3.connect(path, isolation_level="DEFERRED"))


@asynccontextmanager
async def running(folder, fill):
    """The bot, with its workers started, over a database that `fill` has written."""
    async with LeanDiscord() as discord, BotProcess(discord, folder) as bot:
        prepare(bot.database)
        with connect(bot.database) as db, db:
            fill(db)
        await bot.start(CODEBREAKER_BACKUPS_KEPT=0)
        await until(lambda: Instance(bot.database).why_unhealthy() is None, 120)
        await discord.ask(discord.places[0][2], data.HOST, "solve mastermind")
        await asyncio.sleep(10)
        yield discord, bot


async def wait_for(discord, bot, name, **options):
    """The seconds that the first member of the big server waits for a command's first answer."""
    action = discord.command(discord.places[0][2], data.member(0), name, **options)
    await until(lambda: action.taken is not None)
    assert action.taken, bot.log
    return action.wait


async def time_commands(discord, bot, repeats, *commands):
    process = psutil.Process(bot.process.pid)
    for name, options in commands:
        [before] = report.cpu([process])
        waits = [await wait_for(discord, bot, name, **options) for _ in range(repeats)]
        used = (report.cpu([process])[0] - before) / repeats
        print(f"  /{name} {options}: {report.spread(waits)}; CPU {report.ms(used)}", flush=True)


async def time_boards(finished, repeats, span, folder):
    """All the games are in one server of 5,000 members, and end with last month."""
    end = Calendar().season(time.time()).first_day * DAY - 1

    def fill(db):
        data.write_history(db, finished, one_in=1, span=span, until=end)

    async with running(folder, fill) as (discord, bot):
        await time_commands(
            discord,
            bot,
            repeats,
            ("leaderboard", {"season": "last"}),
            ("leaderboard", {"season": "last", "game": "deduction"}),
            ("leaderboard", {"period": "all"}),
            ("stats", {}),
        )


@app.command()
def board(finished: int = 100_000, repeats: int = 30):
    """From the command's delivery to its answer, for the member who has played most."""
    for label, span in (("a year", 365 * DAY), ("that one season", 28 * DAY)):
        print(f"{finished:,} finished games in {label}")
        with TemporaryDirectory() as folder:
            asyncio.run(time_boards(finished, repeats, span, Path(folder)))


def write_races(db, races):
    """A year of races of 2 to 12 in the big server. Its first member is in a fifth of them."""
    rng, now, members = Random(races), time.time(), range(data.BIG_SERVER_MEMBERS)
    db.executemany(
        "INSERT INTO members VALUES (?, ?, ?)",
        [(each.id, data.BIG_SERVER, each.name) for each in map(data.member, members)],
    )
    for number in range(1, races + 1):
        field = rng.sample(members[1:], rng.randint(2, 12))
        if number % 5 == 0:
            field[rng.randrange(len(field))] = 0
        at = now - 365 * DAY * (1 - number / races)
        db.executemany(
            "INSERT INTO results (guild_id, user_id, kind, game_id, race_number, finished_at,"
            " finished_day, place, won, worth, guesses, hosted, ranked, rated)"
            " VALUES (?1, ?2, 'race', ?3, ?3, ?4, CAST(?4 / 86400 AS INTEGER), ?5, ?5 = 1,"
            " max(1, 6 - ?5), 12, 0, 1, 1)",
            [
                (data.BIG_SERVER, data.member(each).id, number, at, place)
                for place, each in enumerate(field, 1)
            ],
        )


async def time_ratings(races, repeats, folder):
    async with running(folder, lambda db: write_races(db, races)) as (discord, bot):
        words = enumerate(sorted({*ENGLISH.words(5, Tier.ACCEPTED)} - {*ENGLISH.secrets(5)}))

        def rated():
            with connect(bot.database) as db:
                query = "SELECT last_race AND revision = revision_followed FROM rating_progress"
                return db.execute(query).fetchone()[0]

        async def guess():
            """The wait for one guess in the channel's round, each by another member."""
            await asyncio.sleep(0.25)
            number, word = next(words)
            action = discord.command(discord.places[0][2], data.member(number), "guess", word=word)
            await until(lambda: action.taken is not None)
            return action.wait

        await until(rated, LONGEST_WAIT)
        tables = (("leaderboard", {"show": table}) for table in ("ratings", "tonight"))
        await time_commands(discord, bot, repeats, *tables, ("stats", {}))
        await wait_for(discord, bot, "round start", length=5)
        print(f"  Guesses before a void: {report.spread([await guess() for _ in range(repeats)])}")
        with connect(bot.database) as db, db:
            db.execute("UPDATE results SET rated = 0, place = NULL WHERE race_number = 1")
        began, waits = time.perf_counter(), []
        discord.command(discord.places[0][2], data.member(0), "leaderboard", show="ratings")
        while not (waits and rated()):
            waits.append(await guess())
        print(f"  {len(waits)} guesses while it is followed: {report.spread(waits)}")
        print(f"  Every race was rated again in {time.perf_counter() - began:.1f} s")
        with connect(bot.database) as db:
            [(stored,)] = db.execute(
                "SELECT json_array_length(state, '$.guesses') FROM games WHERE kind = 'deduction'"
            )
        assert stored == repeats + len(waits), f"Only {stored} guesses were taken"


@app.command()
def ratings(races: int = 20_000, repeats: int = 30):
    """Showing ratings in a server of 5,000, and guessing there while its first race is voided."""
    print(f"{races:,} races")
    with TemporaryDirectory() as folder:
        asyncio.run(time_ratings(races, repeats, Path(folder)))


class Audience(LeanDiscord):
    """Notes each announcement, and takes a while over it, as the real one would."""

    def __init__(self, latency):
        super().__init__()
        self.latency, self.announced = latency, []
        self.news = {}
        for server, guild in self.backend.guilds.items():
            channel_id = [each for each in guild.channel_ids if each not in self.channels][-1]
            self.news[server] = self.channels[channel_id] = Channel(server, channel_id)

    async def answer(self, call):
        today = Calendar().today(time.time()).day
        if call.method == "POST" and mark(today) in controls(call.body.get("components") or []):
            assert "Solved by" in str(call.body)
            self.announced.append((call.path, time.time()))
            await asyncio.sleep(self.latency)
        return await super().answer(call)


def schedule(database, discord, due):
    """Every server has played yesterday's word, and announces at `due`, a whole minute."""
    rng, (day, seconds) = Random(1), divmod(int(due), DAY)
    words = digest(Transcript(Puzzle.of_words(5), ("TIGER",)), None)
    with connect(database) as db, db:
        for number, (server, channel) in enumerate(discord.news.items()):
            db.execute(
                "INSERT INTO config VALUES (?, ?, 'announce', ?)",
                (server, channel.id, seconds // 60),
            )
            db.execute(
                "INSERT INTO announcements (guild_id, played_day, done_day) VALUES (?, ?2, ?2)",
                (server, day - 1),
            )
            db.execute(
                "INSERT INTO daily_words VALUES (?, ?, ?, ?, 'en', 'classic', 5, ?)",
                (server, day - 1, day * DAY - DAY / 2, rng.choice(ENGLISH.secrets(5)), words),
            )
            for each in range(PLAYERS_A_DAY):
                member = data.member(number * data.BIG_SERVER_MEMBERS + each + 1)
                db.execute(
                    "REPLACE INTO members VALUES (?, ?, ?)", (member.id, server, member.name)
                )
                db.execute(
                    "INSERT INTO results (guild_id, user_id, kind, game_id, finished_at, guesses,"
                    " won, hosted, ranked, day) VALUES (?, ?, 'daily-word', 0, ?, ?, 1, 0, 1, ?)",
                    (server, member.id, due - DAY, rng.randint(3, 12), day - 1),
                )


async def play_until(players, plan, done):
    began, first_change = time.perf_counter(), time.time()
    games = (players.play_round, players.play_terminal, players.play_mastermind)
    while not done():
        await players.at_rate(plan.rate, players.rng.choices(games, plan.mix, k=plan.rate))
    return began, time.perf_counter(), first_change


async def time_announcements(plan, latency, folder):
    history = data.history(folder, 100_000)
    async with (
        Audience(latency) as discord,
        BotProcess(discord, folder, "benchmarks.load.probe") as bot,
    ):
        players = await set_up(bot, history, plan)
        due = math.ceil((time.time() + TIME_TO_START) / MINUTE) * MINUTE
        schedule(bot.database, discord, due)
        await start(bot, players)
        await asyncio.sleep(due - ORDINARY_SECONDS - time.time())
        assert time.time() < due, "The bot started too late"

        process = psutil.Process(bot.process.pid)

        def served():
            return len(discord.announced) >= len(discord.news) or time.time() > due + LONGEST_WAIT

        for label, done in (("Before", lambda: time.time() >= due), ("Meanwhile", served)):
            [before] = report.cpu([process])
            began, ended, first_change = await play_until(players, plan, done)
            cores = (report.cpu([process])[0] - before) / (ended - began)
            waits = [a.wait for a in report.interactions(discord, began) if a.wait]
            print(f"  {label}, {len(waits):,} interactions: {report.spread(waits)}")
            print(f"    The bot used {cores:.2f} of a core", flush=True)
        await asyncio.sleep(report.CURRENT_WITHIN)
        report.acknowledgements(bot, began, ended)
        report.delays(bot, first_change)
        paths, times = zip(*discord.announced, strict=True)
        print(f"  {len(paths):,} posts in {len(set(paths)):,} of {len(discord.news):,} servers")
        print(
            f"  The first after {min(times) - due:.1f} s, the last after {max(times) - due:.1f} s"
        )
        return await report.audit(bot, boards=False) and len(paths) == len(set(paths))


@app.command()
def announce(
    rate: Annotated[int, typer.Option(help="Moves a second in live games.")] = 10,
    servers: Annotated[int, typer.Option(help="How many the moves are spread over.")] = 50,
    latency: Annotated[float, typer.Option(help="Seconds that an announcement takes.")] = 0.2,
):
    """2,500 servers with 10,000 live games, all announcing in the same minute."""
    plan = Plan(rate, 0, (70, 15, 15), servers, restart=False, backup=False, seed=1)
    with TemporaryDirectory() as folder:
        raise typer.Exit(not asyncio.run(time_announcements(plan, latency, Path(folder))))


if __name__ == "__main__":
    app()
