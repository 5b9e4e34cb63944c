"""A simulated server with the real bot in it, and ways to read what its members see."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing

import discord

from bot.app import create_bot
from bot.cli.playground import Simulation
from bot.settings import Settings

SLOWEST_COMPILE = 300
FIRST_ID = 113
"""The server's id ends so, however many ids the commands took. Sample databases rely on that."""


class World:
    """alice, bob, carol and dave are ordinary members; admin can use /config and /referee."""

    def __init__(self, env, path, workers):
        self.env, self.path, self.workers = env, path, workers
        self.may_go_unanswered = 0
        while env.backend.snowflake() % 1000 < FIRST_ID - 1:
            pass
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("general")
        self.alice, self.bob, self.carol, self.dave = map(
            self.member, ("alice", "bob", "carol", "dave")
        )
        self.admin = self.add_admin(self.guild)

    @classmethod
    @asynccontextmanager
    async def running(cls, path, workers):
        bot = create_bot(Settings(database=path), workers)
        env = Simulation(bot, settle_timeout=SLOWEST_COMPILE)
        await env.start()
        try:
            world = cls(env, path, workers)
            await env.settle()
            yield world
            unanswered = [each for each in env.backend.interactions.values() if not each.responded]
            assert len(unanswered) <= world.may_go_unanswered, unanswered
            env.raise_errors()
        finally:
            await env.shutdown()

    @property
    def bot(self):
        return self.env.bot

    def member(self, name, guild=None, **options):
        return (guild or self.guild).add_member(self.env.create_user(name), **options)

    def add_admin(self, guild):
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        return self.member("admin", guild, roles=[guild.create_role("Staff", permissions=powers)])

    async def thread(self, parent=None, owner=None):
        parent = parent or self.channel
        made = self.env.backend.create_thread(parent.id, "thread", (owner or self.alice).id)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.id == made.id)

    async def configure(self, channel=None, **values):
        where = {"channel": channel} if channel else {}
        for setting, value in values.items():
            result = await self.admin.slash(
                self.channel, "config set", setting=setting, value=str(value), **where
            )
            assert f"`{setting}` is **" in said(result), said(result)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, **settings):
        await self.env.restart_bot(
            create_bot(Settings(database=self.path, **settings), self.workers)
        )

    @asynccontextmanager
    async def down(self, **settings):
        """Stop the bot for the length of the block. `wait` still moves the clock."""
        await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))
        yield
        await self.restart(**settings)

    async def together(self, *calls):
        """Deliver these actions in order, all before the bot has handled any."""

        async def do_not_wait(**_):
            pass

        self.env._settle_internal = do_not_wait
        try:
            results = [await call for call in calls]
        finally:
            del self.env._settle_internal
        await self.env.settle()
        return results

    def public(self, channel=None):
        """The bot's messages that everyone can see, oldest first."""
        return [
            message
            for message in (channel or self.channel).history()
            if message.author.id == self.env.backend.bot_user.id and not message.flags.ephemeral
        ]

    def board(self, channel=None):
        """The newest public message that has buttons."""
        return next(message for message in reversed(self.public(channel)) if labels(message))

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(query, parameters).fetchall()


def parts(message):
    """Every component of a message, as Discord's JSON."""

    def walk(component):
        yield component
        for child in [*component.get("components", ()), *component.get("items", ())]:
            yield from walk(child)
        if "accessory" in component:
            yield component["accessory"]

    tops = [top if isinstance(top, dict) else top.to_dict() for top in message.components]
    return [part for top in tops for part in walk(top)]


def text(message):
    """What a message says, alt text included."""
    pieces = (part.get("content") or part.get("description") for part in parts(message))
    return "\n".join(filter(None, [message.content, *pieces]))


def labels(message):
    """The buttons that can be pressed."""
    return [
        part["label"] for part in parts(message) if "label" in part and not part.get("disabled")
    ]


def said(result):
    """Everything that the bot answered to an interaction."""
    return "\n".join(text(message) for message in [result.response, *result.followups] if message)


def refusal(result):
    """The text of an answer that must be private."""
    answer = (result.followups or [result.response])[-1]
    assert answer.ephemeral, text(answer)
    return text(answer)


def state(world):
    """The newest game, as it is stored."""
    return json.loads(world.sql("SELECT state FROM games ORDER BY id DESC")[0][0])


async def forget(world, member):
    page = (await member.slash(world.channel, "forget-me")).response
    assert "forgotten" in said(await member.click(page, label="Forget me"))


async def void(world, **options):
    """Void the game that the bot offers, and give the announcement."""
    page = (await world.admin.slash(world.channel, "referee void", **options)).response
    return said(await world.admin.click(page, label="Void it"))
