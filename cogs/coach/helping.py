"""The Notes and Hint buttons."""

from typing import Any

from discord import Interaction

from bot.chat.replies import reply
from bot.coach import hints
from bot.play.board_cog import GONE, cog_of, visible_game
from bot.play.cog import Cog, control
from bot.play.records import Record
from bot.runtime.clock import now
from bot.text import Refusal, Text
from cogs.coach.notes_page import notes_page


class HelpingCog(Cog):
    """Helps the players of a live game, from its public clues."""

    @control("notes")
    async def notes_button(
        self, interaction: Interaction, game_id: int, refresh: bool = False
    ) -> None:
        """Show what the clues prove, in a new page or in place of the one being refreshed."""
        if (record := await self._live_game(interaction, game_id)) is None:
            return
        game, answer = record.game, reply(interaction)
        if not hints.has_notes(game):
            raise Refusal(Text("Notes are off in this game: working them out is the contest."))
        with self.services.one_job(interaction.user.id):
            answer.expect_a_wait(new_message=not refresh)
            notes = await self.think(interaction, hints.notes_on, game)
        await (answer.show if refresh else answer.tell)(notes_page(record, notes))

    @control("hint")
    async def hint_button(self, interaction: Interaction, game_id: int, taken: int) -> None:
        """Take a hint. A second tap, or one on an old board, only shows the game as it is."""
        if (record := await self._live_game(interaction, game_id)) is None:
            return
        game, cog = record.game, cog_of(self.services, record.game)
        if taken != len(game.hints):
            await cog.repost(interaction, game_id)
            return
        hints.require_hint(game)
        with self.services.one_job(interaction.user.id):
            reply(interaction).expect_a_wait()
            words = await self.services.words_for(record)
            hint = await self.think(interaction, hints.next_hint, game, words)
        note = Text("Your hint is on the board.")
        await cog.play(interaction, lambda g, *_: hints.with_hint(g, hint, taken), note, game_id)

    async def _live_game(self, interaction: Interaction, game_id: int) -> Record[Any] | None:
        """The game, if it is in play. An ended private game is answered with its board."""
        record = await visible_game(self.games, interaction, game_id)
        if record is None:
            raise Refusal(GONE)
        self.require_unbanned(interaction)
        if record.game.tick(now()).live:
            return record
        if not record.game.mode.private:
            raise Refusal(Text("That game is over. Its last board shows how it ended."))
        await cog_of(self.services, record.game).repost(interaction, game_id)
        return None
