"""What a busy bot needs of Python and discord.py. `benchmarks.load` shows the effect."""

import asyncio
import gc
import sys

from discord.ext import commands
from discord.http import Ratelimit

SWEEP_EVERY_SECONDS = 5
THREAD_TURN_SECONDS = 0.001
"""The database's thread waits for a turn several times in each commit. Python's default is 5 ms."""
NEVER = 2**30


def tune(bot: commands.AutoShardedBot) -> None:
    """For a bot that has its process to itself."""
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    keep_few_rate_limits(bot)
    spare_the_cache_from_collection(bot)


def keep_few_rate_limits(bot: commands.AutoShardedBot) -> None:
    """Drop a channel's rate limit soon after it has run out.

    discord.py keeps each for five minutes, and looks through them all whenever it meets a new
    channel. So does every full garbage collection.
    """
    limits, clock = bot.http._buckets, asyncio.get_running_loop().time
    swept_at = clock()

    def sweep_if_due() -> None:
        nonlocal swept_at
        if clock() - swept_at > SWEEP_EVERY_SECONDS:
            for key in [key for key, limit in limits.items() if is_spent(limit, swept_at)]:
                del limits[key]
            swept_at = clock()

    bot.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]


def is_spent(limit: Ratelimit, since: float) -> bool:
    """Whether a rate limit holds nothing back, and has not been used since a time."""
    idle = limit._last_request < since and not limit.outgoing and not limit._pending_requests
    return idle and (limit.expires is None or limit.is_expired())


def spare_the_cache_from_collection(bot: commands.AutoShardedBot) -> None:
    """A full garbage collection walks every cached channel and role, so leave those out of it.

    None runs while the servers first load. A fresh session replaces a shard's cache, and only then
    is there old garbage worth the pause.
    """
    loaded: set[int] = set()
    young, middle, old = gc.get_threshold()

    async def on_shard_ready(shard_id: int) -> None:
        if shard_id in loaded:
            gc.unfreeze()
            gc.collect()
        loaded.add(shard_id)
        gc.freeze()
        if len(loaded) == bot.shard_count:
            gc.set_threshold(young, middle, old)

    gc.freeze()  # the modules
    gc.set_threshold(young, middle, NEVER)
    bot.add_listener(on_shard_ready)
