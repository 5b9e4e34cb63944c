"""Keeping each game's message in step with its stored state."""

import asyncio
from datetime import UTC, datetime
from enum import IntEnum
from typing import Any, Protocol

import discord

from bot.service.pages import Page, is_board_of
from bot.service.permissions import granted_in
from bot.service.replies import Reply, best_effort, is_malformed
from bot.service.retries import Retries, is_refusal
from bot.service.services import Services, now
from bot.service.turns import Turns
from db.records import Record

AT_ONCE = 64
"""Boards being sent through channels at one time, so that a backlog cannot flood Discord."""
MOST_SEARCHED = 1000
"""Messages read in search of a board that may have been posted, from when it was called for."""
CLOCK_SKEW = 60
"""Seconds by which this machine's clock may be ahead of Discord's."""
MOVED = "-# This board has moved further down."


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    ARCHIVED = 50083


class Presenter(Protocol):
    async def draw(self, record: Record[Any], *, pictures: bool) -> Page: ...
    def recap(self, game: Any) -> str: ...


class Boards:
    """Draws one game at a time, always from its latest state, and tries again until it can."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.stores.boards
        self._turns = Turns()
        self._sending = asyncio.Semaphore(AT_ONCE)
        self.retries = Retries(self.refresh)
        self._in_doubt: set[int] = set()
        """Games whose fresh board may have been posted without its id being stored."""
        self.presenters: dict[str, Presenter] = {}

    async def load(self) -> None:
        self._in_doubt = set(await self._store.owed())

    def draw_owed(self) -> None:
        for game_id in list(self._in_doubt):
            self.refresh(game_id)

    def refresh(self, game_id: int) -> None:
        """Bring a public board up to date in the background."""
        self._services.tasks.spawn(self._refresh(game_id))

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
            if not record.needs_post:  # A post must be the first answer, but an edit can follow.
                answer.expect_a_wait()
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
                self.retries.cancel(game_id)
                return True
        return False

    async def _refresh(self, game_id: int) -> None:
        if self._turns.length(game_id) > 1:
            return  # The drawing that is already waiting will read this state.
        async with self._turns.take(game_id), self._sending:
            places: tuple[int, ...] = ()
            try:
                if record := await self._services.stores.games.get(game_id):
                    places = (record.guild_id, record.channel_id)
                    await self._draw(record)
            except Exception as error:
                self.retries.later(game_id, places, error)
            else:
                self._in_doubt.discard(game_id)
                self.retries.cancel(game_id)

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
                await self._store.ask_for_post(record.id, now())  # Posting also reopens a thread.
                self.refresh(record.id)
            else:
                raise

    async def _send(self, record: Record[Any], page: Page) -> None:
        channel = self._channel(record)
        message_id = await self._find_stray(record) if record.needs_post else record.message_id
        if message_id:
            await channel.get_partial_message(message_id).edit(**page.as_edit())
        elif record.needs_post:
            message_id = await self._post(record, page)
        if record.needs_post:
            await self._posted(record, message_id)
        else:
            await self._store.note_drawn(record.id, record.version)

    async def _post(self, record: Record[Any], page: Page) -> int:
        self._in_doubt.add(record.id)
        nonce = f"{record.channel_id % 10**6}.{record.id}.{record.version}"
        try:
            posted = await self._channel(record).send(
                view=page.view, files=page.files(), nonce=nonce
            )
        except discord.HTTPException as error:
            if is_refusal(error):
                self._in_doubt.discard(record.id)
            raise
        return posted.id

    async def _find_stray(self, record: Record[Any]) -> int | None:
        """A board posted just before a crash or a lost response, to be used and not doubled."""
        bot = self._services.bot
        granted = granted_in(bot, record.guild_id, record.channel_id)
        if record.id not in self._in_doubt or not granted.read_message_history:
            return None
        since = datetime.fromtimestamp(await self._store.owed_since(record.id) - CLOCK_SKEW, UTC)
        after = discord.Object(max(discord.utils.time_snowflake(since), record.message_id or 0))
        async for message in self._channel(record).history(after=after, limit=MOST_SEARCHED):
            public = message.author == bot.user and not message.flags.ephemeral
            if public and is_board_of(message, record.id):
                return message.id
        return None

    async def _posted(self, record: Record[Any], message_id: int | None) -> None:
        """Retire the board before, and only then store the new one, so that a crash redoes both."""
        recap = self.presenters[record.game.kind].recap(record.game)
        if record.message_id:
            old = self._channel(record).get_partial_message(record.message_id)
            text = record.recap if record.recap != recap else None  # Or it would stand twice.
            try:
                await old.edit(**Page(text or MOVED, card=False).as_edit())
            except discord.HTTPException as error:
                if not is_refusal(error) or is_malformed(error):
                    raise
        await self._store.note_posted(record.id, record.version, message_id, recap)
        self._in_doubt.discard(record.id)

    def _channel(self, record: Record[Any]) -> discord.PartialMessageable:
        """This needs no cache, so an archived thread is reached like any other channel."""
        bot = self._services.bot
        return bot.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
