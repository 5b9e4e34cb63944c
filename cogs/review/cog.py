"""Working out a game's review, once, and showing it privately."""

from typing import Any

from discord import Interaction

from bot.art.chart import draw_chart
from bot.games.review import GameReview, guessers, review
from bot.refusal import Refusal
from bot.service.cog import Cog, control
from bot.service.game_cog import find_game
from bot.service.replies import reply
from bot.service.turns import Turns
from cogs.review.view import review_page
from db.records import Record


class ReviewCog(Cog):
    async def cog_load(self) -> None:
        self._turns = Turns()

    @control("review")
    async def review_button(
        self, interaction: Interaction, game_id: int, number: int | None = None
    ) -> None:
        record = await find_game(self.table, interaction, game_id)
        if record is None or record.game.live:
            raise Refusal("That game cannot be reviewed.")
        if not guessers(record.game):
            raise Refusal("Nobody made a guess in that game, so there is nothing to review.")
        found, chart = await self._review(interaction, record), None
        if interaction.app_permissions.attach_files and not number:
            counts = [found.verdicts[0].before, *(verdict.left for verdict in found.verdicts)]
            numbers = [count.number for count in counts]
            chart = await self.services.workers.boards.run(draw_chart, numbers, found.best)
        page, answer = review_page(record, found, number or 0, chart), reply(interaction)
        # From a board, even a private one, the review is a new message; its own pages replace it.
        await (answer.tell(page) if number is None else answer.show(page))

    async def _review(self, interaction: Interaction, record: Record[Any]) -> GameReview:
        solver = self.services.workers.solver
        async with self._turns.take(record.id):
            if stored := await self.stores.reviews.get(record.id, GameReview):
                return stored
            if solver.warming:
                await reply(interaction).tell("The solver is warming up. The review will follow.")
            reply(interaction).expect_a_wait()
            found = await solver.run(review, record.game)
            await self.stores.reviews.add(record.id, found)
            return found
