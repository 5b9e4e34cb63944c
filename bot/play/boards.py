"""Keeping each game's board in step with its stored state: what is drawn, and in what order."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Protocol

import discord

from bot.chat.context import NO_SERVER
from bot.chat.locales import Locales
from bot.chat.pages import Page
from bot.chat.permissions import granted_in
from bot.chat.presence import Presence
from bot.chat.replies import reply
from bot.play.board_messages import BoardMessages
from bot.play.board_queue import BoardQueue
from bot.play.games import Games, unchanged
from bot.play.records import Record
from bot.runtime.discord_errors import ErrorCode, best_effort
from bot.runtime.fair_queue import work_for
from bot.runtime.locks import KeyedLocks
from bot.runtime.pacing import Priority, priority
from bot.runtime.retries import Retries
from bot.runtime.tasks import Tasks
from bot.text import Said, Text, small
from db.boards import BoardStore

AT_ONCE, AT_ONCE_IN_BACKGROUND = 64, 12
"""Boards on their way. Discord's global limit can keep fewer than 64 channels at their own."""
MOVED = small(Text("This board has moved further down."))


class Drawer(Protocol):
    """What draws the boards of one kind of game: its cog."""

    async def draw(self, record: Record[Any], *, pictures: bool, locale: str) -> Page: ...

    def recap(self, game: Any, step: int) -> Said: ...


class Boards:
    """Draws one game at a time, always from its latest state, and tries again until it can."""

    def __init__(
        self,
        presence: Presence,
        store: BoardStore,
        games: Games,
        tasks: Tasks,
        locales: Locales,
        drawers: Mapping[str, Drawer],
    ) -> None:
        self._drawers = drawers
        self._presence, self._bot = presence, presence.bot
        self._store = store
        self._games = games
        self._messages = BoardMessages(self._bot, store, locales)
        self._drawing = KeyedLocks()
        self._live = BoardQueue(self._try_to_draw, tasks, Priority.BOARD, AT_ONCE)
        self._free = BoardQueue(self._try_to_draw, tasks, Priority.BOARD, AT_ONCE)
        self._backlog = BoardQueue(
            self._try_to_draw, tasks, Priority.BACKGROUND, AT_ONCE_IN_BACKGROUND
        )
        self.retries = Retries(self.refresh)

    async def load(self) -> None:
        self._messages.in_doubt = set(await self._store.posts_due())

    async def catch_up(self, guild_id: int | None = None) -> None:
        """Draw the boards that are behind, with the requests that live players leave."""
        for game_id, channel_id in await self._store.behind(guild_id):
            self._backlog.add(game_id, channel_id)

    def redraw(self, record: Record[Any]) -> None:
        """Queue a game's board if it is shared. A private one is drawn only for its owner."""
        if record.owner_id is None:
            free = not record.needs_post and self._messages.is_free(record.message_id)
            self.refresh(record.id, record.channel_id, free=free)

    def refresh(self, game_id: int, channel_id: int, *, free: bool = False) -> None:
        """Queue a shared board. Edits that cost no channel request have a queue of their own."""
        paced = self._backlog if priority.get() is Priority.BACKGROUND else self._live
        (self._free if free else paced).add(game_id, channel_id)

    async def answer_with(self, interaction: discord.Interaction, record: Record[Any]) -> bool:
        """Make the board of a game that was just stored the answer, if that can be done now."""
        answer, cog = reply(interaction), self._drawers[record.game.kind]
        pictures, source = interaction.app_permissions.attach_files, interaction.message
        busy = self._drawing.in_use(record.id) or record.id in self._messages.in_doubt
        only_chance = record.guild_id == NO_SERVER  # There the bot can post only in answer.
        if (busy and not only_chance) or not (
            record.needs_post or (source and source.id == record.message_id)
        ):
            return False
        async with self._drawing(record.id):
            if not record.needs_post:  # A post must be the first answer, but an edit can follow.
                answer.expect_a_wait()
            page = await cog.draw(record, pictures=pictures, locale=answer.public_locale)
            if record.needs_post and answer.answered:
                if only_chance:
                    await answer.announce(page)
                    await self._store.note_posted(record.id, record.version, None, 0)
                return only_chance
            with best_effort("answer with a board"):
                await self._messages.answer(interaction, record, page)
                if record.needs_post and record.message_id:  # That one is still to be cut down.
                    free = self._messages.is_free(record.message_id)
                    self.refresh(record.id, record.channel_id, free=free)
                return True
        return False

    async def redraw_recap(self, record: Record[Any], step: int) -> None:
        """Bring what an earlier step left in the channel into line with a ruling."""
        for progress, message_id in await self._store.recaps(record.id):
            if progress == step:
                with best_effort("edit a recap"):
                    await self._cut_down(record, message_id, step)

    async def _try_to_draw(self, game_id: int) -> None:
        place = (0, 0)
        try:
            async with self._drawing(game_id):
                if record := await self._games.read(game_id):
                    place = (record.guild_id, record.channel_id)
                    work_for(record.guild_id)
                    await self._bring_up_to_date(record)
        except Exception as error:
            self.retries.later(game_id, *place, error)
        else:
            self.retries.cancel(game_id)

    async def _bring_up_to_date(self, record: Record[Any]) -> None:
        if record.guild_id == NO_SERVER:  # Only an interaction's token reaches a board there.
            if (
                record.behind
                and not record.needs_post
                and self._messages.is_free(record.message_id)
            ):
                await self._draw(record)
            return
        if self._bot.is_ready() and not self._presence.has(record.guild_id):
            return  # The board stays behind, in case the bot is added again.
        if record.behind:
            await self._draw(record)
        for message_id, step in await self._store.old_boards(record.id):
            await self._cut_down(record, message_id, step)
            await self._store.note_cut_down(record.id, message_id)

    async def _draw(self, record: Record[Any]) -> None:
        pictures = granted_in(self._bot, record.guild_id, record.channel_id).attach_files
        draw = partial(self._drawers[record.game.kind].draw, locale=self._messages.locale(record))
        page = await draw(record, pictures=pictures)
        try:
            try:
                await self._messages.send(record, page)
            except discord.Forbidden:
                if not page.pictures:
                    raise
                await self._messages.send(record, await draw(record, pictures=False))
        except discord.HTTPException as error:
            gone = error.code == ErrorCode.UNKNOWN_MESSAGE
            if error.code == ErrorCode.UNKNOWN_CHANNEL:
                self._bot.dispatch("channel_gone", record.guild_id, record.channel_id)
                await self._store.note_posted(record.id, record.version, None, 0)
            elif gone and not record.place:  # Somebody tidied away a game that is over.
                await self._store.note_drawn(record.id, record.version)
            elif not record.needs_post and (
                gone or error.code in (ErrorCode.ARCHIVED, ErrorCode.TOO_MANY_EDITS)
            ):
                await self._games.move(record, unchanged, repost=True)  # That reopens a thread too.
            else:
                raise

    async def _cut_down(self, record: Record[Any], message_id: int, step: int) -> None:
        recap = step and self._drawers[record.game.kind].recap(record.game, step)
        await self._messages.retire(record, message_id, Page(recap or MOVED, card=False))
