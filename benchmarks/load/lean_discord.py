"""A Discord lean enough to share two cores with the bot: it enforces the limits, and no more.

Servers and interactions have simcord's payloads. Of each channel it remembers only the board.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from simcord.backend import serializers
from simcord.interactions import base_payload

from benchmarks.load.data import SERVERS
from bot.chat.replies import WORKING
from bot.games.players import Player
from cogs.solve.views import WARMING_UP
from tests.support.loopback.club import TAKEN, TAKEN_SIGNS
from tests.support.loopback.transport import EPHEMERAL, Transport, reply
from tests.support.loopback.world import Stage, until

CHANNELS, ROLES = 20, 10
"""In each server, to fill discord.py's cache as real servers would."""
COMMAND, COMPONENT, SUBMIT = 2, 3, 5
MESSAGE, THINKING, UPDATE, FORM = 4, 5, 7, 9
TEXT_FIELD, LABEL = 4, 18
TYPED = "typed"
COMPONENTS_V2 = 1 << 15
TWO_HOURS = 2 * 3600 * 1000 << 22
"""In a message's id."""


@dataclass
class Channel:
    server: int
    id: int
    board_id: int = 0
    board: list = field(default_factory=list)
    on_board: Callable[[], None] = lambda: None


@dataclass(slots=True)
class Action:
    """A member's command, press or typed word."""

    label: str
    channel: Channel
    player: Player
    at: float = field(default_factory=time.perf_counter)
    wait: float | None = None
    """Seconds to its acknowledgement, or to the reaction."""
    taken: bool | None = None
    warming: bool = False
    """Whether its latest answer only says that the solver is warming up."""
    message_id: int = 0
    """Of the board that was pressed, or of the answer."""
    private: bool = False
    """Whether only its member sees that message."""
    own_controls: list = field(default_factory=list)
    """The ids of a private answer's buttons, or of the form that was opened."""
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def heard(self):
        await self.answered.wait()
        return self

    def hear(self, body):
        components = body.get("components") or ()
        self.warming = any(str(WARMING_UP) in part.get("content", "") for part in walk(components))
        self.own_controls = controls(components) if self.private else []
        self.answered.set()
        if self.taken is None:
            self.taken = bool(components or TAKEN.search(body.get("content") or ""))


class LeanDiscord(Transport):
    def __init__(self):
        super().__init__()
        self.recommended_shards = 3  # Discord recommends one for each thousand servers
        self.backend = backend = Stage().backend
        self.user = serializers.user_payload(backend.bot_user)
        self.channels, self.race_channels = {}, []
        self.places = [self.add_server(server) for server in SERVERS]
        self.servers = [
            serializers.guild_create_payload(backend, g) for g in backend.guilds.values()
        ]
        backend.transcript.clear()
        self.actions = {}  # by an interaction's token, or a message's id
        self.requests = Counter()  # those that count against the global limit
        self.last_request = time.perf_counter()

    def add_server(self, server):
        """Returns the three text channels and the thread that games are played in."""
        backend = self.backend
        backend.create_guild("Server", id=server)
        for number in range(ROLES - 2):
            backend.create_role(server, f"role-{number}")
        made = [backend.create_channel(server, f"channel-{n}") for n in range(CHANNELS)]
        thread = backend.create_thread(made[0].id, "thread", backend.bot_user.id)
        thread.last_message_id = backend.snowflake()
        age = TWO_HOURS * (len(backend.guilds) % 2)  # half of the boards are old
        places = [Channel(server, c.id, backend.snowflake() - age) for c in (*made[:3], thread)]
        self.race_channels.append(Channel(server, made[3].id))
        self.channels |= {place.id: place for place in (*places, self.race_channels[-1])}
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
        names = dict.fromkeys(("username", "global_name"), player.name)
        return self.user | {"id": str(player.id), "bot": False, **names}

    def interact(self, label, channel, player, kind, data, **extra):
        """Deliver an interaction, start the clock on it, and return the action."""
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
        action = self.actions[payload["token"]] = Action(label, channel, player)
        self.gateway.emit("INTERACTION_CREATE", payload | extra)
        return action

    def command(self, channel, player, name, **values):
        kinds = {str: 3, int: 4}
        options = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in values.items()]
        root, _, sub = name.partition(" ")
        options = [{"name": sub, "type": 1, "options": options}] if sub else options
        data = {"id": "1", "name": root, "type": 1, "options": options}
        return self.interact(f"/{name}", channel, player, COMMAND, data)

    async def ask(self, channel, player, name, **values):
        """Use a command, and wait for a page in answer, however long it is deferred."""
        action = self.command(channel, player, name, **values)
        await until(lambda: action.taken is not None and not action.warming, 600)

    def press(self, channel, player, custom_id):
        board = self.message(channel, channel.board_id, {"components": channel.board})
        data = {"custom_id": custom_id, "component_type": 2}
        label = custom_id.partition(":")[0]
        action = self.interact(label, channel, player, COMPONENT, data, message=board)
        action.message_id = channel.board_id
        return action

    def press_own(self, answer, name):
        """Press a button of the private answer to an earlier action."""
        custom_id = next(each for each in answer.own_controls if each.startswith(name))
        return self.on_own_page(answer, COMPONENT, {"custom_id": custom_id, "component_type": 2})

    def submit(self, press, **values):
        """Fill in the form that a press on a private page opened."""
        fields = [
            {"type": LABEL, "component": {"type": TEXT_FIELD, "custom_id": name, "value": value}}
            for name, value in values.items()
        ]
        data = {"custom_id": press.own_controls[0], "components": fields}
        return self.on_own_page(press, SUBMIT, data)

    def on_own_page(self, earlier, kind, data):
        channel, label = earlier.channel, data["custom_id"].partition(":")[0]
        page = self.message(channel, earlier.message_id, {"flags": EPHEMERAL | COMPONENTS_V2})
        action = self.interact(label, channel, earlier.player, kind, data, message=page)
        action.message_id, action.private = earlier.message_id, True
        return action

    def type(self, channel, player, text):
        author = self.person(player)
        message = self.message(channel, self.backend.snowflake(), {"content": text}, author)
        member = {"roles": [], "joined_at": self.backend.now_iso(), "flags": 0}
        self.actions[message["id"]] = Action(TYPED, channel, player)
        self.gateway.emit("MESSAGE_CREATE", message | {"member": member})

    async def answer(self, call):
        self.last_request = call.time
        root, *rest = call.path.split("/")[1:]
        if root == "interactions":
            return reply(self.callback(call, rest[0], self.actions[rest[1]]))
        if root == "webhooks":
            return reply(self.by_token(call, self.actions[rest[1]]))
        self.requests["reaction" if call.method == "PUT" else call.method] += 1
        if root == "users":
            return reply(self.user)
        if root == "applications" or call.method == "GET":
            return reply([])
        if call.method == "PUT":
            action = self.actions[rest[2]]
            action.wait, action.taken = call.time - action.at, rest[4] in TAKEN_SIGNS
        if call.method in ("PUT", "DELETE"):
            return reply(None)
        message_id = int(rest[2]) if call.method == "PATCH" else self.backend.snowflake()
        return reply(self.show(self.channels[int(rest[0])], message_id, call.body))

    def callback(self, call, interaction_id, action):
        action.wait = call.time - action.at
        kind, body = call.body["type"], call.body.get("data") or {}
        response = {"interaction": {"id": interaction_id, "type": COMMAND}}
        if kind in (MESSAGE, THINKING):
            action.message_id = self.backend.snowflake()
            action.private = bool((body.get("flags") or 0) & EPHEMERAL)
        if kind == FORM:
            action.own_controls = [body["custom_id"]]
            action.answered.set()
        if kind in (MESSAGE, UPDATE):
            action.hear(body)
            response["interaction"]["response_message_id"] = str(action.message_id)
            message = self.show(action.channel, action.message_id, body, action.private)
            response["resource"] = {"type": kind, "message": message}
        return response

    def by_token(self, call, action):
        """A follow-up, or an edit of the first answer."""
        if call.method == "DELETE":
            return None
        if call.body.get("content") != str(WORKING):
            if call.method == "POST" and call.body.get("components"):
                action.message_id = self.backend.snowflake()
                action.private = bool((call.body.get("flags") or 0) & EPHEMERAL)
            action.hear(call.body)
        if call.method == "PATCH" and action.message_id:
            return self.show(action.channel, action.message_id, call.body, action.private)
        return self.message(action.channel, self.backend.snowflake(), call.body)

    def show(self, channel, message_id, body, private=False):
        """The newest public message with controls is the channel's board."""
        if (
            not private
            and message_id >= channel.board_id
            and controls(body.get("components") or [])
        ):
            channel.board_id, channel.board = message_id, body["components"]
            channel.on_board()
        return self.message(channel, message_id, body)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def controls(components):
    """The ids of the buttons that can be pressed."""
    return [c["custom_id"] for c in walk(components) if "custom_id" in c and not c.get("disabled")]
