"""`codebreaker run` on the loopback Discord, noting each time that its event loop is held up.

A timer asks to run every 5 ms. A longer gap goes to stalls.txt, with the time at which it ended.
"""

import asyncio
import time
from pathlib import Path

from tests.support.loopback import child

PERIOD, WORTH_NOTING = 0.005, 0.010


def watch(log, last):
    now = time.perf_counter()
    if now - last > WORTH_NOTING:
        print(now, now - last, file=log, flush=True)
    asyncio.get_running_loop().call_later(PERIOD, watch, log, now)


def main():
    import discord

    connect = discord.AutoShardedClient.connect

    async def connect_watched(client):
        watch(log, time.perf_counter())
        await connect(client)

    discord.AutoShardedClient.connect = connect_watched
    with Path("stalls.txt").open("w") as log:
        child.main()


if __name__ == "__main__":
    main()
