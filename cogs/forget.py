"""`/forget-me`, and clearing the database file of what it deleted."""

import asyncio
import math

from discord import Interaction, app_commands

from bot.chat.context import anywhere
from bot.chat.errors import explain
from bot.chat.pages import Page, button, danger_button, row
from bot.chat.replies import reply
from bot.games.times import MINUTE, Time
from bot.play.cog import Cog, answered, control, extension
from bot.runtime.clock import now
from bot.runtime.scheduler import RETRY_AFTER
from bot.text import Text, heading, lines, small
from db.database import StorageError

REWRITTEN_WHILE_RUNNING = 32_000_000
"""Bytes. Rewriting a larger database would hold up moves, so that waits for the next start."""
BETWEEN_REWRITES = MINUTE
"""Requests that come within this time of a rewrite share the next one."""
MOST_PASSES = 3

WARNING = lines(
    heading(Text("Forget you?")),
    Text(
        "In **every** server, this deletes your statistics, streaks, titles, ratings, preferences "
        "and `/solve` runs, and makes your past moves anonymous. It cannot be undone."
    ),
    Text(
        "It ends any game that you are hosting or playing alone. In other games you can play on, "
        "without your name."
    ),
    small(Text("Messages that the bot has already posted stay, and so does a ban.")),
)


class ForgetCog(Cog):
    """Forgets a member, and then sends `on_member_forgotten` to whatever remembers members."""

    async def cog_load(self) -> None:
        self._clearing = asyncio.Lock()
        self._rewritten_at = -math.inf
        self._rewrite_due = False
        self._log_holds_traces = True  # The bot may have died just after forgetting someone.
        await self._rewrite_file(math.inf)
        self.services.scheduler.add(self._clear_traces)

    @app_commands.command(name="forget-me", description="Delete what the bot has stored about you")
    @anywhere
    @answered
    async def forget_me(self, interaction: Interaction) -> None:
        choices = row(
            danger_button(Text("Forget me"), "forget"), button(Text("Cancel"), "remember")
        )
        await reply(interaction).tell(Page(WARNING, choices))

    @control("remember")
    async def cancel_button(self, interaction: Interaction) -> None:
        await reply(interaction).show(Page(Text("Nothing was deleted.")))

    @control("forget")
    async def confirm_button(self, interaction: Interaction) -> None:
        await self._forget(interaction.user.id)
        self._rewrite_due = True
        self.services.scheduler.wake_by(await self._clear_traces(now()))
        await reply(interaction).show(Page(Text("You are forgotten.")))

    async def _forget(self, member_id: int) -> None:
        erasure = self.stores.erasure
        # A move that was sent first may still be waiting for its channel or for a worker.
        await self.services.tasks.wait_for_members_earlier_work()
        if await erasure.unfinished_with(member_id):
            await erasure.note_traces()
        for _ in range(MOST_PASSES):  # Another player's move can carry the name into a new game.
            await self.games.forget(member_id)
            if not await erasure.unfinished_with(member_id):
                break
        await self.services.champions.forget(member_id)
        self.services.bot.dispatch("member_forgotten", member_id)

    async def _clear_traces(self, time: Time) -> Time | None:
        """Rewrite the file and empty its log, as needed. Say when to come back, if at all."""
        async with self._clearing:
            if self._rewrite_due:
                self._log_holds_traces = True
                if time >= self._rewritten_at + BETWEEN_REWRITES:
                    self._rewrite_due = False
                    if await self._rewrite_file(REWRITTEN_WHILE_RUNNING):
                        self._rewritten_at = time
            if self._log_holds_traces:
                self._log_holds_traces = not await self.stores.database.empty_log()
        if self._log_holds_traces:
            return time + RETRY_AFTER
        return self._rewritten_at + BETWEEN_REWRITES if self._rewrite_due else None

    async def _rewrite_file(self, largest: float) -> bool:
        try:
            return await self.stores.erasure.rewrite_file(largest)
        except StorageError as error:  # The rows are gone all the same. The next start tries again.
            explain(error)
            return False


setup = extension(ForgetCog)
