"""Serving games' deadlines, and keeping the time for which the bot is down out of them."""

import asyncio

from discord.ext import commands

from bot.chat.errors import explain
from bot.games.times import Time
from bot.play.cog import Cog, extension
from bot.play.games import unchanged
from bot.runtime.clock import now
from bot.runtime.pacing import Priority, priority
from bot.runtime.scheduler import SHORTEST_SLEEP

AT_ONCE = 16
"""How many deadlines are served at one time, so that a backlog leaves the database free."""
SHORTEST_OUTAGE = 30
"""The fewest seconds that count as downtime. Discord asks for a brief reconnection now and then."""


class Timers(Cog):
    """Does what falls due in each game, and notes how long the bot has been away."""

    async def cog_load(self) -> None:
        self._serving: set[int] = set()
        self._at_once = asyncio.Semaphore(AT_ONCE)
        self._alive_at = self._started_at = now()
        self._lost_shards: set[int] = set()
        self._offline_since: Time | None = None
        self.services.scheduler.add(self._serve_deadlines)
        self.services.scheduler.add(self._show_life)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._start()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost_shards.add(shard_id)
        all_lost = len(self._lost_shards) == self.services.bot.shard_count
        if all_lost and self.services.scheduler.running:
            self._offline_since = now()
            self.services.scheduler.stop()

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._lost_shards.discard(shard_id)
        if self._offline_since is not None:
            outage, self._offline_since = now() - self._offline_since, None
            try:
                if outage >= SHORTEST_OUTAGE:
                    await self.stores.meta.add_downtime(outage, now())
            finally:
                await self._start()

    async def _start(self) -> None:
        if not self.services.tasks.closing:
            self._started_at = now()
            self.services.scheduler.start()
            for game_id, channel_id, live in await self.stores.games.holding_channels():
                if not live:  # Its board counts down to the end of a seat.
                    self.services.tasks.spawn(self._show_time_given_back(game_id, channel_id))

    async def _serve_deadlines(self, time: Time) -> None:
        for game_id, channel_id, deadline in await self.stores.games.due(time):
            if game_id not in self._serving:
                self._serving.add(game_id)
                self.services.tasks.spawn(self._serve(game_id, channel_id, deadline))
        self.services.scheduler.wake_for(await self.stores.games.next_deadline(time))

    async def _serve(self, game_id: int, channel_id: int, deadline: Time) -> None:
        if deadline < self._started_at:  # It fell due while the bot was away.
            priority.set(Priority.BACKGROUND)
        try:
            async with self._at_once, self.games.turn(channel_id):
                if not self.services.tasks.closing:
                    await self.games.find(game_id, max(now(), deadline))
        except Exception as error:
            explain(error)
            self.services.scheduler.retry_soon()
        finally:
            self._serving.discard(game_id)

    async def _show_time_given_back(self, game_id: int, channel_id: int) -> None:
        priority.set(Priority.BACKGROUND)
        async with self._at_once, self.games.turn(channel_id):
            record = await self.games.find(game_id)
            if record and record.place and self.stores.meta.downtime - record.downtime >= 1:
                await self.games.move(record, unchanged)

    async def _show_life(self, time: Time) -> None:
        if time >= self._alive_at + SHORTEST_SLEEP:
            self._alive_at = time
            await self.stores.meta.note_alive(time)


setup = extension(Timers)
