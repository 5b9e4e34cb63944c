"""Every request gives its place under the global limit back, however it ends."""

import asyncio

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.runtime import pacing
from bot.runtime.discord_errors import AddressBanned, ErrorCode


async def answer(request):
    match request.match_info["ending"]:
        case "cut":
            request.transport.close()
        case "slow":
            await asyncio.sleep(5)
        case "old":
            error = {"code": ErrorCode.TOO_MANY_EDITS}
            return web.json_response(error, status=429, headers={"Via": "Discord"})
        case "banned":
            return web.Response(status=429, headers={"Retry-After": "60"})
    return web.Response()


@pytest.fixture
async def send(monkeypatch):
    """Sends a request through a pacer that has one place."""
    monkeypatch.setattr(pacing, "LIMIT", 1)
    app = web.Application()
    app.router.add_post("/api/v10/channels/{ending}", answer)
    async with (
        TestServer(app) as server,
        aiohttp.ClientSession(trace_configs=[pacing.Pacer()]) as session,
    ):

        async def send(ending, seconds=20):
            url = server.make_url(f"/api/v10/channels/{ending}")
            async with asyncio.timeout(seconds), session.post(url) as response:
                return response.status

        yield send


@pytest.mark.parametrize(
    ("ending", "error"),
    [("cut", aiohttp.ClientError), ("slow", TimeoutError), ("old", discord.HTTPException)],
)
async def test_a_request_that_fails_gives_one_place_back(send, ending, error):
    with pytest.raises(error):
        await send(ending, 0.2 if ending == "slow" else 20)
    assert await send("well") == 200
    with pytest.raises(TimeoutError):
        await send("well", 0.3)


async def test_a_request_that_a_ban_stops_takes_no_place(send):
    assert await send("banned") == 429
    for _ in range(3):
        with pytest.raises(AddressBanned):
            await send("well")
