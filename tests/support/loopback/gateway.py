"""Discord's gateway: shards, intents, sequence numbers, resuming and starting afresh."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress

import discord
import orjson
from aiohttp import web
from simcord.intents import required_intent

DISPATCH, HEARTBEAT, IDENTIFY, RESUME = 0, 1, 2, 6
RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 7, 9, 10, 11
DISALLOWED_INTENTS = 4014
HEARTBEAT_MS = 41_250
ACK_SECONDS = 0.5
"""discord.py's heartbeat thread notes the time after it has sent. An instant answer can beat it to
that, and is then timed from the heartbeat before, and logged as "41.3s behind"."""
REPLAYABLE_EVENTS = 5_000


def encode(op, data=None, **fields):
    return orjson.dumps({"op": op, "d": data, **fields}).decode()


class Session:
    """One shard's stream of events. It outlives its socket, so that it can be resumed."""

    def __init__(self, identify):
        self.id = secrets.token_hex(8)
        self.shard_id, self.shard_count = identify.get("shard", (0, 1))
        self.intents = discord.Intents._from_value(identify["intents"])
        self.started = time.perf_counter()
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE_EVENTS)
        self.outbox = None

    def serves(self, guild_id):
        """Whether a server's events come to this shard. Direct messages go to shard 0."""
        return (int(guild_id or 0) >> 22) % self.shard_count == self.shard_id

    def dispatch(self, event, data):
        self.sequence += 1
        frame = encode(DISPATCH, data, t=event, s=self.sequence)
        self.sent.append((self.sequence, frame))
        self.outbox.put_nowait(frame)

    def command(self, op, data=None):
        self.outbox.put_nowait(encode(op, data))


class Gateway:
    """`greeting()` gives the bot's user, its application's id and its servers, as payloads."""

    def __init__(self, greeting):
        self.greeting = greeting
        self.url = None
        self.grants_message_content = True
        self.copies = 1  # of each event
        self.sessions = {}  # by shard
        self.identifies = self.resumes = 0
        self.identifies_left = 1000
        self.interactions = {}  # by token: when each was made

    def emit(self, event, data):
        """Deliver an event, or keep it for a resume. With no session it is lost, as on Discord."""
        if event == "INTERACTION_CREATE":
            self.interactions[data["token"]] = time.perf_counter()
        needed = required_intent(event, data)
        guild_id = data["id"] if event in ("GUILD_CREATE", "GUILD_DELETE") else data.get("guild_id")
        for session in self.sessions.values():
            if not session.serves(guild_id) or (needed and not getattr(session.intents, needed)):
                continue
            if event == "MESSAGE_CREATE" and not session.intents.message_content:
                data = {**data, "content": ""}
            for _ in range(self.copies):
                session.dispatch(event, data)

    def ask_to_resume(self):
        """Have each shard reconnect. Events from now on reach it only by its resuming."""
        for session in self.sessions.values():
            session.command(RECONNECT)
            session.outbox = asyncio.Queue()

    def invalidate(self):
        """End each session. Events are lost until the bot has identified again."""
        for session in self.sessions.values():
            session.command(INVALID_SESSION, False)
        self.sessions.clear()

    async def connect(self, request):
        socket, outbox = web.WebSocketResponse(timeout=1), asyncio.Queue()
        await socket.prepare(request)
        outbox.put_nowait(encode(HELLO, {"heartbeat_interval": HEARTBEAT_MS}))
        sending = asyncio.create_task(forward(outbox, socket))
        try:
            async for frame in socket:
                if frame.type != web.WSMsgType.TEXT:
                    break
                await self.receive(frame.json(), socket, outbox)
        finally:
            sending.cancel()
        return socket

    async def receive(self, frame, socket, outbox):
        if frame["op"] == HEARTBEAT:
            loop = asyncio.get_running_loop()
            loop.call_later(ACK_SECONDS, outbox.put_nowait, encode(HEARTBEAT_ACK))
        elif frame["op"] == RESUME:
            self.resume(frame["d"], outbox)
        elif frame["op"] == IDENTIFY:
            session = Session(frame["d"])
            if session.intents.message_content and not self.grants_message_content:
                await socket.close(code=DISALLOWED_INTENTS)
            else:
                self.welcome(session, outbox)

    def welcome(self, session, outbox):
        self.identifies += 1
        self.identifies_left -= 1
        self.sessions[session.shard_id], session.outbox = session, outbox
        user, application_id, guilds = self.greeting()
        guilds = [guild for guild in guilds if session.serves(guild["id"])]
        ready = {
            "v": 10,
            "user": user,
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard_id, session.shard_count],
            "application": {"id": str(application_id), "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", {**guild, "unavailable": False})

    def resume(self, request, outbox):
        session = next((s for s in self.sessions.values() if s.id == request["session_id"]), None)
        if session is None:
            outbox.put_nowait(encode(INVALID_SESSION, False))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.sent:
            if sequence > request["seq"]:
                outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})


async def forward(outbox, socket):
    """Send each frame in order, until the bot hangs up or dies."""
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
