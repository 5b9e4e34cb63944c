"""simcord's servers, members and messages behind the loopback socket, with faults to inject."""

import asyncio
import fnmatch
import io
import math
import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import discord
import simcord
from aiohttp import web
from simcord._clock import Clock
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support.loopback import openapi
from tests.support.loopback.transport import Transport, reply

INVALID_BODY, NOT_IMPLEMENTED = 50035, 501


class RealClock(Clock):
    def now(self):
        return datetime.now(UTC)


class Stage(simcord.Env):
    """simcord's actors with no bot in this process: an action returns as soon as it is sent."""

    def __init__(self):
        super().__init__(discord.Client(intents=discord.Intents(guilds=True)))
        self.backend.clock = RealClock()

    def _begin_operation(self, label):
        """Actions may overlap."""

    async def _settle_internal(self, **_):
        """There is nothing here to wait for."""


@dataclass
class Fault:
    """Trouble for the next `times` requests that match a pattern like `POST /channels/*`."""

    pattern: str
    status: int | None = None
    code: int = 0
    times: float = math.inf
    delay: float = 0
    too_late: bool = False  # Discord does what was asked, and only then reports the error
    retry_after: float = 0.2
    from_proxy: bool = False  # a page of HTML from in front of Discord, as a banned address gets
    hits: int = 0


class LoopbackDiscord(Transport):
    """Members act through `env`, as in any simcord test. `calls` holds what the bot asked."""

    def __init__(self):
        super().__init__()
        self.env = Stage()
        self.backend = self.env.backend
        self.backend.subscribers.append(self.gateway.emit)
        self.calls, self.faults, self.rejected = [], [], []
        self.sent_by_nonce = {}
        self.completed = set()  # the tokens of the interactions whose first answer was edited
        self.watchers = []  # each is given (channel, member answered or None, message or form)
        self.latency = 0  # seconds between doing what was asked and saying so

    def greeting(self):
        backend = self.backend
        guilds = [serializers.guild_create_payload(backend, g) for g in backend.guilds.values()]
        user = serializers.user_payload(backend.bot_user)
        for guild in guilds:  # without the privileged intents, a bot is told of no other member
            guild["members"] = [m for m in guild["members"] if m["user"]["id"] == user["id"]]
        return user, backend.application_id, guilds

    def inject(self, pattern, status=None, **details):
        self.faults.append(Fault(pattern, status, **details))
        return self.faults[-1]

    def calls_like(self, pattern):
        return [call for call in self.calls if matches(call, pattern)]

    def invalid_requests(self):
        """Each request that simcord, or Discord's OpenAPI description, finds malformed."""
        described = self.calls if openapi.DESCRIPTION.exists() else []
        objections = (openapi.objection(c.method, c.path, c.body) for c in described if c.body)
        return self.rejected + [objection for objection in objections if objection]

    async def answer(self, call):
        self.calls.append(call)
        response = await self.perform_or_fail(call)
        await asyncio.sleep(self.latency)
        return response

    async def perform_or_fail(self, call):
        fault = next(
            (f for f in self.faults if f.hits < f.times and matches(call, f.pattern)), None
        )
        if fault is None:
            return self.perform(call)
        fault.hits += 1
        await asyncio.sleep(fault.delay)
        if fault.status is None:
            return self.perform(call)
        if fault.too_late:
            self.perform(call)
        if fault.from_proxy:
            headers = {"Retry-After": str(fault.retry_after)}
            return web.Response(status=fault.status, text="<html>\n</html>", headers=headers)
        error = {"code": fault.code, "message": "Injected", "retry_after": fault.retry_after}
        return reply(error, fault.status)

    def perform(self, call):
        try:
            if matches(call, "GET /channels/*/messages"):
                return reply(self.history(call))
            if matches(call, "PATCH /webhooks/*/@original"):
                answer = self.dispatch(call)
                self.completed.add(call.path.split("/")[3])
                return reply(answer)
            if isinstance(call.body, dict) and call.body.get("enforce_nonce"):
                return reply(self.send_once(call))
            return reply(self.dispatch(call))
        except BackendError as error:
            if error.code == INVALID_BODY or error.status == NOT_IMPLEMENTED:
                self.rejected.append(f"{call.method} {call.path}: {error}")
            return reply(error.to_json(), error.status)

    def dispatch(self, call, **query):
        if matches(call, "PUT /applications/*/commands"):  # Discord ignores what is read-only.
            ignored = ("id", "application_id", "version")
            body = [{k: v for k, v in each.items() if k not in ignored} for each in call.body]
            call = replace(call, body=body)
        params = call.query | query
        files = [discord.File(io.BytesIO(content), name) for name, content in call.files]
        answer = router.dispatch(
            self.backend, call.method, call.path, json=call.body, params=params, files=files
        )
        if call.body and self.watchers:
            self.tell_watchers(call, answer)
        return answer

    def tell_watchers(self, call, answer):
        """Pass on the message that a request posted or edited, or the form that it opened."""
        root, *rest = call.path.split("/")[1:]
        if root in ("interactions", "webhooks"):
            asked = self.backend.interaction_by_token(rest[1])
            place = asked.channel_id, asked.user_id
        elif root == "channels":
            place = int(rest[0]), None
        else:
            return
        if root == "interactions":
            answer = answer.get("resource", {}).get("message") or call.body.get("data")
        for watcher in self.watchers if answer else ():
            watcher(*place, answer)

    def history(self, call):
        """Unlike simcord, Discord gives the oldest messages after an id, and gives no members."""
        if "after" in call.query:
            messages = self.dispatch(call, limit=10**6)[-int(call.query.get("limit", 50)) :]
        else:
            messages = self.dispatch(call)
        return [{k: v for k, v in message.items() if k != "member"} for message in messages]

    def send_once(self, call):
        """A message sent again with the same nonce is not posted again."""
        nonce = str(call.body["nonce"])
        if nonce not in self.sent_by_nonce:
            self.sent_by_nonce[nonce] = self.dispatch(call)
        return self.sent_by_nonce[nonce]


def matches(call, pattern):
    return fnmatch.fnmatchcase(f"{call.method} {call.path}", pattern)


async def until(check, seconds=30):
    """Wait for `check()` to give something true, and return that."""
    deadline = time.perf_counter() + seconds
    while not (result := check()):
        if time.perf_counter() > deadline:
            raise TimeoutError(f"still false after {seconds} s: {check}")
        await asyncio.sleep(0.01)
    return result
