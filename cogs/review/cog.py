"""Working out a game's review, once, and showing it privately."""

import asyncio
from typing import Any
from weakref import WeakValueDictionary

from discord import Interaction

from bot.art.chart import draw_chart
from bot.games.review import GameReview, review
from bot.refusal import Refusal
from bot.service.cog import Cog, control
from bot.service.game_cog import visible_game
from bot.service.records import Record, json_of
from bot.service.replies import reply
from cogs.review.view import review_page


class ReviewCog(Cog):
    async def cog_load(self) -> None:
        self._reviewing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @control("review")
    async def review_button(
        self, interaction: Interaction, game_id: int, number: int | None = None
    ) -> None:
        record = await visible_game(self.games, interaction, game_id)
        if record is None or record.game.live:
            raise Refusal("That game cannot be reviewed.")
        if not record.game.guessers:
            raise Refusal("Nobody made a guess in that game, so there is nothing to review.")
        with self.services.one_job(interaction.user.id):
            reply(interaction).expect_a_wait(new_message=number is None)
            async with self._reviewing.setdefault(game_id, asyncio.Lock()):
                found, chart = await self._review(interaction, record), None
            if interaction.app_permissions.attach_files and not number:
                counts = [found.verdicts[0].before, *(verdict.left for verdict in found.verdicts)]
                numbers = [count.number for count in counts]
                chart = await self.services.workers.boards.run(draw_chart, numbers, found.best)
        page, answer = review_page(record, found, number or 0, chart), reply(interaction)
        # From a board, even a private one, the review is a new message; its own pages replace it.
        await (answer.tell(page) if number is None else answer.show(page))

    async def _review(self, interaction: Interaction, record: Record[Any]) -> GameReview:
        """The stored one, unless it suggests a word that has been blocked since."""
        solver, json = self.services.workers.solver, json_of(GameReview)
        words = await self.services.words(record.guild_id, record.game.language, record.game.theme)
        if stored := await self.stores.games.review(record.id):
            found: GameReview = json.validate_json(stored)
            if words.blocked.isdisjoint(verdict.suggestion for verdict in found.verdicts):
                return found
        if solver.warming:
            await reply(interaction).tell("The solver is warming up. The review will follow.")
        found = await solver.run(review, record.game, words)
        await self.stores.games.save_review(record.id, json.dump_json(found).decode())
        return found
