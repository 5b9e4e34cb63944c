"""Every store, over one database."""

from pathlib import Path
from typing import Self

from bot.games.base import Time
from db.boards import BoardStore
from db.database import Database
from db.erasure import ErasureStore
from db.games import GameStore
from db.meta import MetaStore
from db.reviews import ReviewStore
from db.servers import ServerStore
from db.solves import SolveStore
from db.stats import StatsStore


class Stores:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.meta = MetaStore(database)
        self.games = GameStore(database, self.meta)
        self.boards = BoardStore(database)
        self.reviews = ReviewStore(database)
        self.servers = ServerStore(database)
        self.solves = SolveStore(database)
        self.stats = StatsStore(database)
        self.erasure = ErasureStore(database)

    @classmethod
    async def open(cls, path: Path, now: Time) -> Self:
        stores = cls(await Database.open(path))
        try:
            await stores.games.load()
            await stores.servers.load()
            await stores.meta.load(now)
        except BaseException:
            await stores.database.close()
            raise
        return stores

    async def purge(self, guild_id: int) -> None:
        """Delete a server's data, and what is remembered of it."""
        for slot in await self.erasure.purge(guild_id):
            self.games.live.pop(slot, None)
        self.servers.drop_bans(guild_id)

    async def checkpoint(self, now: Time) -> None:
        """Note that the bot is up, and what it has drawn."""
        await self.boards.flush()
        await self.meta.note_alive(now)
