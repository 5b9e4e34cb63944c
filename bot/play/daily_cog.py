"""The base of a cog whose game has a daily: starting it, its streak, and Share."""

from dataclasses import replace
from typing import ClassVar

from discord import Interaction

from bot.chat.context import server_and_channel
from bot.chat.markdown import relative
from bot.chat.pages import Component, Page, main_button, row
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.games.modes import Daily, Mode
from bot.play.board_cog import visible_game
from bot.play.game_cog import STARTED, Deal, G, GameCog
from bot.play.records import Record
from bot.play.results import earned
from bot.runtime.clock import now
from bot.text import Phrase, Said, Text, layout, lines, plural, sentences, small


class DailyGameCog(GameCog[G]):
    """Runs a game that each member can also play once a day, in private."""

    daily_control: ClassVar[str]
    """The name of the control that opens today's."""
    daily_label: ClassVar[Text]
    """The label of that control."""

    async def deal_daily(self, deal: Deal, today: Daily) -> G:
        """A member's game for a day."""
        raise NotImplementedError

    def shared_result(self, game: G) -> Said:
        """A finished daily, as the channel sees it. It must not help those who have yet to play."""
        raise NotImplementedError

    def daily_button(self) -> Component:
        """The button that opens today's game, even while yesterday's is unfinished."""
        return main_button(self.daily_label, self.daily_control, True)

    async def start_daily(self, interaction: Interaction, *, today_only: bool = False) -> None:
        """Show the member's game of today, or else an unfinished one, or else start today's."""

        async def make(deal: Deal) -> G:
            return replace(await self.deal_daily(deal, today), daily=today)

        guild_id, channel_id = server_and_channel(interaction)
        async with self.games.turn(channel_id):
            self.require_unbanned(interaction)
            today = await self.services.today(guild_id)
            place = self.place(interaction, Mode.DAILY, today)
            record = await visible_game(self.games, interaction, place.key)
            if record is None and not today_only:
                record = await self._unfinished_daily(interaction)
            if is_new := record is None:
                config = await self.config_to_start(interaction, shared=False)
                record = await self.open(interaction, place, make, config, Mode.DAILY)
        assert record
        if is_new:
            await self.show_started(interaction, record)
        else:
            await self.show(interaction, record, STARTED)

    async def share(self, interaction: Interaction, game_id: int) -> None:
        """Post a finished daily's result, once."""
        require_may_post(interaction)
        record = await self.play(interaction, lambda g, *_: g.share(), Text("Shared."), game_id)
        result = lines(self.shared_result(record.game), await self._streak(record))
        play = main_button(self.daily_label, self.daily_control)
        await reply(interaction).announce(Page(result, row(play), card=False))

    async def footer(self, record: Record[G]) -> tuple[Phrase, Component | None]:
        """What a board says of points, streak and days, and the button for a day that has begun."""
        game = record.game
        points = await earned(self.stores, record)
        if not game.daily:
            return lines(points), None
        if now() >= game.daily.ends_at:
            next_day, button = Text("A new day has begun, with a new game."), self.daily_button()
        else:
            time = relative(game.daily.ends_at)
            next_day, button = Text("The next one comes {time}.", time=time), None
        shown = small(next_day) if button or not game.live else None
        return lines(points, await self._streak(record), shown), button

    async def _unfinished_daily(self, interaction: Interaction) -> Record[G] | None:
        guild_id = server_and_channel(interaction)[0]
        for record in await self.games.owned_by(interaction.user.id, guild_id):
            if isinstance(record.game, self.game) and record.game.daily:
                record = await self.games.up_to_date(record)
                if record.game.live:
                    return record
        return None

    async def _streak(self, record: Record[G]) -> Phrase | None:
        """A finished daily's streak, as it stood on that daily's own day."""
        game = record.game
        if game.live or not game.daily:
            return None
        streak = await self.services.streak(
            record.guild_id, game.starter.id, game.stored_kind, game.daily.day
        )
        days = plural("Streak: {count} day.", "Streak: {count} days.", streak.current)
        best = Text("Best: {days}.", days=streak.best) if streak.best > streak.current else None
        return sentences(layout("🔥 {}", days) if streak.current else Text("No streak."), best)
