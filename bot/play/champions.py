"""Keeping a server's champion role with the winners of its last season."""

from contextlib import suppress
from typing import TYPE_CHECKING

import discord

from bot.chat.roles import why_bot_cannot_give, why_unfit
from bot.games.base import Time
from bot.runtime.chores import Chore
from bot.runtime.discord_errors import best_effort, is_rejection

if TYPE_CHECKING:
    from bot.play.services import Services


class Champions:
    """A server is looked at each midnight, and when `chore.soon` is told that it has changed."""

    def __init__(self, services: "Services") -> None:
        self._services = services
        self._store = services.stores.champions
        self.chore = Chore("pass on the role", self._pass_on, services.scheduler, services.tasks)

    async def forget(self, member_id: int) -> None:
        """Once their results are gone, take the role, and then the record that it was given."""
        for guild_id in await self._store.servers_of(member_id):
            async with self.chore.turn(guild_id):
                for user_id, role_id in await self._store.holders(guild_id):
                    if user_id == member_id:
                        with best_effort("take the champion role"):
                            await self._take(guild_id, user_id, role_id)
                        await self._store.drop(guild_id, user_id, role_id)
            self.chore.soon(guild_id)

    async def _pass_on(self, guild_id: int, time: Time) -> Time | None:
        services = self._services
        guild = services.bot.get_guild(guild_id)
        if not (guild and services.presence.has(guild_id)) or guild.unavailable:
            return None
        role = guild.get_role((await services.server_config(guild_id)).champion_role)
        holders, calendar = await self._store.holders(guild_id), services.calendars.of(guild_id)
        due = set()
        if role and not why_unfit(role):
            season = calendar.season(time).previous.key
            due = {
                (each, role.id) for each in await services.stores.seasons.winners(guild_id, season)
            }
        for user_id, role_id in holders.keys() - due:
            if (old := guild.get_role(role_id)) is None:
                await self._store.drop(guild_id, user_id, role_id)
            elif not why_bot_cannot_give(old):
                await self._take(guild_id, user_id, role_id)
        if role and not why_bot_cannot_give(role):
            for user_id, _ in (each for each in due if not holders.get(each)):
                with suppress(discord.NotFound):  # They have left the server.
                    await self._give(role, user_id, begun=(user_id, role.id) in holders)
        return calendar.today(time).ends_at if role or holders else None

    async def _give(self, role: discord.Role, user_id: int, *, begun: bool) -> None:
        """Noted first, so that a crash cannot leave a role that the bot would never take back."""
        key = (role.guild.id, user_id, role.id)
        member = await role.guild.fetch_member(user_id)
        if role in member.roles and not begun:
            return  # Somebody else gave it, so it is theirs to take.
        if not await self._store.note(*key, given=False):
            return
        try:
            await member.add_roles(role, reason="Won the season")
        except discord.HTTPException as error:
            if is_rejection(error) and role not in member.roles:
                await self._store.drop(*key)
            raise
        await self._store.note(*key, given=True)

    async def _take(self, guild_id: int, user_id: int, role_id: int) -> None:
        with suppress(discord.NotFound):
            http = self._services.bot.http
            await http.remove_role(guild_id, user_id, role_id, reason="No longer champion")
        await self._store.drop(guild_id, user_id, role_id)
