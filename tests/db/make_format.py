"""Save a sample database of the current format, with something of every kind in it.

Run as `python -m tests.db.make_format`. A released format's sample must never change.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import create_workers
from bot.runtime.clock import now
from db.files import APPLICATION_ID, migrations
from tests.support import races
from tests.support.dailies import play_terminal, play_word
from tests.support.rounds import guess, host
from tests.support.world import World

FORMATS = Path(__file__).with_name("formats")
RACERS = ("erin", "frank")


async def fill(w):
    add_arena(w)
    await w.configure(patience="10s", look="text")
    await w.admin.slash(w.channel, "config words allow", words="zorba")
    await w.admin.slash(w.channel, "referee ban", member=w.dave)
    await host(w, "VAULT")
    await guess(w, w.carol, "BEANS")
    await guess(w, w.bob, "VAULT")
    await w.alice.slash(w.channel, "round update")
    await w.bob.click(w.board(), label="Review")
    await host(w, "TEETH", w.bob)
    await guess(w, w.carol, "EATEN")

    form = await w.alice.slash(w.channel, "mastermind host")
    await w.alice.submit_modal(form, {"secret": "3141"})
    await w.bob.slash(w.channel, "guess", word="1122")
    await w.alice.slash(w.channel, "hack start", difficulty=2)
    await play_terminal(w, w.carol)
    await play_word(w, w.alice, misses=1)
    await w.configure(announce="9:00", timezone="Berlin")

    await w.bob.slash(w.channel, "solve mastermind", length=3, colours=2, names="red blue")
    await w.bob.slash(w.channel, "solve word", length=5, clues="BEANS 1::1")
    await w.bob.slash(w.channel, "solve terminal", words="MIND MEND BOLT SAND BOLT 0")
    await w.bob.slash(w.channel, "solve wordle", clues="CRANE bybbg", hard=True)
    await w.bob.slash(w.channel, "solve jotto", clues="CRANE 2")
    await w.bob.slash(w.channel, "solve bulls", clues="0123 1A2B", rows=7)

    await w.admin.slash(w.channel, "config words theme", name="Fallout", words="nuka stimpak")
    await w.configure(theme="Fallout")
    solo = await w.carol.slash(w.channel, "round start", solo=True, rule="colours", length=4)
    await w.carol.click(solo.response, label="Hint")
    await w.configure(language="es")
    await w.bob.slash(w.channel, "round start", solo=True, rule="jotto", length=5)
    await w.alice.slash(w.channel, "mastermind start", solo=True, digits=True)
    await add_races(w)

    await w.bot.services.stores.preferences.note_locale(w.erin.id, "de", now())
    await w.bot.services.keep_language(w.erin.id, "fr")


def add_arena(w):
    """Add the racers and their channel. Done first in a new world, it gives the same ids."""
    w.arena, w.erin, w.frank = w.guild.create_text_channel("arena"), *map(w.member, RACERS)


async def add_races(w):
    """A finished race, a duel in play and a race in play, apart from the other games."""
    await w.configure(w.arena, language="en", theme="none", race_night="Friday 20:00")
    general, w.channel = w.channel, w.arena
    await races.begin(w, w.erin, w.frank, rounds=1)
    await races.solve(w, w.erin, 1, 2)
    await races.solve(w, w.frank, 1, 3)
    await w.bob.slash(w.arena, "race", opponent=w.carol, rounds=1)
    await w.carol.click(w.board(), label="Accept")
    await races.begin(w, w.frank, w.erin, rounds=1)
    await races.solve(w, w.erin, 1, 1, win=False)
    w.channel = general


async def main(path):
    workers = create_workers()
    async with World.running(path, workers) as world:
        await fill(world)
    workers.close()


if __name__ == "__main__":
    version = len(migrations())
    with TemporaryDirectory() as folder:
        path = Path(folder, "sample.sqlite3")
        asyncio.run(main(path))
        with closing(sqlite3.connect(path)) as connection:
            header = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
            lines = [header, *connection.iterdump(), ""]
        with (FORMATS / f"{version}.sql").open("x", encoding="utf-8") as sample:
            sample.write("\n".join(lines))
