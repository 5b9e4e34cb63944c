"""Posting each server's announcement once a day, and never twice."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.pages import Page, control_ids
from bot.chat.permissions import granted_in, lacking_to_post
from bot.config.calendar import Season
from bot.games.modes import Daily
from bot.games.round import Round
from bot.games.times import MINUTE, Time
from bot.play.posting import find_posted, post_once
from bot.play.services import Services
from bot.runtime.clock import now
from bot.runtime.discord_errors import ErrorCode, is_rejection
from bot.runtime.recurring import RecurringJob
from bot.text import Phrase
from cogs.round.daily import with_solver
from cogs.seasons import views
from cogs.seasons.timing import next_announcement
from cogs.stats.kinds import RANKED
from db.announcements import Announcing

QUIET_AFTER = 7
"""The days without a guess after which the announcement pauses."""
NONCE_LASTS = 2 * MINUTE
"""How long Discord is sure to drop a repeated message. It says "a few minutes"."""
WAIT_FOR_PERMISSION = 10 * MINUTE
WAIT_FOR_RESULTS = 5


class Announcer:
    """Posts the daily announcement. Its `job` looks at each server when that is due."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.stores.announcements
        self.job = RecurringJob("announce the day", self._run, services.scheduler, services.tasks)

    async def _run(self, guild_id: int, time: Time) -> Time | None:
        """Post today's announcement if it is due. Earlier days are not made up for."""
        services = self._services
        state = await self._store.get(guild_id)
        if not (state and is_reachable(services, guild_id)):
            return None
        if time < (due := await next_announcement(services, guild_id, state, time)):
            return due
        today = services.calendars.of(guild_id).today(time)
        if await services.stores.dailies.any_open(guild_id, [Round.daily_kind], today.day):
            return time + WAIT_FOR_RESULTS
        idle, season = self._idle_days(guild_id, state, today), Season.of(today.day)
        new_season = (state.done_day or today.day - 1) < season.first_day
        podium_due = (state.podium_owed or new_season) and idle <= QUIET_AFTER
        if idle <= QUIET_AFTER and not await self._may_be_posted(guild_id, state, today):
            if lacking_to_post(services.bot, guild_id, state.channel_id):
                return time + WAIT_FOR_PERMISSION
            final = await services.calendars.last_final_season(guild_id, time) == season.previous
            ended = season.previous if podium_due and final else None
            page = views.announcement(
                today,
                services.config(guild_id, state.channel_id, None),
                await self._yesterday(guild_id, today),
                await self._podium(guild_id, ended) if ended else None,
                last=idle == QUIET_AFTER,
            )
            await self._post(guild_id, state.channel_id, today, page, has_podium=bool(ended))
        await self._store.note_done(guild_id, today.day, podium_due=podium_due)
        return await next_announcement(services, guild_id, replace(state, done_day=today.day), time)

    def _idle_days(self, guild_id: int, state: Announcing, today: Daily) -> int:
        """The days since anyone guessed, less those that nobody could play."""
        spared = self._services.calendars.of(guild_id).spared
        return today.day - state.played_day - sum(state.played_day < d < today.day for d in spared)

    async def _may_be_posted(self, guild_id: int, state: Announcing, today: Daily) -> bool:
        """Whether a try that met a crash or a lost response went through, or might have."""
        bot, channel_id, mark = self._services.bot, state.tried_channel_id, views.mark(today.day)
        if state.tried_day != today.day:
            return False
        if not granted_in(bot, guild_id, channel_id).read_message_history:
            return channel_id != state.channel_id or now() > state.tried_at + NONCE_LASTS
        with suppress(discord.NotFound):
            if await find_posted(bot, channel_id, state.tried_at, lambda m: mark in control_ids(m)):
                return True
        await self._store.note_not_posted(guild_id)
        return False

    async def _post(
        self, guild_id: int, channel_id: int, today: Daily, page: Page, *, has_podium: bool
    ) -> None:
        services = self._services
        channel = services.bot.get_partial_messageable(channel_id, guild_id=guild_id)
        locale = services.locales.public(guild_id, channel_id)
        first_try = await self._store.note_trying(
            guild_id, today.day, channel_id, now(), has_podium=has_podium
        )
        try:
            await post_once(channel, page, locale, key=f"day.{today.day}")
        except discord.HTTPException as error:
            if is_rejection(error) and first_try:
                await self._store.note_not_posted(guild_id)
            if error.code == ErrorCode.UNKNOWN_CHANNEL:
                await services.stores.settings.reset(guild_id, channel_id, "announce")
            raise

    async def _yesterday(self, guild_id: int, today: Daily) -> Phrase | None:
        services, dailies = self._services, self._services.stores.dailies
        if not (word := await dailies.word(guild_id, today.day - 1)):
            return None
        word = await with_solver(services, guild_id, word)
        players = await dailies.players(guild_id, Round.daily_kind, word.day)
        blocked = word.word in (await services.words(guild_id, word.language)).blocked
        return views.yesterday(word, players, blocked=blocked)

    async def _podium(self, guild_id: int, season: Season) -> Phrase | None:
        top = slice(0, views.MOST_NAMED + 1)
        ranking = await self._services.stores.seasons.ranking(guild_id, RANKED, season.key, 0, top)
        return views.podium(season, ranking)


def is_reachable(services: Services, guild_id: int) -> bool:
    """Whether the bot is in a server, and Discord has it online."""
    guild = services.bot.get_guild(guild_id)
    return bool(guild and services.presence.has(guild_id) and not guild.unavailable)
