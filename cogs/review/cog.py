"""Working out a game's review, once, showing it privately, and sharing it."""

from contextlib import suppress
from typing import Any

from discord import Interaction
from pydantic import ValidationError

from bot.art.chart import draw_chart
from bot.chat.context import player
from bot.chat.permissions import require_may_post
from bot.chat.replies import reply
from bot.coach.review import GameReview, digest, review, share
from bot.play.cog import Cog, control
from bot.play.game_cog import visible_game
from bot.play.records import Record, json_of
from bot.runtime.clock import now
from bot.runtime.locks import KeyedLocks
from bot.text import Refusal
from bot.words import Vocabulary
from cogs.review.views import review_page, shared_page


class ReviewCog(Cog):
    async def cog_load(self) -> None:
        self._reviewing = KeyedLocks()

    @control("review")
    async def review_button(
        self, interaction: Interaction, game_id: int, number: int | None = None
    ) -> None:
        record, answer = await self._finished(interaction, game_id), reply(interaction)
        with self.services.one_job(interaction.user.id):
            answer.expect_a_wait(new_message=number is None)
            found, _ = await self._review(interaction, record)
            chart = None if number else await self._chart(interaction, found)
        page = review_page(record, found, number or 0, chart, now())
        # From a board, even a private one, the review is a new message; its own pages replace it.
        await (answer.tell(page) if number is None else answer.show(page))

    @control("review-share")
    async def share_button(self, interaction: Interaction, game_id: int, number: int) -> None:
        record, answer = await self._finished(interaction, game_id), reply(interaction)
        self.services.game_cogs[record.game.kind].require_unbanned(interaction)
        require_may_post(interaction)
        with self.services.one_job(interaction.user.id):
            found, words = await self._review(interaction, record)
            chart = await self._chart(interaction, found)
        async with self.games.turn(record.channel_id):
            record = await self.games.move(record, share)
        await answer.show(review_page(record, found, number, None if number else chart, now()))
        sharer = player(interaction.user)
        await answer.announce(shared_page(record.game, found, sharer, chart, words.blocked))

    async def _finished(self, interaction: Interaction, game_id: int) -> Record[Any]:
        record = await visible_game(self.games, interaction, game_id)
        if record is None or record.game.live:
            raise Refusal("That game cannot be reviewed.")
        if not record.game.guessers:
            raise Refusal("Nobody made a guess in that game, so there is nothing to review.")
        return record

    async def _review(
        self, interaction: Interaction, record: Record[Any]
    ) -> tuple[GameReview, Vocabulary]:
        words = await self.services.words(record.guild_id, record.game.language, record.game.theme)
        async with self._reviewing(record.id):
            found = await self._stored(record)
            if found is None or found.words != digest(record.game, words):
                found = await self.think(interaction, review, record.game, words)
                text = json_of(GameReview).dump_json(found).decode()
                await self.stores.games.save_review(record.id, text)
        return found, words

    async def _stored(self, record: Record[Any]) -> GameReview | None:
        """One that an earlier version stored is worked out again."""
        with suppress(ValidationError):
            stored = await self.stores.games.review(record.id)
            found: GameReview = json_of(GameReview).validate_json(stored or "null")
            return found
        return None

    async def _chart(self, interaction: Interaction, found: GameReview) -> bytes | None:
        if not interaction.app_permissions.attach_files:
            return None
        start = found.steps[0].before.number
        played = [start, *(step.left.number for step in found.steps)]
        solver = [start, *(min(move.left.number, start) for move in found.solver)]
        return await self.services.workers.boards.run(draw_chart, played, found.best, solver)
