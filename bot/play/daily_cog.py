"""What a cog needs if its game has a daily: starting it, its streak, and Share."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from discord import Interaction

from bot.chat.context import server_and_channel
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.base import Daily
from bot.play.game_cog import G, GameCog, visible_game
from bot.play.records import Record
from bot.wording import counted


class DailyGameCog(GameCog[G]):
    daily_with: ClassVar[str]
    """The command."""

    def shared_result(self, game: G) -> str:
        """A finished daily, as the channel sees it. It must not help those who have yet to play."""
        raise NotImplementedError

    async def start_daily(
        self, interaction: Interaction, make: Callable[[Config, Daily], Awaitable[G]]
    ) -> None:
        """Show the member's game of today, and start it if they have not."""
        today = await self.services.today(server_and_channel(interaction)[0])
        key = self.place(interaction, day=today).key
        if record := await visible_game(self.games, interaction, key):
            await self.show(interaction, record, "The board could not be drawn. Try again.")
        else:
            await self.start(interaction, lambda config: make(config, today), daily=today)

    async def share(self, interaction: Interaction, game_id: int) -> None:
        """Post a finished daily's result, once."""
        require_may_post(interaction)
        record = await self.play(interaction, lambda game, *_: game.share(), "Shared.", game_id)
        lines = (self.shared_result(record.game), await self.streak_line(record))
        invitation = f"-# Play yours with `{self.daily_with}`."
        await reply(interaction).announce("\n".join([*filter(None, lines), invitation]))

    async def streak_line(self, record: Record[G]) -> str | None:
        """Of a finished daily, as it stood on that daily's own day."""
        game = record.game
        if game.live or not game.daily:
            return None
        streak = await self.services.streak(
            record.guild_id, game.starter.id, game.stored_kind, game.daily.day
        )
        best = f" (best: {streak.best})" if streak.best > streak.current else ""
        if streak.current:
            return f"🔥 Streak: {counted(streak.current, 'day')}{best}"
        return f"No streak{best}"
