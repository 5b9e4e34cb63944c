"""Reading a running bot's database from outside, and drawing the boards that it calls for."""

import asyncio
import sqlite3
import time
from contextlib import closing, contextmanager, nullcontext
from types import SimpleNamespace as Stub

from bot.games.catalog import DAILIES, GAMES
from bot.games.race import Match
from bot.play.records import Record, json_of
from cogs.mastermind.cog import MastermindCog
from cogs.race.cog import RaceCog
from cogs.round.cog import RoundCog
from cogs.terminal.cog import TerminalCog
from db.database import Database
from db.games import COLUMNS
from db.stores import Stores
from tests.support.world import parts

COGS = {cog.game.kind: cog for cog in (RoundCog, TerminalCog, MastermindCog, RaceCog)}
KINDS = GAMES | DAILIES
UNSETTLED = """
    SELECT 1 FROM games INDEXED BY games_behind WHERE version > drawn AND owner_id IS NULL
    UNION ALL SELECT 1 FROM old_boards
    UNION ALL SELECT 1 FROM games WHERE deadline < ? + 60 AND owner_id IS NULL
        AND NOT (kind = 'race' AND live) LIMIT 1"""


class Stored:
    def __init__(self, path):
        self.path, self.reading = path, None

    @contextmanager
    def snapshot(self):
        """Every query in the block sees the database as it was at one moment."""
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as db:
            db.execute("BEGIN")
            self.reading = db
            try:
                yield db
            finally:
                self.reading = None

    def query(self, sql, *parameters):
        with nullcontext(self.reading) if self.reading else self.snapshot() as db:
            return db.execute(sql, parameters).fetchall()

    def records(self, condition="true", *parameters, kinds=KINDS):
        """Games, without the races and the /solve runs."""
        rows = self.query(f"SELECT {COLUMNS} FROM games WHERE {condition}", *parameters)
        return [
            Record(*columns, json_of(kinds[kind]).validate_json(state))
            for *columns, kind, state in rows
            if kind in kinds
        ]

    def matches(self, condition="true", *parameters):
        """Races and duels."""
        return self.records(f"kind = 'race' AND {condition}", *parameters, kinds={"race": Match})

    def record(self, kind, channel):
        """The game that holds a channel's place for its kind."""
        return next(iter(self.records("place = ?", f"{kind}:{channel.id}")), None)

    async def caught_up(self, seconds):
        """Wait, for at most so long, until no update is near and no board is behind."""
        deadline = time.time() + seconds
        while time.time() < deadline and self.query(UNSETTLED, time.time()):  # noqa: ASYNC110
            await asyncio.sleep(1)


async def any_picture(*_):
    return b"pictures are compared by their alt text"


class ReadOnlyDatabase:
    """As much of a `Database` as drawing a board needs."""

    def __init__(self, stored):
        self.stored = stored

    async def read(self, sql, parameters=()):
        with self.stored.snapshot() as db:
            db.row_factory = sqlite3.Row
            return db.execute(sql, parameters).fetchall()

    report = read
    value = Database.value


async def board_of(record, stored):
    """The components of the board that a shared game should have."""
    services = Stub(
        bot=Stub(intents=Stub(message_content=True)),
        workers=Stub(boards=Stub(run=any_picture)),
        stores=Stores(ReadOnlyDatabase(stored)),
        games=None,
    )
    page = await COGS[record.game.kind](services).draw(record, pictures=True, locale="en")
    return page.view("en").to_components()


def shown(components):
    """The words and controls of a message, in order."""
    keys = ("content", "description", "label", "custom_id")
    return [
        part[key] for part in parts(Stub(components=components)) for key in keys if part.get(key)
    ]
