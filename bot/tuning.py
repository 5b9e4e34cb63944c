"""What a busy bot needs of Python and discord.py. `benchmarks.load` shows the effect."""

import gc
import sys
import time

from discord.ext import commands

SWEEP_EVERY_SECONDS = 60
THREAD_TURN_SECONDS = 0.001
"""The database's thread waits for a turn several times in each commit. Python's default is 5 ms."""


def tune(bot: commands.AutoShardedBot) -> None:
    """For a bot that has its process to itself."""
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    sweep_rate_limits_seldom(bot)
    spare_the_cache_from_collection(bot)


def sweep_rate_limits_seldom(bot: commands.AutoShardedBot) -> None:
    """discord.py looks through every channel's rate limit each time that it meets a new channel."""
    sweep, swept_at = bot.http._try_clear_expired_ratelimits, time.monotonic()

    def sweep_if_due() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at > SWEEP_EVERY_SECONDS:
            swept_at = time.monotonic()
            sweep()

    bot.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]


def spare_the_cache_from_collection(bot: commands.AutoShardedBot) -> None:
    """A full garbage collection walks every cached channel and role, so leave those out of it.

    A fresh session replaces a shard's cache. Only then is there old garbage worth the pause.
    """
    loaded: set[int] = set()

    async def on_shard_ready(shard_id: int) -> None:
        if shard_id in loaded:
            gc.unfreeze()
            gc.collect()
        loaded.add(shard_id)
        gc.freeze()

    gc.freeze()  # the modules
    bot.add_listener(on_shard_ready)
