"""Answering an interaction in time, whether or not it has had to be deferred."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord

from bot.refusal import Refusal
from bot.service.pages import Page

log = logging.getLogger(__name__)

DEFER_AFTER = 0.75
"""Seconds, of the three that Discord allows."""
DEFER_SLOW_WORK_AFTER = 0.04
"""Seconds, for an answer that waits on a worker."""

WORKING = "-# Working on it…"

DISCORD_TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """Go on if Discord fails a request. One that it calls malformed is our fault, and is raised."""
    try:
        yield
    except DISCORD_TROUBLE as error:
        if is_malformed(error):
            raise
        log.warning("Could not %s: %s", what, describe(error))


def is_malformed(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == 50035


def describe(error: Exception) -> str:
    """One line, with no address in it: an interaction's address holds its token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


class Reply:
    """The answer to one interaction. If none comes soon, the member sees that one will."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._arrived = asyncio.get_running_loop().time()
        self._timer = self._defer_after(DEFER_AFTER)
        self._deferral: asyncio.Task[None] | None = None
        self._thinking = False
        self._notice: asyncio.Task[discord.WebhookMessage | None] | None = None
        self.answered = False
        """Whether anything, a deferral included, has been sent or is on its way."""

    @property
    def source(self) -> discord.Message | None:
        """The message whose control was used, directly or through a form."""
        return self._interaction.message

    async def tell(self, content: str | Page) -> None:
        """Answer privately, in a new message."""
        with best_effort("answer a member"):
            await self._send(content, ephemeral=True)

    async def announce(self, content: str | Page) -> None:
        """Answer so that the whole channel sees it."""
        with best_effort("make an announcement"):
            await self._settle()
            if self._thinking:  # The deferral was private, and the first answer takes its place.
                await self._send("Done.", ephemeral=True)
            await self._send(content, ephemeral=False)

    async def show(self, page: Page) -> None:
        """Answer privately: in place if the control was on a private page, or else afresh."""
        if self.source and self.source.flags.ephemeral and self.source.flags.components_v2:
            with best_effort("update a private message"):
                await self.edit_source(page)
        else:
            await self.tell(page)

    async def ask(self, form: discord.ui.Modal) -> None:
        """Open a form, which Discord allows only as the first answer."""
        if await self._settle():
            raise Refusal("That took too long to open. Try again.")
        with best_effort("open a form"):
            await self._interaction.response.send_modal(form)

    async def post(self, page: Page) -> int | None:
        """As the first answer, post a page for everyone, and return its id. Failures are raised."""
        await self._settle()
        callback = await self._interaction.response.send_message(view=page.view, files=page.files())
        return callback.message_id

    async def edit_source(self, page: Page) -> None:
        """Replace the message whose control was used. Failures are raised."""
        interaction = self._interaction
        deferred = await self._settle()
        edit = interaction.edit_original_response if deferred else interaction.response.edit_message
        await edit(**page.as_edit())

    def expect_a_wait(self, *, new_message: bool = False) -> None:
        """Defer all but at once. Say if a control's answer will be a new message, not an edit."""
        if not self.answered:
            self._timer.cancel()
            self._timer = self._defer_after(DEFER_SLOW_WORK_AFTER, new_message=new_message)

    async def close(self) -> None:
        self._timer.cancel()
        if self._notice and (notice := await self._notice):
            with best_effort("remove a notice"):
                await notice.delete()

    async def _send(self, content: str | Page, *, ephemeral: bool) -> None:
        interaction = self._interaction
        message: dict[str, Any] = (
            {"content": content} if isinstance(content, str) else {"view": content.view}
        )
        files = [] if isinstance(content, str) else content.files()
        if not await self._settle():
            await interaction.response.send_message(**message, files=files, ephemeral=ephemeral)
        elif self._thinking:
            self._thinking = False
            await interaction.edit_original_response(**message, attachments=files)
        else:
            await interaction.followup.send(**message, files=files, ephemeral=ephemeral)

    async def _settle(self) -> bool:
        """Stop the timer, wait for a deferral under way, and say if the first answer is spent."""
        self._timer.cancel()
        self.answered = True
        if self._deferral:
            await self._deferral
        return self._interaction.response.is_done()

    def _defer_after(self, seconds: float, *, new_message: bool = False) -> asyncio.TimerHandle:
        thinking = new_message or self.source is None
        return asyncio.get_running_loop().call_at(self._arrived + seconds, self._defer, thinking)

    def _defer(self, thinking: bool) -> None:
        async def defer() -> None:
            with best_effort("defer an answer"):
                await self._interaction.response.defer(ephemeral=thinking, thinking=thinking)
                self._thinking = thinking

        self.answered = True
        self._deferral = asyncio.create_task(defer())
        if not thinking:  # Discord shows nothing while an edit is deferred.
            loop = asyncio.get_running_loop()
            self._timer = loop.call_at(
                self._arrived + DEFER_AFTER, self._give_notice, self._deferral
            )

    def _give_notice(self, deferral: asyncio.Task[None]) -> None:
        async def notify() -> discord.WebhookMessage | None:
            await deferral
            with best_effort("say that an answer is coming"):
                return await self._interaction.followup.send(WORKING, ephemeral=True, wait=True)
            return None

        self._notice = asyncio.create_task(notify())


def reply(interaction: discord.Interaction) -> Reply:
    """The interaction's one `Reply`. The first call starts its timer."""
    if "reply" not in interaction.extras:
        interaction.extras["reply"] = Reply(interaction)
    answer: Reply = interaction.extras["reply"]
    return answer
