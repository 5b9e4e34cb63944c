"""`/forget-me`."""

import discord
from discord import Interaction, app_commands

from bot.games.base import stop_if_live
from bot.games.players import without
from bot.service.cog import Cog, answered, control
from bot.service.pages import Page, button, row
from bot.service.replies import reply

WARNING = (
    "## Forget you?\n"
    "In **every** server, this deletes your statistics, streaks and `/solve` runs, and makes your "
    "past moves anonymous. It ends any game that you are hosting or playing alone. "
    "It cannot be undone.\n"
    "-# Messages that the bot has already posted stay in their channels, and a ban stays in force."
)


class ForgetCog(Cog):
    @app_commands.command(name="forget-me", description="Delete what the bot has stored about you")
    @answered
    async def forget_me(self, interaction: Interaction) -> None:
        confirm = button("Forget me", "forget", style=discord.ButtonStyle.danger)
        await reply(interaction).tell(Page(WARNING, row(confirm, button("Cancel", "remember"))))

    @control("remember")
    async def cancel_button(self, interaction: Interaction) -> None:
        await reply(interaction).show(Page("Nothing was deleted."))

    @control("forget")
    async def confirm_button(self, interaction: Interaction) -> None:
        member_id = interaction.user.id
        for game_id, channel_id in await self.stores.erasure.games_held_with(member_id):
            async with self.table.turn(channel_id):
                await self._leave(game_id, member_id)
        await self.stores.erasure.forget(member_id)
        await reply(interaction).show(Page("You are forgotten."))

    async def _leave(self, game_id: int, member_id: int) -> None:
        if record := await self.table.find(game_id):
            if record.owner_id is not None:
                record = await self.table.move(record, stop_if_live)
            # Two moves, so that a game which ends stores its results under the member's own id.
            record = await self.table.move(record, lambda game, at: game.left_by(member_id, at))
            self.table.draw(await self.table.move(record, lambda game, _: without(game, member_id)))
