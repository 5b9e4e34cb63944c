"""What start-up hands to every cog."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord
from cachetools import FIFOCache
from discord.ext import commands

from bot.games.base import DAY, Daily, day_of
from bot.games.options import Config
from bot.refusal import Refusal
from bot.service.boards import Boards
from bot.service.context import is_alone, now, parent_of, whereabouts
from bot.service.games import Games
from bot.service.presence import Presence
from bot.service.scheduler import Scheduler
from bot.service.tasks import Tasks
from bot.service.workers import Workers
from bot.words import Vocabulary
from db.stores import Stores


class Services:
    def __init__(
        self,
        bot: commands.AutoShardedBot,
        stores: Stores,
        workers: Workers,
        extra_words: frozenset[str],
    ) -> None:
        self.bot = bot
        self.stores = stores
        self.workers = workers
        self.tasks = Tasks()
        self.scheduler = Scheduler(now, self.tasks)
        self.games = Games(bot, stores, self.scheduler)
        self.presence = Presence(bot)
        self.boards = Boards(self.presence, stores.boards, self.games, self.tasks)
        self.seen: FIFOCache[int, bool] = FIFOCache(20_000)
        """The latest events that have been handled, since Discord may deliver one twice."""
        self._extra_words = extra_words
        self._busy: set[int] = set()

    async def config(self, guild_id: int, channel_id: int, parent_id: int | None) -> Config:
        values = await self.stores.servers.settings(guild_id, channel_id, parent_id)
        return Config.of({name: value for name, (value, _) in values.items()})

    async def config_for(self, interaction: discord.Interaction) -> Config:
        """The settings where an interaction took place. Outside a server, the defaults."""
        if is_alone(interaction):
            return Config()
        return await self.config(*whereabouts(interaction), parent_of(interaction.channel))

    async def words(self, guild_id: int) -> Vocabulary:
        """A server's words as they are now, the operator's included."""
        allowed, blocked = await self.stores.servers.words(guild_id)
        return Vocabulary.of("en", allowed, self._extra_words, blocked=blocked)

    async def today(self, guild_id: int) -> Daily:
        day = day_of(now())
        return Daily(day, ends_at=(day + 1) * DAY)

    @contextmanager
    def one_job(self, member_id: int) -> Iterator[None]:
        """A member gets one piece of heavy work at a time, so that none can fill a queue."""
        if member_id in self._busy:
            raise Refusal("I am still working on your last step. Wait for it, then go on.")
        self._busy.add(member_id)
        try:
            yield
        finally:
            self._busy.remove(member_id)
