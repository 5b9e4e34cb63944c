"""Keeping a server's champion role with the winners of its last season.

Members are only ever added to a role that the bot has just made. So a power that someone gave to an
earlier one, even in a channel that the bot cannot view, never reaches a new winner.
"""

from contextlib import suppress
from typing import Protocol

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.chat import roles
from bot.chat.presence import Presence
from bot.config.options import Config
from bot.games.times import HOUR, Time
from bot.play.calendars import Calendars
from bot.play.posting import CLOCK_SKEW
from bot.runtime.clock import now
from bot.runtime.discord_errors import best_effort, is_rejection
from bot.runtime.recurring import RecurringJob
from bot.runtime.scheduler import Scheduler
from bot.runtime.tasks import Tasks
from bot.text import Text
from db.champions import MadeRole
from db.stores import Stores

MOST_MADE = 10
"""Roles made in a server before an hour's pause. Another bot may give a power to each new one."""


class ChampionServices(Protocol):
    """The part of `Services` that `Champions` uses."""

    bot: commands.AutoShardedBot
    stores: Stores
    presence: Presence
    calendars: Calendars
    scheduler: Scheduler
    tasks: Tasks

    def server_config(self, guild_id: int) -> Config: ...


class Champions:
    """Passes on the champion role. It looks at a server each midnight, and when told to `check`."""

    def __init__(self, services: ChampionServices) -> None:
        self._services = services
        self._store = services.stores.champions
        self._job = RecurringJob("pass on the role", self._run, services.scheduler, services.tasks)
        self._refusals: dict[int, Text] = {}
        self._made_lately = TTLCache[int, int](10_000, HOUR, now)

    def check(self, guild_id: int) -> None:
        """Put a server's role right soon, since its winners, roles or settings may have changed."""
        self._job.soon(guild_id)

    def problem(self, guild: discord.Guild, model_id: int) -> Text | None:
        """What keeps the role from being given, if anything does, for `/config show`."""
        if not model_id:
            return None
        return roles.why_not_given(guild, model_id) or self._refusals.get(guild.id)

    async def forget(self, member_id: int) -> None:
        """Take the role from a member whose results are gone, and delete the record of it."""
        for guild_id in await self._store.servers_of(member_id):
            async with self._job.turn(guild_id):
                for user_id, role_id in await self._store.holders(guild_id):
                    if user_id == member_id:
                        with best_effort("take the champion role"):
                            await self._take(guild_id, user_id, role_id)
                        await self._store.drop(guild_id, user_id, role_id)
            self.check(guild_id)

    async def _run(self, guild_id: int, time: Time) -> Time | None:
        services = self._services
        guild = services.bot.get_guild(guild_id)
        if not (guild and services.presence.has(guild_id)) or guild.unavailable:
            return None
        model = guild.get_role(services.server_config(guild_id).champion_role)
        calendar = services.calendars.of(guild_id)
        try:
            if guild.me.guild_permissions.manage_roles:
                season = await services.calendars.last_final_season(guild_id, time)
                await self._pass_on(guild, model, season.key)
        except discord.HTTPException as error:
            if is_rejection(error):
                self._refusals[guild_id] = roles.why_refused(error)
            raise
        self._refusals.pop(guild_id, None)
        if self._is_paused(guild_id):
            return time + HOUR
        unsettled = model or await self._store.holders(guild_id)
        return calendar.today(time).ends_at if unsettled else None

    def _is_paused(self, guild_id: int) -> bool:
        return self._made_lately.get(guild_id, 0) >= MOST_MADE

    async def _pass_on(self, guild: discord.Guild, model: discord.Role | None, season: str) -> None:
        made = await self._store.made_role(guild.id)
        if made.unsure_since is not None:
            await self._delete_unrecorded(guild, made.role_id, made.unsure_since)
        winners: set[int] = set()
        if model and not roles.why_unfit(model):
            winners = set(await self._services.stores.seasons.winners(guild.id, season))
        role = guild.get_role(made.role_id)
        current = model and (made.model_id, made.season) == (model.id, season)
        if made.role_id and not (winners and current and role and not roles.has_a_power(role)):
            await self._delete(guild, made.role_id)

        holding = set()
        for (user_id, role_id), given in (await self._store.holders(guild.id)).items():
            if role_id == made.role_id and user_id in winners and given:
                holding.add(user_id)
            elif (held := guild.get_role(role_id)) is None:
                await self._store.drop(guild.id, user_id, role_id)
            elif not roles.why_bot_cannot_give(held):
                await self._take(guild.id, user_id, role_id)

        can_give = model and not roles.why_bot_cannot_give(model) and not self._is_paused(guild.id)
        if model and can_give and (newcomers := await _still_members(guild, winners - holding)):
            if (await self._store.made_role(guild.id)).role_id:
                await self._delete(guild, made.role_id)
            await self._crown(model, season, holding | newcomers)

    async def _crown(self, model: discord.Role, season: str, winners: set[int]) -> None:
        """Make a role and give it. Each step is noted first, so that a crash leaves no stray."""
        guild_id, http = model.guild.id, self._services.bot.http
        self._made_lately[guild_id] = self._made_lately.get(guild_id, 0) + 1
        await self._store.note_role(guild_id, MadeRole(unsure_since=now()))
        role = await roles.make_copy(model, season)
        await self._store.note_role(guild_id, MadeRole(role.id, model.id, season))
        await roles.rank_beside(role, model)
        for user_id in winners:
            if await self._store.note(guild_id, user_id, role.id, given=False):
                with suppress(discord.NotFound):  # They have left the server.
                    await http.add_role(guild_id, user_id, role.id, reason="Won the season")
                    await self._store.note(guild_id, user_id, role.id, given=True)

    async def _take(self, guild_id: int, user_id: int, role_id: int) -> None:
        with suppress(discord.NotFound):
            http = self._services.bot.http
            await http.remove_role(guild_id, user_id, role_id, reason="No longer champion")
        await self._store.drop(guild_id, user_id, role_id)

    async def _delete(self, guild: discord.Guild, role_id: int) -> None:
        with suppress(discord.NotFound):
            await self._services.bot.http.delete_role(guild.id, role_id, reason="Champions changed")
        await self._store.drop_role(guild.id, role_id)

    async def _delete_unrecorded(self, guild: discord.Guild, known_id: int, since: Time) -> None:
        """Delete the roles that the bot made in a time of which the database has no record."""
        for role in guild.roles:
            recent = role.created_at.timestamp() >= since - CLOCK_SKEW
            if recent and role.id != known_id and roles.looks_like_a_copy(role):
                await self._delete(guild, role.id)
        await self._store.note_sure(guild.id)


async def _still_members(guild: discord.Guild, user_ids: set[int]) -> set[int]:
    found = set()
    for user_id in user_ids:
        with suppress(discord.NotFound):
            found.add((await guild.fetch_member(user_id)).id)
    return found
