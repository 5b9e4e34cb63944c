"""`/forget-me`."""

import math

from discord import Interaction, app_commands

from bot.chat.context import anywhere
from bot.chat.errors import explain
from bot.chat.pages import Page, button, danger_button, row
from bot.chat.replies import reply
from bot.games.base import Time
from bot.play.cog import Cog, answered, control, extension
from bot.runtime.scheduler import RETRY_AFTER
from db.database import StorageError

REWRITTEN_AT_ONCE = 32_000_000
"""Bytes. Rewriting a larger database would hold up moves, so that waits for the next start."""

WARNING = (
    "## Forget you?\n"
    "In **every** server, this deletes your statistics, streaks, titles and `/solve` runs, and "
    "makes your past moves anonymous. It ends any game that you are hosting or playing alone; in "
    "any other that you are in, you play on as Someone. It cannot be undone.\n"
    "-# Messages that the bot has already posted stay in their channels, and a ban stays in force."
)


class ForgetCog(Cog):
    async def cog_load(self) -> None:
        self._log_holds_traces = True  # The bot may have died just after forgetting someone.
        await self._rewrite_file(math.inf)
        self.services.scheduler.add(self._empty_log)

    @app_commands.command(name="forget-me", description="Delete what the bot has stored about you")
    @anywhere
    @answered
    async def forget_me(self, interaction: Interaction) -> None:
        choices = row(danger_button("Forget me", "forget"), button("Cancel", "remember"))
        await reply(interaction).tell(Page(WARNING, choices))

    @control("remember")
    async def cancel_button(self, interaction: Interaction) -> None:
        await reply(interaction).show(Page("Nothing was deleted."))

    @control("forget")
    async def confirm_button(self, interaction: Interaction) -> None:
        await self.games.forget(interaction.user.id)
        await self.services.champions.forget(interaction.user.id)
        await self._rewrite_file(REWRITTEN_AT_ONCE)
        self._log_holds_traces = True
        if await self._empty_log(0):
            self.services.scheduler.retry_soon()
        await reply(interaction).show(Page("You are forgotten."))

    async def _rewrite_file(self, largest: float) -> None:
        try:
            await self.stores.erasure.rewrite_file(largest)
        except StorageError as error:  # The rows are gone all the same. The next start tries again.
            explain(error)

    async def _empty_log(self, time: Time) -> Time | None:
        if self._log_holds_traces:
            self._log_holds_traces = not await self.stores.database.empty_log()
        return time + RETRY_AFTER if self._log_holds_traces else None


setup = extension(ForgetCog)
