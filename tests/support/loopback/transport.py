"""Discord's HTTP side: the listening socket, logging in, and reading a request's body."""

import re
import time
from dataclasses import dataclass, field

import discord
import orjson
from aiohttp import web

from bot.app import PERMISSIONS
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.limits import Limits

HOST = "127.0.0.1"
TOKEN = "loopback.only.token"
EPHEMERAL = discord.MessageFlags(ephemeral=True).value
FILENAME = re.compile(rb'filename="([^"]+)"')


@dataclass
class Call:
    """One request from the bot."""

    method: str
    path: str
    query: dict
    body: object
    files: list  # of (name, content)
    time: float = field(default_factory=time.perf_counter)


def reply(data, status=200, **headers):
    """discord.py wants exactly this content type, and takes a 429 without `Via` for a ban."""
    if data is None:
        return web.Response(status=204)
    headers |= {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=orjson.dumps(data), status=status, headers=headers)


def form_parts(data, boundary):
    """Each part's headers and content. aiohttp's reader is too slow for the load benchmark."""
    parts = data.split(f"--{boundary}".encode())[1:-1]
    return [part.removesuffix(b"\r\n").split(b"\r\n\r\n", 1) for part in parts]


async def read(request):
    """A request with a JSON body, or with one in a form beside its uploads."""
    data, files = await request.read(), []
    if boundary := request.headers.get("Content-Type", "").partition("boundary=")[2]:
        (_, data), *uploads = form_parts(data, boundary)  # discord.py puts the JSON first
        files = [(FILENAME.search(headers)[1].decode(), content) for headers, content in uploads]
    body = orjson.loads(data) if data else None
    return Call(request.method, "/" + request.match_info["path"], dict(request.query), body, files)


class Transport:
    """Serves while it is entered. A subclass supplies `greeting()` and `answer(call)`."""

    def __init__(self):
        self.gateway = Gateway(self.greeting)
        self.recommended_shards = 1
        self.limits = Limits(self.gateway.interactions)
        self.portal = {}  # changes to the application's settings

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/gateway", self.gateway.connect)
        app.router.add_route("*", "/api/v10/{path:.*}", self.handle)
        self.runner = web.AppRunner(app, shutdown_timeout=0.5, access_log=None)
        await self.runner.setup()
        await web.TCPSite(self.runner, HOST, 0).start()
        self.port = self.runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self.runner.cleanup()

    async def handle(self, request):
        try:
            call = await read(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        needs_token = not call.path.startswith(("/interactions/", "/webhooks/"))
        if needs_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        status, error, headers = self.limits.judge(call)
        response = reply(error, status) if error else await self.route(call)
        response.headers.update(headers)
        return response

    async def route(self, call):
        if call.path == "/gateway/bot":
            return reply(self.connection_advice())
        if call.path == "/oauth2/applications/@me":
            return reply(self.application())
        return await self.answer(call)

    def connection_advice(self):
        limit = {"total": 1000, "remaining": self.gateway.identifies_left, "reset_after": 3_000_000}
        return {
            "url": self.gateway.url,
            "shards": self.recommended_shards,
            "session_start_limit": {**limit, "max_concurrency": 1},
        }

    def application(self):
        user, application_id, _ = self.greeting()
        install = {"scopes": ["applications.commands", "bot"], "permissions": PERMISSIONS.value}
        granted = self.gateway.grants_message_content
        return {
            "id": str(application_id),
            "name": user["username"],
            "icon": None,
            "description": "",
            "bot_public": True,
            "bot_require_code_grant": False,
            "verify_key": "",
            "owner": user,
            "flags": discord.ApplicationFlags(gateway_message_content_limited=granted).value,
            "integration_types_config": {"0": {"oauth2_install_params": install}},
        } | self.portal
