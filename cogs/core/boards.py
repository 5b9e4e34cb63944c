"""Keeping each game's message in step with its stored state."""

import asyncio
import logging
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Protocol

import discord

from bot.runtime.turns import Turns
from bot.runtime.workers import WorkerTrouble
from cogs.core.pages import Page, is_board_of
from cogs.core.permissions import granted_in
from cogs.core.replies import DISCORD_TROUBLE, Reply, best_effort, describe, is_malformed
from cogs.core.services import Services
from db.database import StorageError
from db.records import Record

log = logging.getLogger(__name__)

AT_ONCE = 64
"""Boards being sent through channels at one time, so that a backlog cannot flood Discord."""
FIRST_RETRY = 3
FIRST_RETRY_IF_FORBIDDEN = 60
LONGEST_RETRY = 3600
MOST_RETRIES = 200
"""About a week. The board stays owed even then, for the next move or the next start."""


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    ARCHIVED = 50083
    LOCKED = 160005


class Presenter(Protocol):
    async def draw(self, record: Record[Any], *, pictures: bool) -> Page: ...
    def recap(self, game: Any) -> str: ...


@dataclass(frozen=True)
class Retry:
    guild_id: int
    failures: int
    timer: asyncio.TimerHandle


class Boards:
    """Draws one game at a time, always from its latest state, and tries again until it can."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.stores.boards
        self._turns = Turns()
        self._sending = asyncio.Semaphore(AT_ONCE)
        self._retries: dict[int, Retry] = {}
        self._in_doubt: set[int] = set()
        """Games whose fresh board may have been posted without its id being stored."""
        self.presenters: dict[str, Presenter] = {}

    async def load(self) -> None:
        self._in_doubt = set(await self._store.owed())

    def draw_owed(self) -> None:
        for game_id in list(self._in_doubt):
            self.refresh(game_id)

    def close(self) -> None:
        for retry in self._retries.values():
            retry.timer.cancel()

    def refresh(self, game_id: int) -> None:
        """Bring a public board up to date in the background."""
        self._services.tasks.spawn(self._refresh(game_id))

    def retry_now(self, guild_id: int) -> None:
        """Stop waiting on a server's boards, since something there has changed."""
        for game_id in [id_ for id_, retry in self._retries.items() if retry.guild_id == guild_id]:
            self.refresh(game_id)

    async def page(self, record: Record[Any], *, pictures: bool) -> Page:
        return await self.presenters[record.game.kind].draw(record, pictures=pictures)

    async def answer_with(self, game_id: int, answer: Reply, *, pictures: bool) -> bool:
        """Make the board the answer to an interaction, if that can be done now."""
        if game_id in self._turns or game_id in self._in_doubt:
            return False
        async with self._turns.take(game_id):
            record = await self._services.stores.games.get(game_id)
            on_board = record and answer.source and answer.source.id == record.message_id
            if not record or not (record.needs_post or on_board):
                return False
            page = await self.page(record, pictures=pictures)
            if record.needs_post and answer.answered:
                return False
            with best_effort("answer with a board"):
                if record.needs_post:
                    self._in_doubt.add(game_id)
                    await self._posted(record, await answer.post(page))
                else:
                    await answer.edit_source(page)
                    await self._store.note_drawn(game_id, record.version)
                self._cancel_retry(game_id)
                return True
        return False

    async def _refresh(self, game_id: int) -> None:
        if self._turns.length(game_id) > 1:
            return  # The drawing that is already waiting will read this state.
        async with self._turns.take(game_id), self._sending:
            guild_id = 0
            try:
                if record := await self._services.stores.games.get(game_id):
                    guild_id = record.guild_id
                    await self._draw(record)
            except Exception as error:
                self._retry_later(game_id, guild_id, error)
            else:
                self._in_doubt.discard(game_id)
                self._cancel_retry(game_id)

    async def _draw(self, record: Record[Any]) -> None:
        bot = self._services.bot
        if bot.is_ready() and not bot.get_guild(record.guild_id):
            return  # The bot has been removed. The board stays owed in case it comes back.
        pictures = granted_in(bot, record.guild_id, record.channel_id).attach_files
        page = await self.page(record, pictures=pictures)
        try:
            try:
                await self._send(record, page)
            except discord.Forbidden:
                if not page.files():
                    raise
                await self._send(record, await self.page(record, pictures=False))
        except discord.HTTPException as error:
            gone = error.code == Code.UNKNOWN_MESSAGE
            if error.code == Code.UNKNOWN_CHANNEL:
                bot.dispatch("channel_gone", record.guild_id, record.channel_id)
                await self._store.note_posted(record.id, record.version, None, "")
            elif gone and not record.slot:  # Somebody tidied away a game that is over.
                await self._store.note_drawn(record.id, record.version)
            elif not record.needs_post and (
                gone or error.code in (Code.ARCHIVED, Code.TOO_MANY_EDITS)
            ):
                await self._store.ask_for_post(record.id)  # Posting also reopens a thread.
                self.refresh(record.id)
            else:
                raise

    async def _send(self, record: Record[Any], page: Page) -> None:
        channel = self._channel(record)
        message_id = await self._find_stray(record) if record.needs_post else record.message_id
        if message_id:
            await channel.get_partial_message(message_id).edit(**page.as_edit())
        elif record.needs_post:
            self._in_doubt.add(record.id)
            nonce = f"{record.channel_id % 10**6}.{record.id}.{record.version}"
            message_id = (await channel.send(view=page.view, files=page.files(), nonce=nonce)).id
        if record.needs_post:
            await self._posted(record, message_id)
        else:
            await self._store.note_drawn(record.id, record.version)

    async def _find_stray(self, record: Record[Any]) -> int | None:
        """A board posted just before a crash or a lost response, to be used and not doubled."""
        bot = self._services.bot
        granted = granted_in(bot, record.guild_id, record.channel_id)
        if record.id in self._in_doubt and granted.read_message_history:
            async for message in self._channel(record).history(limit=100):
                newer = message.id > (record.message_id or 0) and not message.flags.ephemeral
                if newer and message.author == bot.user and is_board_of(message, record.id):
                    return message.id
        return None

    async def _posted(self, record: Record[Any], message_id: int | None) -> None:
        """Retire the board before, and only then store the new one, so that a crash redoes both."""
        if record.message_id:
            old = self._channel(record).get_partial_message(record.message_id)
            try:
                await old.edit(**Page(record.recap, card=False).as_edit())
            except discord.HTTPException as error:
                if error.status >= 500 or error.status == 429 or is_malformed(error):
                    raise
        recap = self.presenters[record.game.kind].recap(record.game)
        await self._store.note_posted(record.id, record.version, message_id, recap)
        self._in_doubt.discard(record.id)

    def _channel(self, record: Record[Any]) -> discord.PartialMessageable:
        """This needs no cache, so an archived thread is reached like any other channel."""
        bot = self._services.bot
        return bot.get_partial_messageable(record.channel_id, guild_id=record.guild_id)

    def _retry_later(self, game_id: int, guild_id: int, error: Exception) -> None:
        failures = self._cancel_retry(game_id) + 1
        # Discord bans an address for too many refusals, so those back off from further out.
        refused = isinstance(error, discord.HTTPException) and error.status < 429
        first = FIRST_RETRY_IF_FORBIDDEN if refused else FIRST_RETRY
        delay = min(first * 2 ** (failures - 1), LONGEST_RETRY)
        if isinstance(error, (*DISCORD_TROUBLE, StorageError, WorkerTrouble)) and not is_malformed(
            error
        ):
            log.warning("Board %d is owed (%s); next try in %d s", game_id, describe(error), delay)
        else:
            log.error("Board %d could not be drawn", game_id, exc_info=error)
        if failures < MOST_RETRIES and not self._services.tasks.closing:
            timer = asyncio.get_running_loop().call_later(delay, self.refresh, game_id)
            self._retries[game_id] = Retry(guild_id, failures, timer)

    def _cancel_retry(self, game_id: int) -> int:
        """Forget a game's retry, and say how many times its board has failed in a row."""
        if retry := self._retries.pop(game_id, None):
            retry.timer.cancel()
        return retry.failures if retry else 0
