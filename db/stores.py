"""Every store, over one database."""

from pathlib import Path
from typing import Self

from db.announcements import AnnouncementStore
from db.boards import BoardStore
from db.calendars import CalendarStore
from db.champions import ChampionStore
from db.dailies import DailyStore
from db.database import Database
from db.drafts import DraftStore
from db.erasure import ErasureStore
from db.games import GameStore
from db.meta import MetaStore
from db.preferences import PreferenceStore
from db.race_nights import RaceNightStore
from db.ratings import RatingStore
from db.results import ResultStore
from db.reviews import ReviewStore
from db.seasons import SeasonStore
from db.servers import ServerStore
from db.settings import SettingStore
from db.stats import StatsStore
from db.themes import ThemeStore


class Stores:
    """The stores, each of which holds the SQL for one subject."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.meta = MetaStore(database)
        self.games = GameStore(database)
        self.boards = BoardStore(database)
        self.drafts = DraftStore(database)
        self.settings = SettingStore(database)
        self.servers = ServerStore(database)
        self.preferences = PreferenceStore(database)
        self.themes = ThemeStore(database, self.settings)
        self.stats = StatsStore(database)
        self.seasons = SeasonStore(database)
        self.champions = ChampionStore(database)
        self.calendars = CalendarStore(database, self.settings)
        self.dailies = DailyStore(database)
        self.announcements = AnnouncementStore(database, self.settings)
        self.reviews = ReviewStore(database)
        self.results = ResultStore(database)
        self.ratings = RatingStore(database)
        self.race_nights = RaceNightStore(database, self.settings)
        self.erasure = ErasureStore(database)

    @classmethod
    async def open(cls, path: Path, now: float) -> Self:
        stores = cls(await Database.open(path, now))
        try:
            await stores.games.load()
            await stores.settings.load()
            await stores.servers.load()
            await stores.drafts.load()
            await stores.calendars.load()
            await stores.meta.load(now)
            await stores.preferences.load(now)
        except BaseException:
            await stores.database.close()
            raise
        return stores

    async def expire(self, now: float) -> None:
        """Delete whatever is kept only for a time, and has had it."""
        await self.erasure.expire(now)
        await self.reviews.expire(now)

    async def purge(self, guild_id: int) -> None:
        """Delete a server's data, and what is remembered of it."""
        await self.erasure.purge(guild_id)
        self.settings.forget(guild_id)
        await self.games.load()
        await self.servers.load()
        await self.calendars.load()
