"""What happens with no member asking: deadlines, and channels, boards and servers going away."""

import asyncio
import logging
from typing import Any

import discord
from discord.ext import commands

from bot.games.base import DAY, Time, stop_if_live
from bot.games.catalog import KINDS
from cogs.core.cog import Cog
from cogs.core.errors import explain
from cogs.core.game_cog import channel_slot
from cogs.core.services import now
from db.records import Record

log = logging.getLogger(__name__)

AT_ONCE = 16
"""Deadlines served at one time, so that a backlog leaves the database free for members."""

SHORTEST_NAP = 120
LONGEST_NAP = 5 * DAY
NAPS_TO_A_DEADLINE = 10
"""After a crash, downtime counts from the last sign of life, so it is overstated by up to one nap.
Napping for a share of the time to the next deadline keeps that small beside what it is added to."""


class Upkeep(Cog):
    async def cog_load(self) -> None:
        self._serving: set[int] = set()
        self._places = asyncio.Semaphore(AT_ONCE)
        self._checkpoint_at = now()
        self._started = False
        self._purging = False
        await self.table.boards.load()
        for job in (self._serve_deadlines, self._show_life, self._purge):
            self.services.scheduler.add(job)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        try:
            await self._note_servers()  # Before a purge can run: the bot may have been re-added.
        finally:
            if not self._started:
                self._started = True
                self.table.boards.draw_owed()
                self.services.scheduler.start()
                for game_id, channel_id in await self.stores.games.showing_deadlines():
                    self.services.tasks.spawn(self._show_time_given_back(game_id, channel_id))

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        if self._started:  # Until then, `on_ready` notes them all in one write.
            await self.stores.erasure.note_present([guild.id])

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
        async with self.table.turn(channel_id):
            for record in await self._live_in(channel_id):
                stopped = await self.table.move(record, stop_if_live)
                await self.stores.boards.note_posted(record.id, stopped.version, None, "")

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._replace_deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace_deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    @commands.Cog.listener("on_thread_update")
    async def on_access_changed(self, before: Any, after: Any) -> None:
        """A permission may have been restored, or a thread unlocked."""
        access = ("overwrites", "permissions", "roles", "locked")
        if any(getattr(before, what, None) != getattr(after, what, None) for what in access):
            self.table.boards.retry_now(after.guild.id)

    async def _live_in(self, channel_id: int) -> list[Record[Any]]:
        slots = {channel_slot(kind, channel_id) for kind in KINDS} & self.stores.games.live.keys()
        return [record for slot in slots if (record := await self.table.read(slot))]

    async def _replace_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for record in await self._live_in(channel_id):
            if record.message_id in message_ids:
                await self.stores.boards.ask_for_post(record.id)
                self.table.draw(record)

    async def _note_servers(self) -> None:
        present = [guild.id for guild in self.services.bot.guilds]
        await self.stores.erasure.note_present(present)
        await self.stores.erasure.note_absent_except(present, now())

    async def _serve_deadlines(self, time: Time) -> Time | None:
        for game_id, channel_id, deadline in await self.stores.games.due(time):
            if game_id not in self._serving:
                self._serving.add(game_id)
                self.services.tasks.spawn(self._serve(game_id, channel_id, deadline))
        return await self.stores.games.next_deadline(time)

    async def _serve(self, game_id: int, channel_id: int, deadline: Time) -> None:
        try:
            async with self._places, self.table.turn(channel_id):
                if not self.services.tasks.closing:
                    await self.table.find(game_id, max(now(), deadline))
        except Exception as error:
            explain(error)
            self.services.scheduler.retry_soon()
        finally:
            self._serving.discard(game_id)

    async def _show_time_given_back(self, game_id: int, channel_id: int) -> None:
        async with self._places, self.table.turn(channel_id):
            record = await self.table.find(game_id)
            if record and record.slot and self.stores.meta.downtime - record.downtime >= 1:
                self.table.draw(await self.table.move(record, lambda game, _: game))

    async def _show_life(self, time: Time) -> Time:
        if time >= self._checkpoint_at + SHORTEST_NAP:
            self._checkpoint_at = time
            await self.stores.checkpoint(time)
        deadline = await self.stores.games.next_deadline(time) or float("inf")
        return time + min(max((deadline - time) / NAPS_TO_A_DEADLINE, SHORTEST_NAP), LONGEST_NAP)

    async def _purge(self, time: Time) -> Time | None:
        if self._purging:
            return None
        self._purging = True
        try:
            while purge := await self.stores.erasure.next_purge():
                guild_id, due = purge
                if due > time:
                    return due
                await self.stores.purge(guild_id)
                log.info("Deleted the data of server %d, which removed the bot", guild_id)
            return None
        finally:
            self._purging = False
