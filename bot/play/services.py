"""What start-up hands to every cog."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from cachetools import FIFOCache
from discord.ext import commands

from bot.chat.context import is_alone, parent_of, server_and_channel
from bot.chat.locales import Locales
from bot.chat.presence import Presence
from bot.config.options import Config
from bot.games.base import Daily
from bot.play.boards import Boards
from bot.play.calendars import Calendars
from bot.play.champions import Champions
from bot.play.games import Games
from bot.runtime.clock import now
from bot.runtime.language_builder import LanguageBuilder
from bot.runtime.scheduler import Scheduler
from bot.runtime.tasks import Tasks
from bot.runtime.workers import Workers
from bot.text import Refusal
from bot.words import Vocabulary
from db.servers import WHOLE_SERVER
from db.stats import Streak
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
        self.calendars = Calendars(stores)
        self.games = Games(
            bot, stores, self.scheduler, self.calendars, lambda record: self.boards.redraw(record)
        )
        self.locales = Locales()
        self.game_cogs: dict[str, Any] = {}
        """Each game's cog, by its kind. `create_bot` fills it in as it loads them."""
        self.presence = Presence(bot)
        self.boards = Boards(
            self.presence, stores.boards, self.games, self.tasks, self.locales, self.game_cogs
        )
        self.champions = Champions(self)
        self.seen: FIFOCache[int, bool] = FIFOCache(20_000)
        """The latest events that have been handled, since Discord may deliver one twice."""
        self._extra_words = extra_words
        self._languages = LanguageBuilder()
        self._busy: set[int] = set()

    async def config(self, guild_id: int, channel_id: int, parent_id: int | None) -> Config:
        values = await self.stores.servers.settings(guild_id, channel_id, parent_id)
        return Config.of({name: value for name, (value, _) in values.items()})

    async def server_config(self, guild_id: int) -> Config:
        return await self.config(guild_id, WHOLE_SERVER, None)

    async def config_for(self, interaction: discord.Interaction) -> Config:
        """The settings where an interaction took place. Outside a server, the defaults."""
        if is_alone(interaction):
            return Config()
        return await self.config(*server_and_channel(interaction), parent_of(interaction.channel))

    async def words(self, guild_id: int, language: str, theme: str = "") -> Vocabulary:
        """A place's words as they are now. The first use of a language takes seconds."""
        await self._languages.make_ready(language)
        allowed, blocked = await self.stores.servers.words(guild_id)
        themed = await self.stores.themes.words(guild_id, theme) if theme else frozenset()
        return Vocabulary.of(language, allowed, themed, self._extra_words, blocked=blocked)

    async def today(self, guild_id: int) -> Daily:
        return self.calendars.of(guild_id).today(now())

    async def streak(self, guild_id: int, member_id: int, kind: str, day: int) -> Streak:
        """A member's run of dailies, as it stood on a day."""
        spared = self.calendars.of(guild_id).spared
        return await self.stores.stats.daily_streak(guild_id, member_id, kind, day, spared)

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
