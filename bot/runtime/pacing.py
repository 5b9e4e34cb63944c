"""Keeping under Discord's global limit of 50 requests a second, with the most urgent first.

discord.py waits for a channel's own limit and then sends, which is where `Pacer` comes in. So a
request that a busy channel holds back has taken nobody else's turn.
"""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from contextvars import ContextVar
from enum import IntEnum

import aiohttp
import discord
from aiolimiter import AsyncLimiter

RATE, BURST = 42, 3
"""Requests a second, and at once. The rest of the 50 is for those that the network bunches up."""
EXEMPT = ("interactions", "webhooks")
TOO_MANY_EDITS = 30046


class Priority(IntEnum):
    ANSWER = 0
    """A member is waiting for this very request, as for the reaction to a typed guess."""
    BOARD = 1
    BACKGROUND = 2


priority = ContextVar("priority", default=Priority.ANSWER)
"""Of the present task's requests."""


@contextmanager
def background() -> Iterator[None]:
    """For work that nobody is waiting for, and the tasks that it starts."""
    token = priority.set(Priority.BACKGROUND)
    try:
        yield
    finally:
        priority.reset(token)


class Pacer(aiohttp.TraceConfig):
    """Given to discord.py as `http_trace`, it sees every request, retries included."""

    def __init__(self) -> None:
        super().__init__()
        self._limiter = AsyncLimiter(BURST, BURST / RATE)
        self._gates = [asyncio.Lock() for _ in Priority]
        self.on_request_start.append(self._before)
        self.on_request_end.append(self._after)

    async def take_turn(self) -> None:
        """Queue at each priority up to the highest. A gate lets one request into the next queue."""
        async with AsyncExitStack() as held:
            for gate in self._gates[priority.get() :: -1]:
                await held.enter_async_context(gate)
            await self._limiter.acquire()

    async def _before(
        self, _session: object, _context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        match request.url.parts:
            case ("/", "api", _, root, *_) if root not in EXEMPT:
                await self.take_turn()

    async def _after(
        self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        """Too many edits to an old message is a 429, which discord.py would sleep on and retry."""
        response = request.response
        if response.status == 429 and response.content_type == "application/json":
            error = await response.json()
            if error.get("code") == TOO_MANY_EDITS:
                raise discord.HTTPException(response, error)
