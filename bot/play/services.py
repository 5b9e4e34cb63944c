"""`Services`: the parts of the bot that every cog is handed."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, cast

import discord
from cachetools import FIFOCache
from discord.ext import commands

from bot.chat.context import is_alone, parent_of, server_and_channel
from bot.chat.locales import Locales
from bot.chat.pings import ping
from bot.chat.presence import Presence
from bot.config.options import Config
from bot.games.modes import Daily
from bot.play.boards import Boards
from bot.play.calendars import Calendars
from bot.play.champions import Champions
from bot.play.games import Games
from bot.play.races import Races
from bot.play.records import Record
from bot.play.reviews import Reviews
from bot.runtime.clock import now
from bot.runtime.language_builder import LanguageBuilder
from bot.runtime.scheduler import Scheduler
from bot.runtime.tasks import Tasks
from bot.runtime.workers import Workers
from bot.text import Refusal, Said, Text
from bot.words import Vocabulary
from db.settings import WHOLE_SERVER, Setting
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
        self.locales = Locales(bot, stores, self.tasks)
        self.game_cogs = cast(Mapping[str, Any], bot.cogs)
        """The bot's cogs by name. A game's cog is named for its kind."""
        self.races = Races(stores, self.games, self.tasks)
        self.presence = Presence(bot)
        self.boards = Boards(
            self.presence, stores.boards, self.games, self.tasks, self.locales, self.game_cogs
        )
        self.reviews = Reviews(stores, workers, self.words, self.words_for)
        self.champions = Champions(self)
        self.seen: FIFOCache[int, bool] = FIFOCache(20_000)
        """The latest events that have been handled, since Discord may deliver one twice."""
        self._extra_words = extra_words
        self._languages = LanguageBuilder()
        self._busy: set[int] = set()

    def config(self, guild_id: int, channel_id: int, parent_id: int | None) -> Config:
        values = self.stores.settings.at(guild_id, channel_id, parent_id)
        return _config_of(tuple((name, value) for name, (value, _) in values.items()))

    def server_config(self, guild_id: int) -> Config:
        return self.config(guild_id, WHOLE_SERVER, None)

    async def config_for(self, interaction: discord.Interaction) -> Config:
        """The settings where an interaction took place. Outside a server, the member's own."""
        if is_alone(interaction):
            return await self.config_of_member(interaction.user.id)
        return self.config(*server_and_channel(interaction), parent_of(interaction.channel))

    async def config_of_member(self, member_id: int) -> Config:
        """The settings outside servers: the defaults, and the language that the member picked."""
        return Config(language=await self.stores.preferences.language(member_id) or Config.language)

    async def keep_language(self, member_id: int, code: str) -> None:
        """Keep a member's pick of a language for their words outside servers."""
        await self.stores.preferences.set_language(member_id, code, now())

    async def words_for(self, record: Record[Any]) -> Vocabulary:
        """The words that a stored game takes."""
        game = record.game
        return await self.words(record.guild_id, game.language, game.theme, game.kept_words)

    async def words(
        self, guild_id: int, language: str, theme: str = "", more: frozenset[str] = frozenset()
    ) -> Vocabulary:
        """A place's words as they are now. The first use of a language takes seconds."""
        await self._languages.make_ready(language)
        allowed, blocked = await self.stores.servers.words(guild_id)
        themed = await self.stores.themes.words(guild_id, theme) if theme else frozenset()
        return Vocabulary.of(language, allowed, themed, more, self._extra_words, blocked=blocked)

    async def today(self, guild_id: int) -> Daily:
        return self.calendars.of(guild_id).today(now())

    async def streak(self, guild_id: int, member_id: int, kind: str, day: int) -> Streak:
        """A member's run of dailies, as it stood on a day."""
        spared = self.calendars.of(guild_id).spared
        return await self.stores.stats.daily_streak(guild_id, member_id, kind, day, spared)

    async def ping(
        self,
        record: Record[Any],
        text: Said,
        *,
        members: Collection[int] = (),
        role: int = 0,
        once: str = "",
    ) -> None:
        """Mention members or a role in a game's channel. `once` names one that must not repeat."""
        channel = self.bot.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
        locale = self.locales.public(record.guild_id, record.channel_id)
        nonce = f"{record.channel_id % 10**6}.{record.id}.{once}" if once else None
        await ping(channel, text, locale, members=members, role=role, nonce=nonce)

    @contextmanager
    def one_job(self, member_id: int) -> Iterator[None]:
        """A member gets one piece of heavy work at a time, so that none can fill a queue."""
        if member_id in self._busy:
            raise Refusal(Text("I am still working on your last step. Wait for it, then go on."))
        self._busy.add(member_id)
        try:
            yield
        finally:
            self._busy.remove(member_id)


@lru_cache(1024)
def _config_of(values: tuple[tuple[str, Setting], ...]) -> Config:
    return Config.of(dict(values))
