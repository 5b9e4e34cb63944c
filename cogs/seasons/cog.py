"""Posting each server's announcement once a day, and never twice."""

import asyncio
from datetime import UTC, datetime

import discord
from discord.ext import commands

from bot.chat.context import NO_SERVER
from bot.chat.errors import explain
from bot.chat.pages import Page, control_ids
from bot.chat.permissions import granted_in, lacking_to_post
from bot.config.calendar import Season
from bot.games.base import MINUTE, Daily, Game, Time
from bot.games.round import Round
from bot.play.board_messages import CLOCK_SKEW, MOST_SEARCHED, ErrorCode
from bot.play.cog import Cog
from bot.play.records import Record
from bot.runtime.chores import Chore
from bot.runtime.clock import now
from bot.runtime.discord_errors import is_rejection
from cogs.round.daily import with_solver
from cogs.seasons import views
from cogs.stats.leaderboard import RANKED
from db.announcements import Announcing
from db.dailies import DailyWord
from db.database import StorageError

QUIET_AFTER = 7
"""Days without a guess."""
NONCE_LASTS = 2 * MINUTE
"""Discord drops a repeated message for "a few minutes"."""
WAIT_FOR_PERMISSION = 10 * MINUTE
WAIT_FOR_RESULTS = 5


class Announcer(Cog):
    async def cog_load(self) -> None:
        services = self.services
        self._chore = Chore("announce the day", self._announce, services.scheduler, services.tasks)
        self._solving = asyncio.Lock()
        self._played: dict[int, int] = {}
        """By server, the last day with a guess that has been noted. One write serves a day."""

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in await self.stores.announcements.servers():
            self._chore.soon(guild_id)
        for guild_id in await self.stores.champions.servers():
            self.services.champions.chore.soon(guild_id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        if self.services.bot.is_ready():
            await self.on_timetable_changed(guild.id)

    @commands.Cog.listener()
    async def on_timetable_changed(self, guild_id: int) -> None:
        self._chore.soon(guild_id)
        self.services.champions.chore.soon(guild_id)

    @commands.Cog.listener()
    async def on_guess(self, record: Record[Game]) -> None:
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
    async def on_game_over(self, record: Record[Game]) -> None:
        """The solver plays a word ahead of time, since many servers announce at the same hour."""
        game, guild_id = record.game, record.guild_id
        if isinstance(game, Round) and game.daily and guild_id != NO_SERVER:
            self.services.tasks.spawn(self._have_solver_play(guild_id, game.daily.day))

    async def _have_solver_play(self, guild_id: int, day: int) -> None:
        async with self._solving:  # One at a time, to leave the solver's queue to members.
            word = await self.stores.dailies.word(guild_id, day)
            if word and await self.stores.announcements.get(guild_id):
                await with_solver(self.services, guild_id, word)

    async def _announce(self, guild_id: int, time: Time) -> Time | None:
        """Only ever today's, so that downtime leaves no backlog."""
        store, bot = self.stores.announcements, self.services.bot
        state, guild = await store.get(guild_id), bot.get_guild(guild_id)
        if not (state and guild and self.services.presence.has(guild_id)) or guild.unavailable:
            return None
        calendar = self.services.calendars.of(guild_id)
        today = calendar.today(time)
        tomorrow = max(today.ends_at, calendar.time_on(today.day + 1, state.minutes))
        if state.done_day is not None and state.done_day >= today.day:
            return tomorrow
        due = calendar.time_on(today.day, state.minutes)
        if time < due < today.ends_at:  # After a change of zone, today may end before that hour.
            return due
        if word := await self.stores.dailies.word(guild_id, today.day - 1):
            if time < (closes_at := word.ends_at + Round.overtime):
                return closes_at
            if await self.stores.dailies.overdue(guild_id, Round.daily_kind, time):
                return time + WAIT_FOR_RESULTS
        quiet = today.day - state.played_day > QUIET_AFTER
        if not quiet and not await self._may_be_posted(guild_id, state, today):
            if lacking_to_post(bot, guild_id, state.channel_id):
                return time + WAIT_FOR_PERMISSION
            await self._post(guild_id, state, today, await self._page(guild_id, state, today, word))
        await store.note_done(guild_id, today.day)
        return tomorrow

    async def _may_be_posted(self, guild_id: int, state: Announcing, today: Daily) -> bool:
        """Whether a try that met a crash or a lost response went through, or might have."""
        bot, channel_id = self.services.bot, state.tried_channel_id
        if state.tried_day != today.day:
            return False
        if not granted_in(bot, guild_id, channel_id).read_message_history:
            return channel_id != state.channel_id or now() > state.tried_at + NONCE_LASTS
        since = datetime.fromtimestamp(state.tried_at - CLOCK_SKEW, UTC)
        history = bot.get_partial_messageable(channel_id).history(after=since, limit=MOST_SEARCHED)
        try:
            async for message in history:
                if message.author == bot.user and views.mark(today.day) in control_ids(message):
                    return True
        except discord.NotFound:
            pass
        await self.stores.announcements.note_not_posted(guild_id)
        return False

    async def _post(self, guild_id: int, state: Announcing, today: Daily, shown: Page) -> None:
        store, channel_id = self.stores.announcements, state.channel_id
        channel = self.services.bot.get_partial_messageable(channel_id, guild_id=guild_id)
        first_try = await store.note_trying(guild_id, today.day, channel_id, now())
        try:
            await channel.send(
                **shown.as_new(self.services.locales.public(guild_id, channel_id)),
                nonce=f"{channel_id % 10**12}.day.{today.day}",
            )
        except discord.HTTPException as error:
            if is_rejection(error) and first_try:
                await store.note_not_posted(guild_id)
            if error.code == ErrorCode.UNKNOWN_CHANNEL:
                await self.stores.servers.reset(guild_id, channel_id, "announce")
            raise

    async def _page(
        self, guild_id: int, state: Announcing, today: Daily, word: DailyWord | None
    ) -> Page:
        told = podium = None
        if word:
            word = await with_solver(self.services, guild_id, word)
            players = await self.stores.dailies.players(guild_id, Round.daily_kind, word.day)
            blocked = word.word in (await self.services.words(guild_id, word.language)).blocked
            told = views.yesterday(word, players, blocked=blocked)
        season = Season.of(today.day)
        if (state.done_day or today.day - 1) < season.first_day:
            top = slice(0, views.MOST_NAMED + 1)
            ranking = await self.stores.seasons.ranking(
                guild_id, RANKED, season.previous.key, 0, top
            )
            podium = views.podium(season.previous, ranking)
        config = await self.services.config(guild_id, state.channel_id, None)
        last = today.day - state.played_day == QUIET_AFTER
        return views.announcement(today, config, told, podium, last=last)
