"""The bot as a real process: start it, signal it, read its log, and leave nothing running."""

import asyncio
import os
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.loopback.transport import TOKEN
from tests.support.loopback.world import until

CHECKOUT = Path(__file__).resolve().parents[3]
OPERATORS_VARIABLES = ("CODEBREAKER_", "DISCORD_TOKEN", "WORDS_FILE")


def environment(**variables):
    """This process's environment without any real bot's settings, plus `variables`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(OPERATORS_VARIABLES)}
    given = {name: str(value) for name, value in variables.items() if value is not None}
    return inherited | {"PYTHONPATH": str(CHECKOUT)} | given


class BotProcess:
    """One bot with its database in `folder`. It can be started any number of times."""

    def __init__(self, discord, folder, module="tests.support.loopback.child"):
        self.discord, self.folder, self.module = discord, folder, module
        self.database = folder / "bot.sqlite3"
        self.log_file = folder / "bot.log"
        self.process = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.running:
            await self.kill()

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    def launch(self, arguments, variables, output):
        defaults = {
            "LOOPBACK_PORT": self.discord.port,
            "DISCORD_TOKEN": TOKEN,
            "CODEBREAKER_DATABASE": self.database,
        }
        return asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self.module, *map(str, arguments)),
            cwd=self.folder,
            env=environment(**defaults | variables),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
            process_group=0,
        )

    async def spawn(self, **variables):
        """Start the process, without waiting for anything."""
        self.started = time.perf_counter()
        with self.log_file.open("ab") as log:
            self.process = await self.launch([], variables, log)

    async def command(self, *arguments, **variables):
        """Run another of the commands with the bot's settings, for its status and its output."""
        process = await self.launch(arguments, variables, asyncio.subprocess.PIPE)
        output, _ = await process.communicate()
        return process.returncode, output.decode()

    async def start(self, **variables):
        """Start the process, and wait until each shard has identified."""
        gateway = self.discord.gateway
        gateway.sessions.clear()
        await self.spawn(**variables)
        await until(
            lambda: len(gateway.sessions) >= self.discord.recommended_shards or not self.running, 60
        )
        assert self.running, self.log

    async def exit_status(self, seconds=30):
        return await asyncio.wait_for(self.process.wait(), seconds)

    def workers(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    @contextmanager
    def workers_paused(self):
        """Nothing is drawn or solved in the block, so the bot must defer its answers."""
        workers = self.workers()
        for worker in workers:
            worker.suspend()
        try:
            yield
        finally:
            for worker in workers:
                with suppress(psutil.NoSuchProcess):  # The bot may have taken it for starved.
                    worker.resume()

    async def kill(self):
        """SIGKILL the bot alone, and return the ids of any workers that then fail to exit."""
        workers = self.workers()
        self.process.kill()
        await self.exit_status()
        return await survivors(workers)


async def survivors(workers, seconds=10):
    """The ids of the workers that are still alive after a while. They are then killed."""
    with suppress(TimeoutError):
        await until(lambda: not any(map(alive, workers)), seconds)
    left = [worker for worker in workers if alive(worker)]
    for worker in left:
        worker.kill()
    return [worker.pid for worker in left]


def alive(worker):
    try:
        return worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
