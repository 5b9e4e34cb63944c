"""Building a language's words at its first use, away from the event loop."""

import asyncio
import gc
import logging

from bot.runtime.workers import Worker
from bot.text import Refusal
from bot.words import language, prepare

log = logging.getLogger(__name__)


class LanguageBuilder:
    """It builds one language at a time, each in a process that then ends and frees its memory."""

    def __init__(self) -> None:
        self._building = asyncio.Lock()

    async def make_ready(self, code: str) -> None:
        wanted = language(code)
        if wanted.ready:
            return
        async with self._building:
            if wanted.ready:
                return
            worker = Worker(warm_up=gc.disable, limit=1, niceness=5)
            try:
                await worker.run(prepare, code)
            except OSError as error:
                log.error("Cannot cache word lists. Set CODEBREAKER_CACHE to a folder: %s", error)
                raise Refusal(
                    f"The bot could not save its {wanted.name} words. Tell whoever runs it."
                ) from error
            finally:
                worker.close()
