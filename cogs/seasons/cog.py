"""The events that keep the announcement, race night and the champion role on time."""

import asyncio
from typing import Any

import discord
from discord.ext import commands

from bot.chat.context import NO_SERVER
from bot.chat.errors import explain
from bot.games.base import Game
from bot.games.round import Round
from bot.play.cog import Cog
from bot.play.records import Record
from bot.runtime.clock import now
from bot.runtime.pacing import background
from cogs.round.daily import with_solver
from cogs.seasons.announcer import Announcer
from cogs.seasons.race_nights import RaceNights
from db.database import StorageError


class SeasonsCog(Cog):
    """Wakes each server's timed jobs when the bot starts, and when something changes for them."""

    async def cog_load(self) -> None:
        self._announcer = Announcer(self.services)
        self._race_nights = RaceNights(self.services)
        self._solving = asyncio.Lock()
        self._played: dict[int, int] = {}
        """By server, the last day with a guess that has been noted. One write serves a day."""

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in await self.stores.announcements.servers():
            self._announcer.job.soon(guild_id)
        for guild_id in await self.stores.race_nights.servers():
            self._race_nights.job.soon(guild_id)
        for guild_id in await self.stores.champions.servers():
            self.services.champions.check(guild_id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        if self.services.bot.is_ready():
            await self.on_timetable_changed(guild.id)

    @commands.Cog.listener()
    async def on_timetable_changed(self, guild_id: int) -> None:
        self._announcer.job.soon(guild_id)
        self._race_nights.job.soon(guild_id)
        self.services.champions.check(guild_id)

    @commands.Cog.listener()
    async def on_guess(self, record: Record[Game]) -> None:
        """Note that the server is active, which keeps its announcement from pausing."""
        guild_id = record.guild_id
        day = self.services.calendars.of(guild_id).today(now()).day
        if self._played.get(guild_id) != day and not self.services.tasks.closing:
            self.services.tasks.adopt()
            try:
                await self.stores.announcements.note_played(guild_id, day)
                self._played[guild_id] = day
            except StorageError as error:
                explain(error)

    @commands.Cog.listener()
    async def on_game_over(self, record: Record[Any]) -> None:
        """Follow the end of a daily, which may be the one that its season was waiting for."""
        game, guild_id = record.game, record.guild_id
        if not (isinstance(game, Game) and game.daily) or guild_id == NO_SERVER:
            return
        if game.daily.day < self.services.calendars.of(guild_id).season(now()).first_day:
            self.services.champions.check(guild_id)
        if isinstance(game, Round):
            self.services.tasks.spawn(self._have_solver_play(guild_id, game.daily.day))

    async def _have_solver_play(self, guild_id: int, day: int) -> None:
        """Have the solver play a word ahead of time, since many servers announce at one hour."""
        async with self._solving:  # One at a time, to leave the solver's queue to members.
            word = await self.stores.dailies.word(guild_id, day)
            if word and await self.stores.announcements.get(guild_id):
                with background():
                    await with_solver(self.services, guild_id, word)
