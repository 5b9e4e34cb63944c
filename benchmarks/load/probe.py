"""`codebreaker run` on the loopback Discord, noting each time that its event loop is held up.

A timer asks to run every 5 ms. A longer gap goes to stalls.txt, with the time at which it ended.
"""

import asyncio
import gc
import time
from pathlib import Path

from tests.support.loopback import child

PERIOD, WORTH_NOTING = 0.005, 0.010


def watch(log, last):
    now = time.perf_counter()
    if now - last > WORTH_NOTING:
        print(now, now - last, file=log, flush=True)
    asyncio.get_running_loop().call_later(PERIOD, watch, log, now)


def time_collections(log):
    """Notes when each full garbage collection ended, and the CPU time that it took."""
    began = []

    def note(phase, info):
        if phase == "start":
            began[:] = [time.thread_time()]
        elif info["generation"] == 2:
            print(time.perf_counter(), time.thread_time() - began[0], file=log, flush=True)

    gc.callbacks.append(note)


def main():
    import discord

    connect = discord.AutoShardedClient.connect

    async def connect_watched(client):
        watch(log, time.perf_counter())
        await connect(client)

    discord.AutoShardedClient.connect = connect_watched
    with Path("stalls.txt").open("w") as log, Path("collections.txt").open("w") as collections:
        time_collections(collections)
        child.main()


if __name__ == "__main__":
    main()
