"""Posting, editing and retiring a board's message, and storing what Discord then shows."""

from contextlib import suppress
from functools import partial
from typing import Any

import discord
from cachetools import TTLCache

from bot.chat.context import NO_SERVER
from bot.chat.locales import Locales
from bot.chat.pages import Page, is_board_of
from bot.chat.permissions import granted_in
from bot.chat.replies import reply
from bot.play.posting import find_posted, post_once
from bot.play.records import Record
from bot.runtime.clock import now
from bot.runtime.discord_errors import ErrorCode, is_malformed, is_rejection
from db.boards import BoardStore

TOKEN_SECONDS = 14 * 60
"""An interaction can edit its answer for 15 minutes, and such edits are outside Discord's limit."""
MOST_TOKENS = 2000


class BoardMessages:
    """The requests that put boards in channels. Call it for one board of a game at a time."""

    def __init__(self, bot: discord.Client, store: BoardStore, locales: Locales) -> None:
        self._locales = locales
        self._bot = bot
        self._store = store
        self._answers = TTLCache[int, discord.Interaction](MOST_TOKENS, TOKEN_SECONDS, now)
        self.in_doubt: set[int] = set()
        """Games whose fresh board may have been posted without its id being stored."""

    def locale(self, record: Record[Any]) -> str:
        """The locale of a shared game's boards."""
        if interaction := self._answers.get(record.message_id or 0):
            return self._locales.around(interaction)
        return self._locales.public(record.guild_id, record.channel_id)

    def is_free(self, message_id: int | None) -> bool:
        """Whether an edit of this message would cost no channel request."""
        return message_id in self._answers

    async def answer(
        self, interaction: discord.Interaction, record: Record[Any], page: Page
    ) -> None:
        """Post the board as an interaction's answer, or replace the one that was pressed."""
        message_id = record.message_id
        if record.needs_post:
            self.in_doubt.add(record.id)
            message_id = await reply(interaction).post(page)
        else:
            await reply(interaction).edit_source(page)
        if message_id:
            self._answers[message_id] = interaction
        await self._note(record, message_id)

    async def send(self, record: Record[Any], page: Page) -> None:
        message_id = await self._find_unrecorded(record) if record.needs_post else record.message_id
        if message_id:
            await self._edit(record, message_id, page)
        elif record.needs_post:
            message_id = await self._post(record, page)
        await self._note(record, message_id)

    async def retire(self, record: Record[Any], message_id: int, page: Page) -> None:
        """Cut an old board down to a page or, if it will take no more edits, delete it."""
        try:
            try:
                await self._edit(record, message_id, page)
            except discord.HTTPException as error:
                if error.code != ErrorCode.TOO_MANY_EDITS:
                    raise
                await self._channel(record).get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if not is_rejection(error) or is_malformed(error):
                raise
        self._answers.pop(message_id, None)

    async def _edit(self, record: Record[Any], message_id: int, page: Page) -> None:
        if interaction := self._answers.get(message_id):
            with suppress(discord.HTTPException):  # The channel will say better what is wrong.
                await interaction.edit_original_response(**page.as_edit(self.locale(record)))
                return
            self._answers.pop(message_id, None)
        if record.guild_id == NO_SERVER:
            return
        await (
            self._channel(record)
            .get_partial_message(message_id)
            .edit(**page.as_edit(self.locale(record)))
        )

    async def _post(self, record: Record[Any], page: Page) -> int:
        self.in_doubt.add(record.id)
        key = f"{record.id}.{record.version}"
        try:
            return await post_once(self._channel(record), page, self.locale(record), key)
        except discord.HTTPException as error:
            if is_rejection(error):
                self.in_doubt.discard(record.id)
            raise

    async def _find_unrecorded(self, record: Record[Any]) -> int | None:
        """A board posted just before a crash or a lost response, to be used and not doubled."""
        bot = self._bot
        granted = granted_in(bot, record.guild_id, record.channel_id)
        if record.id not in self.in_doubt or not granted.read_message_history:
            return None
        since = await self._store.post_due_since(record.id)
        is_it = partial(is_board_of, game_id=record.id)
        return await find_posted(
            bot, record.channel_id, since, is_it, after_id=record.message_id or 0
        )

    async def _note(self, record: Record[Any], message_id: int | None) -> None:
        if record.needs_post:
            progress = record.game.progress
            await self._store.note_posted(record.id, record.version, message_id, progress)
            self.in_doubt.discard(record.id)
        else:
            await self._store.note_drawn(record.id, record.version)

    def _channel(self, record: Record[Any]) -> discord.PartialMessageable:
        """A game's channel. It needs no cache, so an archived thread is reached like any other."""
        return self._bot.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
