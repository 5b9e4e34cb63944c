"""Building a language's words at its first use, away from the event loop."""

import asyncio
import gc
import logging

from bot.runtime.worker_process import Bounds
from bot.runtime.workers import Worker
from bot.text import Refusal, Text
from bot.words import language, prepare

log = logging.getLogger(__name__)

BOUNDS = Bounds(cpu_seconds=300, megabytes=1000)
"""Wider than a member's job gets: the input is the bot's own, and each is built only once."""


class LanguageBuilder:
    """Builds one language at a time, each in a process that then ends and frees its memory."""

    def __init__(self) -> None:
        self._building = asyncio.Lock()

    async def make_ready(self, code: str) -> None:
        wanted = language(code)
        if wanted.ready:
            return
        async with self._building:
            if wanted.ready:
                return
            worker = Worker(warm_up=gc.disable, limit=1, bounds=BOUNDS)
            try:
                await worker.run(prepare, code)
            except OSError as error:
                log.error("Cannot cache word lists. Set CODEBREAKER_CACHE to a folder: %s", error)
                raise Refusal(
                    Text("The bot could not save this language's words. Tell whoever runs it.")
                ) from error
            finally:
                worker.close()
