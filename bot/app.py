"""Builds the bot's parts, loads the cogs, and takes them down again."""

import asyncio
import json
import logging
import pkgutil
from collections.abc import Awaitable
from contextlib import suppress
from contextvars import copy_context
from hashlib import sha256
from importlib import import_module
from typing import Any
from zlib import crc32

import discord
from discord import app_commands
from discord.ext import commands

from bot.advisor.warming import warm_up as warm_up_words
from bot.art.jobs import warm_up as warm_up_boards
from bot.chat.context import WITH_FRIENDS
from bot.chat.errors import answer_failure
from bot.chat.permissions import PERMISSIONS
from bot.chat.replies import begin_reply
from bot.chat.translator import CommandTranslator
from bot.engine import warm_up as warm_up_solver
from bot.play.cog import Router
from bot.play.records import json_of
from bot.play.services import Services
from bot.play.states import STATES
from bot.runtime.clock import now
from bot.runtime.fair_queue import work_for
from bot.runtime.gateway_sessions import shards_allowed
from bot.runtime.pacing import Pacer
from bot.runtime.workers import Worker, Workers
from bot.settings import Settings
from bot.text import translations
from bot.words import WordList, read_word_file
from db.database import StorageError
from db.stores import Stores

__all__ = ["PERMISSIONS", "Codebreaker", "create_bot", "create_workers"]

log = logging.getLogger(__name__)

SHUTDOWN_PATIENCE = 2.5
"""Seconds for the moves in hand. Boards that are not drawn by then stay behind."""
ENTRY_POINT = 4
"""The type of the command that Discord adds to an application that has Activities."""


def extensions() -> list[str]:
    """The name of each module and package in `cogs`."""
    return [each.name for each in pkgutil.iter_modules(import_module("cogs").__path__, "cogs.")]


def create_workers() -> Workers:
    return Workers(
        solver=Worker(warm_up_solver, limit=32),
        boards=Worker(warm_up_boards, limit=256, bulk=False, at_once=3),
        words=Worker(warm_up_words, limit=256, bulk=False),
        pictures=Worker(int, limit=32),
    )


def create_bot(settings: Settings, workers: Workers | None = None) -> "Codebreaker":
    """The bot, not yet connected. It closes its workers unless they are given to it."""
    return Codebreaker(settings, workers)


class Tree(app_commands.CommandTree["Codebreaker"]):
    """The command tree."""

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Let every command through, with its heavy work counted as its member's."""
        work_for(interaction.guild_id, interaction.user.id)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Answer a command that failed before it reached its handler."""
        begin_reply(interaction, self.client.services.locales)
        await answer_failure(interaction, error)


class Codebreaker(commands.AutoShardedBot):
    """The bot: its connection to Discord, its cogs, and the services that they share."""

    services: Services

    def __init__(self, settings: Settings, workers: Workers | None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                dm_messages=True,
                message_content=settings.message_content,
            ),
            shard_count=settings.shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            http_trace=Pacer(),
        )
        self._settings = settings
        self._given_workers = workers
        file = settings.words_file
        self._extra = read_word_file(file.read_bytes()) if file else WordList(frozenset(), {})
        self._life: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        for notice in self._extra.notices:
            log.warning("WORDS_FILE: %s", notice)
        stores = await Stores.open(self._settings.database, now())
        workers = self._given_workers or create_workers()
        self.services = Services(self, stores, workers, self._extra.words)
        self._life = asyncio.create_task(self._live(self.wait_for("closing")))
        for name in extensions():
            await self.load_extension(name)
        await self.add_cog(Router(self.services))
        self._offer_user_installs()
        await self._sync_commands()
        workers.start()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if shard_id in self.shards:  # A session was lost. The first were counted before starting.
            await shards_allowed(self, at_least=1)
        await super().before_identify_hook(shard_id, initial=initial)

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """Start an event's listeners, with their heavy work counted as its member's."""
        context = copy_context()
        match event_name, args:
            case "interaction", [interaction]:
                context.run(work_for, interaction.guild_id, interaction.user.id)
            case "message", [message]:
                context.run(work_for, message.guild and message.guild.id, message.author.id)
        context.run(super().dispatch, event_name, *args, **kwargs)

    async def on_ready(self) -> None:
        """Build what reads and writes each state, so that no later move waits for that."""
        for shape in STATES.values():
            json_of(shape)

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing, where discord.py would look for prefix commands."""

    async def close(self) -> None:
        """Finish the moves in hand and close the database, then disconnect."""
        if self._life and not self._life.done():
            self.dispatch("closing")
            await asyncio.shield(self._life)
        await super().close()

    async def _live(self, closing: Awaitable[object]) -> None:
        """Take the parts down on `close`, or when the loop's tasks are cancelled without it."""
        services = self.services
        try:
            await closing
        finally:
            services.scheduler.stop()
            services.boards.retries.close()
            await services.tasks.drain(SHUTDOWN_PATIENCE)
            if not self._given_workers:
                services.workers.close()
            with suppress(StorageError):  # It holds nothing that the next start cannot do without.
                await services.stores.meta.note_alive(now())
            await services.stores.database.close()

    def _offer_user_installs(self) -> None:
        """Let members install the commands that need no server, if the application allows it.

        If it does not, and one command asks, Discord refuses them all.
        """
        if self.application and self.application.user_integration_config:
            for command in self.tree.get_commands():
                contexts = command.allowed_contexts
                if contexts and (contexts.dm_channel or WITH_FRIENDS in command.extras):
                    command.allowed_installs = app_commands.AppInstallationType(
                        guild=True, user=True
                    )
                    command.allowed_contexts = app_commands.AppCommandContext(
                        guild=True, dm_channel=contexts.dm_channel, private_channel=True
                    )

    async def _sync_commands(self) -> None:
        """Send the commands to Discord, if they or Discord's copy of them have changed."""
        assert self.application_id
        meta, tree = self.services.stores.meta, self.tree
        ours = [each.to_dict(tree) for each in tree.get_commands()]
        listed = await self.http.get_global_commands(self.application_id)
        if not await meta.commands_synced(_digest(ours, listed)):
            translator = CommandTranslator()
            payload: list[Any] = [
                await each.get_translated_payload(tree, translator) for each in tree.get_commands()
            ]
            # `tree.sync` would leave out an Entry Point command, and Discord refuses that.
            payload += (each for each in listed if each.get("type") == ENTRY_POINT)
            await self.http.bulk_upsert_global_commands(self.application_id, payload)
            listed = await self.http.get_global_commands(self.application_id)
            await meta.note_commands(_digest(ours, listed))
            log.info("Sent the commands to Discord")


def _digest(ours: list[dict[str, Any]], listed: list[Any]) -> str:
    """A hash of our commands, their translations, and Discord's copy, which others may change."""
    theirs = sorted((command["id"], command.get("version")) for command in listed)
    catalogues = [crc32(each.read_bytes()) for each in sorted(translations.FOLDER.glob("*.mo"))]
    return sha256(json.dumps([ours, theirs, catalogues], sort_keys=True).encode()).hexdigest()
