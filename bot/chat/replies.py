"""Answering an interaction in time, whether or not it has had to be deferred."""

import asyncio
from functools import cached_property
from typing import Any

import discord

from bot.chat.locales import Locales
from bot.chat.pages import Component, Page
from bot.runtime.discord_errors import best_effort
from bot.text import Refusal, Said, Text, render, small

DEFER_AFTER = 0.75
"""Seconds, of the three that Discord allows."""
DEFER_SLOW_WORK_AFTER = 0.065
"""Seconds, for an answer that waits on a worker."""

WORKING = small(Text("Working on it…"))


class Reply:
    """The answer to one interaction. If none comes soon, the member sees that one will."""

    def __init__(self, interaction: discord.Interaction, locales: Locales) -> None:
        self._interaction, self._locales = interaction, locales
        self.locale = locales.private(interaction)
        """Of what only the member sees."""
        self._arrived = asyncio.get_running_loop().time()
        self._timer = self._defer_after(DEFER_AFTER)
        self._deferral: asyncio.Task[None] | None = None
        self._thinking = False
        self._notice: asyncio.Task[discord.WebhookMessage | None] | None = None
        self.answered = False
        """Whether anything, a deferral included, has been sent or is on its way."""

    @cached_property
    def public_locale(self) -> str:
        """Of what the whole channel sees."""
        return self._locales.around(self._interaction)

    @property
    def source(self) -> discord.Message | None:
        """The message whose control was used, directly or through a form."""
        return self._interaction.message

    @property
    def shows_in_place(self) -> bool:
        """Whether the control was on a private page, which `show` then replaces."""
        source, direct = self.source, self._interaction.context.dm_channel
        return bool(source and (source.flags.ephemeral or direct) and source.flags.components_v2)

    async def tell(self, content: Said | Page) -> None:
        """Answer privately, in a new message."""
        with best_effort("answer a member"):
            await self._send(content, ephemeral=True)

    async def announce(self, content: Said | Page) -> None:
        """Answer so that the whole channel sees it."""
        with best_effort("make an announcement"):
            await self._settle()
            if self._thinking:  # The deferral was private, and the first answer takes its place.
                await self._send(Text("Done."), ephemeral=True)
            await self._send(content, ephemeral=False)

    async def show(self, page: Page) -> None:
        """Answer privately: in place if the control was on a private page, or else afresh."""
        if self.shows_in_place:
            with best_effort("update a private message"):
                await self.edit_source(page)
        else:
            await self.tell(page)

    async def ask(self, form: Component) -> None:
        """Open a form, which Discord allows only as the first answer."""
        if await self._settle():
            raise Refusal(Text("That took too long to open. Try again."))
        with best_effort("open a form"):
            await self._interaction.response.send_modal(
                form.build(self.locale) if isinstance(form, Component) else form
            )

    async def post(self, page: Page) -> int | None:
        """As the first answer, post a page for everyone, and return its id. Failures are raised."""
        await self._settle()
        callback = await self._interaction.response.send_message(**page.as_new(self.public_locale))
        return callback.message_id

    async def edit_source(self, page: Page) -> None:
        """Replace the message whose control was used. Failures are raised."""
        interaction = self._interaction
        deferred = await self._settle()
        edit = interaction.edit_original_response if deferred else interaction.response.edit_message
        public = self.source and not (self.source.flags.ephemeral or interaction.context.dm_channel)
        await edit(**page.as_edit(self.public_locale if public else self.locale))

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

    async def _send(self, content: Said | Page, *, ephemeral: bool) -> None:
        interaction = self._interaction
        locale = self.locale if ephemeral else self.public_locale
        message: dict[str, Any] = (
            content.as_new(locale)
            if isinstance(content, Page)
            else {"content": render(content, locale)}
        )
        files = message.pop("files", [])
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
                return await self._interaction.followup.send(
                    render(WORKING, self.locale), ephemeral=True, wait=True
                )
            return None

        self._notice = asyncio.create_task(notify())


def begin_reply(interaction: discord.Interaction, locales: Locales) -> Reply:
    """Give an interaction its one `Reply`, whose timer starts now."""
    if "reply" not in interaction.extras:
        interaction.extras["reply"] = Reply(interaction, locales)
        locales.remember(interaction)
    return reply(interaction)


def reply(interaction: discord.Interaction) -> Reply:
    """The `Reply` of an interaction that is being handled."""
    answer: Reply = interaction.extras["reply"]
    return answer
