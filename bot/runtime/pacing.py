"""Keeping under Discord's global limit of 50 requests a second, with the most urgent first.

discord.py waits for a channel's own limit and then sends, which is where `Pacer` comes in. So a
request that a busy channel holds back has taken nobody else's turn.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from contextvars import ContextVar
from enum import IntEnum
from types import SimpleNamespace

import aiohttp
import discord
from aiolimiter import AsyncLimiter

from bot.runtime.discord_errors import AddressBanned, ErrorCode, seconds_asked

LIMIT = 50
"""The most requests that Discord takes in a second."""
RATE, BURST = 42, 3
"""Requests a second, and at once. Spaced so, an urgent one seldom finds the limit used up."""
EXEMPT = ("interactions", "webhooks")


class Priority(IntEnum):
    """How urgent a request or a worker's job is."""

    ANSWER = 0
    """A member is waiting for this very request, as for the reaction to a typed guess."""
    BOARD = 1
    BACKGROUND = 2


priority = ContextVar("priority", default=Priority.ANSWER)
"""The priority of the present task's requests and jobs."""


@contextmanager
def background() -> Iterator[None]:
    """Give the lowest priority to work that nobody is waiting for, and the tasks it starts."""
    token = priority.set(Priority.BACKGROUND)
    try:
        yield
    finally:
        priority.reset(token)


class Pacer(aiohttp.TraceConfig):
    """Spaces out requests. Given to discord.py as `http_trace`, it sees even the retries.

    Discord counts a request when it arrives, which may be at any time up to its answer. So each
    keeps one of the `LIMIT` places until a second after that, however the network bunches them.
    """

    def __init__(self) -> None:
        super().__init__()
        self._limiter = AsyncLimiter(BURST, BURST / RATE)
        self._places = asyncio.Semaphore(LIMIT)
        self._gates = [asyncio.Lock() for _ in Priority]
        self._banned_until = 0.0
        self.on_request_start.append(self._before)
        self.on_request_end.extend([self._give_up_place, self._after])
        self.on_request_exception.append(self._give_up_place)

    async def _take_turn(self) -> None:
        """Queue at each priority up to the highest. A gate lets one request into the next queue."""
        async with AsyncExitStack() as held:
            for gate in self._gates[priority.get() :: -1]:
                await held.enter_async_context(gate)
            await self._limiter.acquire()
            await self._places.acquire()

    async def _before(
        self, _session: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        context.has_place = False
        match request.url.parts:
            case ("/", "api", _, root, *_) if root not in EXEMPT:
                await self._take_turn()
                if (left := self._banned_until - time.monotonic()) > 0:
                    self._places.release()
                    raise AddressBanned(left)  # Each request during a ban could lengthen it.
                context.has_place = True

    async def _give_up_place(
        self, _session: object, context: SimpleNamespace, _end: object
    ) -> None:
        if context.has_place:
            context.has_place = False
            asyncio.get_running_loop().call_later(1, self._places.release)

    async def _after(
        self, _session: object, _context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        """Note a ban on this address, and fail an edit that an old message will not take.

        Both are a 429. A ban comes from the proxy in front of Discord, so it has no Via header.
        """
        response = request.response
        if response.status == 429 and "Via" not in response.headers:
            self._banned_until = time.monotonic() + seconds_asked(429, response.headers)
        elif response.status == 429 and response.content_type == "application/json":
            error = await response.json()
            if error.get("code") == ErrorCode.TOO_MANY_EDITS:
                raise discord.HTTPException(response, error)
