"""The Review and Share buttons of the bot's own games, and reviewing dailies and races unasked."""

from contextlib import suppress
from typing import Any

from discord import Interaction
from discord.ext import commands

from bot.chat.context import player
from bot.chat.pages import Picture
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.coach.review import Review
from bot.coach.sharing import share
from bot.games.base import Game
from bot.games.modes import Mode
from bot.games.times import DAY, MINUTE, Time
from bot.play.board_cog import visible_game
from bot.play.coaching.pages import game_page, shared_game_page
from bot.play.cog import Cog, control
from bot.play.records import Record
from bot.runtime.clock import now
from bot.runtime.workers import WorkerTrouble
from bot.text import Refusal, Text

REVIEWED_UNASKED = (Mode.DAILY, Mode.RACE)
CATCH_UP_AFTER = MINUTE
"""How long after a start the missed reviews wait, so that the solver has warmed up."""
CAUGHT_UP_FOR = 2 * DAY
"""How old a game may be and still get the review that a restart cut short."""


class ReviewingCog(Cog):
    """Shows a finished game's review privately, and posts it on request."""

    async def cog_load(self) -> None:
        self._catch_up_at: Time | None = now() + CATCH_UP_AFTER
        self.services.scheduler.add(self._catch_up_when_due)

    @control("review")
    async def review_button(
        self, interaction: Interaction, game_id: int, number: int | None = None
    ) -> None:
        """Open a review in a new message, or turn it to another page."""
        record, answer = await self._finished(interaction, game_id), reply(interaction)
        with self.services.one_job(interaction.user.id):
            answer.expect_a_wait(new_message=number is None)
            review = await self.services.reviews.of(record)
            chart = None if number else await self._chart(interaction, review, answer.locale)
        page = game_page(record, review, number or 0, chart, now())
        await (answer.tell(page) if number is None else answer.show(page))

    @control("review-share")
    async def share_button(self, interaction: Interaction, game_id: int, number: int) -> None:
        """Post as much of a review as may be posted, once."""
        record, answer = await self._finished(interaction, game_id), reply(interaction)
        self.require_unbanned(interaction)
        require_may_post(interaction)
        with self.services.one_job(interaction.user.id):
            review = await self.services.reviews.of(record)
            words = await self.services.words_for(record)
            own = None if number else await self._chart(interaction, review, answer.locale)
            chart = await self._chart(interaction, review, answer.public_locale)
        async with self.games.turn(record.channel_id):
            record = await self.games.move(record, share)
        await answer.show(game_page(record, review, number, own, now()))
        sharer = player(interaction.user)
        await answer.announce(shared_game_page(record.game, review, sharer, chart, words))

    @commands.Cog.listener()
    async def on_game_over(self, record: Record[Any]) -> None:
        """Review a daily or a race, so that its figures reach the statistics."""
        game = record.game
        if isinstance(game, Game) and game.mode in REVIEWED_UNASKED and game.turns:
            self.services.tasks.adopt()
            with suppress(WorkerTrouble):
                await self.services.reviews.of(record, background=True)

    async def _catch_up_when_due(self, time: Time) -> Time | None:
        if self._catch_up_at is not None and time >= self._catch_up_at:
            self._catch_up_at = None
            self.services.tasks.spawn(self._catch_up())
        return self._catch_up_at

    async def _catch_up(self) -> None:
        """Make the reviews that were still waiting when the bot last stopped."""
        for game_id in await self.stores.reviews.unreviewed(now() - CAUGHT_UP_FOR):
            if not self.services.tasks.closing and (record := await self.games.read(game_id)):
                await self.on_game_over(record)

    async def _finished(self, interaction: Interaction, game_id: int) -> Record[Any]:
        """The game, if this member may see its review now."""
        record = await visible_game(self.games, interaction, game_id)
        if record is None or record.game.live:
            raise Refusal(Text("That game cannot be reviewed."))
        if not record.game.turns:
            raise Refusal(Text("That game has no guesses, so there is nothing to review."))
        if not record.game.secret_is_open:
            raise Refusal(
                Text("The review would give the answer away, so it waits until nobody can play.")
            )
        return record

    async def _chart(self, interaction: Interaction, review: Review, locale: str) -> Picture | None:
        if not interaction.app_permissions.attach_files:
            return None
        return await self.services.reviews.chart(review, locale)
