"""Save a sample database of the current format, with something of every kind in it.

Run as `python -m tests.db.make_format`. A released format's sample must never change.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import create_workers
from db.files import APPLICATION_ID, migrations
from tests.support import races
from tests.support.dailies import play_terminal, play_word
from tests.support.rounds import guess, host
from tests.support.world import World

FORMATS = Path(__file__).with_name("formats")
FIRST_RACER_ID = 500


async def fill(w):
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

    await add_races(w)
    await w.admin.slash(w.channel, "config words theme", name="Fallout", words="nuka stimpak")
    await w.configure(theme="Fallout")
    solo = await w.carol.slash(w.channel, "round start", solo=True, rule="colours", length=4)
    await w.carol.click(solo.response, label="Hint")
    await w.configure(language="es")
    await w.bob.slash(w.channel, "round start", solo=True, rule="jotto", length=5)
    await w.alice.slash(w.channel, "mastermind start", solo=True, digits=True)


def add_racers(w):
    """Add four more members, with the same ids in each world."""
    while w.env.backend.snowflake() % 1000 < FIRST_RACER_ID:
        pass
    w.erin, w.frank, w.grace, w.heidi = map(w.member, ("erin", "frank", "grace", "heidi"))


async def race_guess(w, member, *, right):
    """Guess in the newest race, which shares its channel with other games."""
    word = races.secret(w, 1) if right else races.wrong_guesses(w, 1)[0]
    return await member.slash(w.channel, "guess", word=word, which="race")


async def add_races(w):
    """A race night, a finished race, a duel in play, a race in play, and a racer's preferences."""
    add_racers(w)
    await w.configure(race_night="Friday 20:00")
    await races.begin(w, w.erin, w.frank, rounds=1)
    for member, right in ((w.erin, True), (w.frank, False), (w.frank, True)):
        await race_guess(w, member, right=right)
    await w.grace.slash(w.channel, "race", opponent=w.heidi, rounds=1)
    await w.heidi.click(w.board(), label="Accept")
    await races.begin(w, w.frank, w.erin, rounds=1)
    await race_guess(w, w.erin, right=False)
    preferences, now = w.bot.services.stores.preferences, w.env.now().timestamp()
    await preferences.note_locale(w.erin.id, "de", now)
    await preferences.set_language(w.erin.id, "fr", now)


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
