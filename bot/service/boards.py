"""Keeping each game's message in step with its stored state."""

import asyncio
from datetime import UTC, datetime
from enum import IntEnum
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import discord

from bot.service.games import Games, unchanged
from bot.service.pages import Page, is_board_of
from bot.service.permissions import granted_in
from bot.service.records import Record
from bot.service.replies import best_effort, is_malformed, reply
from bot.service.retries import Retries, is_refusal
from bot.service.tasks import Tasks
from db.boards import BoardStore

if TYPE_CHECKING:
    from bot.service.game_cog import GameCog

AT_ONCE = 64
"""Boards being sent through channels at one time, so that a backlog cannot flood Discord."""
MOST_SEARCHED = 1000
"""Messages read in search of a board that may have been posted, from when it was called for."""
CLOCK_SKEW = 60
"""Seconds by which this machine's clock may be ahead of Discord's."""
MOVED = "-# This board has moved further down."


class ErrorCode(IntEnum):
    """Discord's error codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    ARCHIVED = 50083


class Boards:
    """Draws one game at a time, always from its latest state, and tries again until it can."""

    def __init__(self, bot: discord.Client, store: BoardStore, games: Games, tasks: Tasks) -> None:
        self._bot = bot
        self._store = store
        self._games = games
        self._tasks = tasks
        self._drawing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._queued: set[int] = set()
        self._sending = asyncio.Semaphore(AT_ONCE)
        self._in_doubt: set[int] = set()
        """Games whose fresh board may have been posted without its id being stored."""
        self.retries = Retries(self.refresh)
        self.cogs: dict[str, GameCog[Any]] = {}
        games.redraw = self.redraw

    async def load(self) -> None:
        self._in_doubt = set(await self._store.behind())

    def catch_up(self) -> None:
        for game_id in list(self._in_doubt):
            self.refresh(game_id)

    def redraw(self, record: Record[Any]) -> None:
        """A private board is drawn only in answer to its owner."""
        if record.owner_id is None:
            self.refresh(record.id)

    def refresh(self, game_id: int) -> None:
        """Bring a shared board up to date in the background. A queued drawing serves every move."""
        if game_id not in self._queued:
            self._queued.add(game_id)
            self._tasks.spawn(self._refresh(game_id))

    async def answer_with(self, interaction: discord.Interaction, record: Record[Any]) -> bool:
        """Make the board of a game that was just stored the answer, if that can be done now."""
        answer, cog = reply(interaction), self.cogs[record.game.kind]
        pictures, source = interaction.app_permissions.attach_files, interaction.message
        if record.owner_id is not None:
            await answer.show(await cog.draw(record, pictures=pictures))
            return True
        busy = any(record.id in ids for ids in (self._drawing, self._queued, self._in_doubt))
        if busy or not (record.needs_post or (source and source.id == record.message_id)):
            return False
        async with self._drawing.setdefault(record.id, asyncio.Lock()):
            if not record.needs_post:  # A post must be the first answer, but an edit can follow.
                answer.expect_a_wait()
            page = await cog.draw(record, pictures=pictures)
            if record.needs_post and answer.answered:
                return False
            with best_effort("answer with a board"):
                if record.needs_post:
                    self._in_doubt.add(record.id)
                    await self._posted(record, await answer.post(page))
                else:
                    await answer.edit_source(page)
                    await self._store.note_drawn(record.id, record.version)
                return True
        return False

    async def redraw_recap(self, record: Record[Any], step: int) -> None:
        """Bring what an earlier step left in the channel into line with a ruling."""
        for progress, message_id in await self._store.recaps(record.id):
            if progress == step:
                with best_effort("edit a recap"):
                    await self._cut_down(record, message_id, step)

    async def _refresh(self, game_id: int) -> None:
        async with self._drawing.setdefault(game_id, asyncio.Lock()), self._sending:
            self._queued.remove(game_id)
            places: tuple[int, ...] = ()
            try:
                if record := await self._games.read(game_id):
                    places = (record.guild_id, record.channel_id)
                    await self._draw(record)
            except Exception as error:
                self.retries.later(game_id, places, error)
            else:
                self._in_doubt.discard(game_id)
                self.retries.cancel(game_id)

    async def _draw(self, record: Record[Any]) -> None:
        bot = self._bot
        if bot.is_ready() and not bot.get_guild(record.guild_id):
            return  # The bot has been removed. The board stays behind in case it comes back.
        pictures = granted_in(bot, record.guild_id, record.channel_id).attach_files
        draw = self.cogs[record.game.kind].draw
        page = await draw(record, pictures=pictures)
        try:
            try:
                await self._send(record, page)
            except discord.Forbidden:
                if not page.files():
                    raise
                await self._send(record, await draw(record, pictures=False))
        except discord.HTTPException as error:
            gone = error.code == ErrorCode.UNKNOWN_MESSAGE
            if error.code == ErrorCode.UNKNOWN_CHANNEL:
                bot.dispatch("channel_gone", record.guild_id, record.channel_id)
                await self._store.note_posted(record.id, record.version, None, 0)
            elif gone and not record.place:  # Somebody tidied away a game that is over.
                await self._store.note_drawn(record.id, record.version)
            elif not record.needs_post and (
                gone or error.code in (ErrorCode.ARCHIVED, ErrorCode.TOO_MANY_EDITS)
            ):
                await self._games.move(record, unchanged, repost=True)  # That reopens a thread too.
            else:
                raise

    async def _send(self, record: Record[Any], page: Page) -> None:
        channel = self._channel(record)
        message_id = await self._find_unrecorded(record) if record.needs_post else record.message_id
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

    async def _find_unrecorded(self, record: Record[Any]) -> int | None:
        """A board posted just before a crash or a lost response, to be used and not doubled."""
        bot = self._bot
        granted = granted_in(bot, record.guild_id, record.channel_id)
        if record.id not in self._in_doubt or not granted.read_message_history:
            return None
        since = datetime.fromtimestamp(
            await self._store.post_due_since(record.id) - CLOCK_SKEW, UTC
        )
        after = discord.Object(max(discord.utils.time_snowflake(since), record.message_id or 0))
        async for message in self._channel(record).history(after=after, limit=MOST_SEARCHED):
            public = message.author == bot.user and not message.flags.ephemeral
            if public and is_board_of(message, record.id):
                return message.id
        return None

    async def _posted(self, record: Record[Any], message_id: int | None) -> None:
        """Retire the board before, and only then store the new one, so that a crash redoes both."""
        progress = record.game.progress
        if record.message_id:  # The recap of the step that the new board shows would stand twice.
            step = 0 if record.posted_progress == progress else record.posted_progress
            try:
                await self._cut_down(record, record.message_id, step)
            except discord.HTTPException as error:
                if not is_refusal(error) or is_malformed(error):
                    raise
        await self._store.note_posted(record.id, record.version, message_id, progress)
        self._in_doubt.discard(record.id)

    async def _cut_down(self, record: Record[Any], message_id: int, step: int) -> None:
        recap = step and self.cogs[record.game.kind].recap(record.game, step)
        message = self._channel(record).get_partial_message(message_id)
        await message.edit(**Page(recap or MOVED, card=False).as_edit())

    def _channel(self, record: Record[Any]) -> discord.PartialMessageable:
        """This needs no cache, so an archived thread is reached like any other channel."""
        return self._bot.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
