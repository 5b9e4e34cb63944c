"""The answers to "End your game?", for a private game of any kind."""

from typing import Any

from discord import Interaction

from bot.play.cog import Cog, control, extension
from bot.play.game_cog import GameCog, visible_game
from bot.text import Refusal


class PrivateGames(Cog):
    @control("game-show")
    async def show_button(self, interaction: Interaction, game_id: int) -> None:
        await (await self._cog_of(interaction, game_id)).repost(interaction, game_id)

    @control("game-quit")
    async def quit_button(self, interaction: Interaction, game_id: int) -> None:
        await (await self._cog_of(interaction, game_id)).quit(interaction, game_id)

    async def _cog_of(self, interaction: Interaction, game_id: int) -> GameCog[Any]:
        if record := await visible_game(self.games, interaction, game_id):
            return self.services.game_cogs[record.game.kind]
        raise Refusal("That game no longer exists.")


setup = extension(PrivateGames)
