"""The pages and Share buttons of the review of a game from elsewhere."""

from discord import Interaction

from bot.chat.context import player, server_and_channel
from bot.chat.pages import Page
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.coach.sharing import SHARED_ALREADY, Sharing
from bot.play.coaching.pages import outside_page, shared_outside_page
from bot.play.cog import Cog, control
from bot.text import Refusal


class OutsideCog(Cog):
    """Turns the pages of a stored game from elsewhere, and posts it on request."""

    @control("outside-review")
    async def page_button(self, interaction: Interaction, game_id: int, number: int) -> None:
        """Turn to another page."""
        await reply(interaction).show(await self._page(interaction, game_id, number))

    @control("outside-share")
    async def share_button(
        self, interaction: Interaction, game_id: int, number: int, level: int
    ) -> None:
        """Post the scores and figures, with the words too if that was asked for."""
        (guild_id, _), answer = server_and_channel(interaction), reply(interaction)
        self.require_unbanned(interaction)
        require_may_post(interaction)
        game, review, _ = await self.services.reviews.outside(interaction.user.id, game_id)
        in_full = level == Sharing.EVERYTHING
        words = await self.services.words(guild_id, game.language) if in_full else None
        if not await self.stores.reviews.note_shared(game_id, level):
            raise Refusal(SHARED_ALREADY)
        await answer.show(await self._page(interaction, game_id, number))
        await answer.announce(shared_outside_page(game, review, player(interaction.user), words))

    async def _page(self, interaction: Interaction, game_id: int, number: int) -> Page:
        reviews, chart = self.services.reviews, None
        game, review, shared = await reviews.outside(interaction.user.id, game_id)
        if not number and interaction.app_permissions.attach_files:
            chart = await reviews.chart(review, reply(interaction).locale)
        return outside_page(game_id, game, review, number, chart, shared)
