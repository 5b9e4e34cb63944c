"""A Discord lean enough to share two cores with the bot: it checks nothing and agrees to all.

Servers and interactions have simcord's payloads. Of each channel it remembers only the board.
"""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

from simcord.backend import serializers
from simcord.interactions import base_payload

from benchmarks.load.data import SERVERS
from tests.support.loopback.transport import Transport, reply
from tests.support.loopback.world import Stage

CHANNELS, ROLES = 20, 10
"""In each server, to fill discord.py's cache as real servers would."""
COMMAND, COMPONENT = 2, 3
MESSAGE, UPDATE = 4, 7
EPHEMERAL = 1 << 6


@dataclass
class Channel:
    server: int
    id: int
    board_id: int = 0
    board: list = field(default_factory=list)


class LeanDiscord(Transport):
    def __init__(self):
        super().__init__()
        self.recommended_shards = 3  # Discord recommends one for each thousand servers
        self.backend = backend = Stage().backend
        self.user = serializers.user_payload(backend.bot_user)
        self.channels = {}
        self.places = [self.add_server(server) for server in SERVERS]
        self.servers = [
            serializers.guild_create_payload(backend, g) for g in backend.guilds.values()
        ]
        backend.transcript.clear()
        self.awaited = {}  # by token
        self.forget()

    def forget(self):
        """Start a new measurement."""
        self.requests = Counter()
        self.last_request = time.perf_counter()
        self.asked = {}  # by an interaction's token: when, its channel, and what it was
        self.waits = []  # what it was, and the seconds to its acknowledgement

    def add_server(self, server):
        """Returns the three text channels and the thread that games are played in."""
        backend = self.backend
        backend.create_guild("Server", id=server)
        for number in range(ROLES - 2):
            backend.create_role(server, f"role-{number}")
        made = [backend.create_channel(server, f"channel-{n}") for n in range(CHANNELS)]
        thread = backend.create_thread(made[0].id, "thread", backend.bot_user.id)
        thread.last_message_id = backend.snowflake()  # so the bot must read it back as it starts
        places = [Channel(server, each.id, backend.snowflake()) for each in (*made[:3], thread)]
        self.channels |= {place.id: place for place in places}
        return places

    def greeting(self):
        return self.user, self.backend.application_id, self.servers

    def message(self, channel, message_id, body, author=None):
        return {
            "id": str(message_id),
            "channel_id": str(channel.id),
            "guild_id": str(channel.server),
            "author": author or self.user,
            "content": body.get("content") or "",
            "components": body.get("components") or [],
            "flags": body.get("flags") or 0,
            "type": 0,
            "edited_timestamp": None,
            **{key: [] for key in ("attachments", "embeds", "mentions", "mention_roles")},
            **dict.fromkeys(("pinned", "tts", "mention_everyone"), False),
        }

    def person(self, player):
        return self.user | {"id": str(player.id), "username": player.name, "bot": False}

    def interact(self, label, channel, player, kind, data, **extra):
        """Deliver an interaction, start the clock on it, and return its token."""
        owner = self.backend.guilds[channel.server].owner_id
        _, payload = base_payload(
            self.backend,
            type=kind,
            channel_id=channel.id,
            guild_id=channel.server,
            user_id=owner,
            data=data,
        )
        payload["member"]["user"] = self.person(player)
        self.asked[payload["token"]] = (time.perf_counter(), channel, label)
        self.gateway.emit("INTERACTION_CREATE", payload | extra)
        return payload["token"]

    def command(self, channel, player, name, **values):
        kinds = {str: 3, int: 4}
        options = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in values.items()]
        root, _, sub = name.partition(" ")
        options = [{"name": sub, "type": 1, "options": options}] if sub else options
        data = {"id": "1", "name": root, "type": 1, "options": options}
        return self.interact(f"/{name}", channel, player, COMMAND, data)

    async def ask(self, channel, player, name, **values):
        """Use a command, and wait for a page in answer, however long it is deferred."""
        answered = self.awaited[self.command(channel, player, name, **values)] = asyncio.Event()
        await answered.wait()

    def press(self, channel, player, custom_id):
        board = self.message(channel, channel.board_id, {"components": channel.board})
        data = {"custom_id": custom_id, "component_type": 2}
        self.interact(custom_id.partition(":")[0], channel, player, COMPONENT, data, message=board)

    def type(self, channel, player, text):
        author = self.person(player)
        message = self.message(channel, self.backend.snowflake(), {"content": text}, author)
        member = {"roles": [], "joined_at": self.backend.now_iso(), "flags": 0}
        self.gateway.emit("MESSAGE_CREATE", message | {"member": member})

    async def answer(self, call):
        self.last_request = call.time
        root, *rest = call.path.split("/")[1:]
        self.requests[f"{call.method} {root}"] += 1
        if root in ("interactions", "webhooks") and rest[1] in self.awaited:
            body = call.body.get("data", call.body)
            if body.get("components") or body.get("content"):
                self.awaited.pop(rest[1]).set()
        if root == "interactions":
            return reply(self.callback(call, *rest[:2]))
        if root == "webhooks":
            return reply(self.message(self.places[0][0], self.backend.snowflake(), call.body))
        if root == "users":
            return reply(self.user)
        if root == "applications" or call.method == "GET":
            return reply([])
        if call.method == "PUT":  # a reaction
            return reply(None)
        message_id = int(rest[2]) if call.method == "PATCH" else self.backend.snowflake()
        return reply(self.show(self.channels[int(rest[0])], message_id, call.body))

    def callback(self, call, interaction_id, token):
        asked_at, channel, label = self.asked.pop(token)
        self.waits.append((label, call.time - asked_at))
        kind, body = call.body["type"], call.body.get("data") or {}
        response = {"interaction": {"id": interaction_id, "type": COMMAND}}
        if kind in (MESSAGE, UPDATE):
            message_id = self.backend.snowflake() if kind == MESSAGE else channel.board_id
            response["interaction"]["response_message_id"] = str(message_id)
            response["resource"] = {"type": kind, "message": self.show(channel, message_id, body)}
        return response

    def show(self, channel, message_id, body):
        """A public message with controls is the channel's board from now on."""
        public = not (body.get("flags") or 0) & EPHEMERAL
        if public and controls(body.get("components") or []):
            channel.board_id, channel.board = message_id, body["components"]
        return self.message(channel, message_id, body)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def controls(components):
    """The ids of the buttons that can be pressed."""
    return [c["custom_id"] for c in walk(components) if "custom_id" in c and not c.get("disabled")]
