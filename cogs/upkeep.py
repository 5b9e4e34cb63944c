"""Following changes in Discord: boards, channels and servers that go away, and access restored."""

import logging
from typing import Any

import discord
from discord.ext import commands

from bot.games.times import DAY, Time
from bot.play.cog import Cog, extension
from bot.play.games import unchanged
from bot.runtime.clock import now

log = logging.getLogger(__name__)


class Upkeep(Cog):
    """Keeps games in step with their servers, and deletes data whose time is up."""

    async def cog_load(self) -> None:
        self._started = False
        self._purging = False
        self._expiry_due = 0.0
        self._presence = self.services.presence
        await self.services.boards.load()
        self.services.scheduler.add(self._purge)
        self.services.scheduler.add(self._expire)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._started:
            self._started = True
            await self.services.boards.catch_up()
        present = [guild.id for guild in self.services.bot.guilds if self._presence.has(guild.id)]
        await self.stores.erasure.note_present(present)
        await self.stores.erasure.note_absent_except(present, now())
        self.services.scheduler.wake_by(now())

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        if self._started and await self.stores.erasure.note_present([guild.id]):
            await self.services.boards.catch_up(guild.id)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Count a server that has only the commands as gone: it will give no word of leaving."""
        guild = interaction.guild
        by_member = interaction.is_user_integration() and not interaction.is_guild_integration()
        if guild and not by_member and not self._presence.has(guild.id):
            await self.on_guild_remove(guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.stores.erasure.note_left(guild.id, now())
        self.services.scheduler.wake_by(now())

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.on_channel_gone(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.on_channel_gone(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_channel_gone(self, guild_id: int, channel_id: int) -> None:
        async with self.games.turn(channel_id):
            for record in await self.games.live_in(channel_id):
                stopped = await self.games.move(record, lambda game, at: game.stop(at), draw=False)
                await self.stores.boards.note_posted(record.id, stopped.version, None, 0)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._replace_deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace_deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_access_changed(self, before: Any, after: Any) -> None:
        """Retry boards and check the champion role, since a permission may have changed."""
        access = ("overwrites", "permissions", "roles", "position")
        if any(getattr(before, what, None) != getattr(after, what, None) for what in access):
            self.services.boards.retries.now(after.guild.id)
            self.services.champions.check(after.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Retry a thread's boards, since it may have been unlocked."""
        self.services.boards.retries.now(event.thread_id)

    async def _replace_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for record in await self.games.live_in(channel_id):
            if record.message_id in message_ids:
                await self.games.move(record, unchanged, repost=True)

    async def _expire(self, time: Time) -> Time:
        """Once a day, delete the data outside servers that has had its time."""
        if time >= self._expiry_due:
            self._expiry_due = time + DAY
            await self.stores.expire(time)
        return self._expiry_due

    async def _purge(self, time: Time) -> Time | None:
        if self._purging:
            return None
        self._purging = True
        try:
            while purge := await self.stores.erasure.next_purge():
                guild_id, due = purge
                if due > time:
                    return due
                if self._presence.has(guild_id):  # Its return could not be stored then.
                    await self.stores.erasure.note_present([guild_id])
                    continue
                await self.stores.purge(guild_id)
                log.info("Deleted the data of server %d, which removed the bot", guild_id)
            return None
        finally:
            self._purging = False


setup = extension(Upkeep)
