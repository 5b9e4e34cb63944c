"""SIGKILL the bot at random moments of play, and audit every move and board.

python -m benchmarks.faults [--kills 200] [--seed 1]
"""

import asyncio
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer
from rich.progress import track

from bot.engine import warm_up
from tests.support.loopback import audit
from tests.support.loopback.club import Club
from tests.support.loopback.process import BotProcess
from tests.support.loopback.transport import TOKEN
from tests.support.loopback.world import LoopbackDiscord, until

CHANNELS, PLAYED_AT_ONCE = 15, 3
"""Play is faster than a channel's limit on edits, so each life leaves boards to catch up on."""
RACE_CHANNELS = 6
LONGEST_CATCH_UP = 600
LONGEST_LIFE_SECONDS = 4
"""From identifying. The bot reads back channels and redraws owed boards after about two."""
KILLED_WHILE_STARTING = 0.1
LATENCY_SECONDS = 0.02
"""Each request takes this long, so that many kills fall between a move and its answer."""
BOARD_AUDIT_EVERY = 20
SPELL_SECONDS = 2


async def live_and_die(club, channels, race_channels):
    """One life of the bot. Returns the ids of the workers that outlived it."""
    bot, rng = club.bot, club.rng
    if rng.random() < KILLED_WHILE_STARTING:
        await bot.spawn()
        await asyncio.sleep(rng.uniform(0.5, 1.5))
        return await bot.kill()
    await bot.start(CODEBREAKER_LOG_LEVEL="DEBUG")
    playing, racing = (rng.sample(each, PLAYED_AT_ONCE) for each in (channels, race_channels))
    async with club.playing(playing, solving=True, racing=racing):
        await asyncio.sleep(rng.uniform(0, LONGEST_LIFE_SECONDS))
        return await bot.kill()


async def slow_spell(club, channels, race_channels):
    """Play with the workers held up, and no kill. Lists the moves that are never answered."""
    first = len(club.moves)
    async with club.playing(channels[:PLAYED_AT_ONCE], racing=race_channels):
        await asyncio.sleep(SPELL_SECONDS)
        with club.bot.workers_paused():
            await asyncio.sleep(SPELL_SECONDS)
    owed = [move for move in club.moves[first:] if move.deferred]
    with suppress(TimeoutError):
        await until(lambda: all(move.taken is not None for move in owed))
    return [f"deferred, and never answered: {move.sent}" for move in owed if move.taken is None]


def variety(game):
    if game.mode.private:
        return str(game.label)
    if game.kind == "mastermind":
        return "digits" if game.digits else "pegs"
    return game.rule if game.kind == "deduction" else game.kind


async def run(kills, seed, folder):
    async with LoopbackDiscord() as discord, BotProcess(discord, folder) as bot:
        club = Club(bot, Random(seed))
        channels = [club.guild.create_text_channel(f"games-{n}") for n in range(CHANNELS)]
        race_channels = [club.guild.create_text_channel(f"races-{n}") for n in range(RACE_CHANNELS)]
        await bot.start()
        await club.configure(channels[0], typed_guesses="everywhere", update_after="2s")
        await bot.kill()
        discord.latency = LATENCY_SECONDS

        faults, orphans = set(), []
        for kill in track(range(1, kills + 1), "Killing"):
            orphans += await live_and_die(club, channels, race_channels)
            faults.update(audit.wrong_moves(club))
            if kill % BOARD_AUDIT_EVERY == 0 or kill == kills:
                await bot.start()
                faults.update(await slow_spell(club, channels, race_channels))
                await club.caught_up(LONGEST_CATCH_UP)
                faults.update(await audit.faults(club))
                bot.process.terminate()
                await bot.exit_status()

        told = Counter(move.taken for move in club.moves)
        errors = [line for line in bot.log.splitlines() if " ERROR " in line or TOKEN in line]
        malformed = discord.rejected
        print(f"Kills: {kills}")
        print(f"Games: {dict(Counter(variety(record.game) for record in club.records()))}")
        matches = Counter(
            ("duels" if each.game.is_duel else "races", str(each.game.finish or "live"))
            for each in club.matches()
        )
        print(
            "Races and duels:", ", ".join(f"{n} {kind} {end}" for (kind, end), n in matches.items())
        )
        watch = club.race_watch
        print(f"Messages to racers: {watch.checked}, of which told too much: {len(watch.leaks)}")
        [(runs,)] = club.query("SELECT count(*) FROM games WHERE kind LIKE 'solve%'")
        print(f"Solver runs: {runs}")
        print(f"Moves acknowledged: {told[True]}; refused: {told[False]}")
        print(f"Moves unanswered: {told[None]}")
        print(f"Requests: {len(discord.calls)}, of which malformed: {len(malformed)}")
        print(f"Moves or results lost or doubled, boards wrong, secrets told: {len(faults)}")
        print(f"Workers that outlived the bot: {len(orphans)}")
        print(f"Errors logged: {len(errors)}")
        print(f"SQLite's integrity check: {club.query('PRAGMA integrity_check')[0][0]}")
        for fault in [*errors, *malformed, *faults][:20]:
            print(" ", fault)
        return not (faults or orphans or errors or malformed)


def main(kills: int = 200, seed: int = 1):
    warm_up()  # A short life could never finish compiling the solver.
    with TemporaryDirectory() as folder:
        if not asyncio.run(run(kills, seed, Path(folder))):
            raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
