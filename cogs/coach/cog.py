"""Taking notes and giving hints, through a game's puzzle and its public clues."""

from typing import Any

from discord import Interaction

from bot.chat.replies import reply
from bot.coach import hints
from bot.engine.notes import take_notes
from bot.play.cog import Cog, control
from bot.play.game_cog import GameCog, visible_game
from bot.play.records import Record
from bot.text import Refusal
from cogs.coach.views import notes_page


class CoachCog(Cog):
    @control("notes")
    async def notes_button(
        self, interaction: Interaction, game_id: int, refresh: bool = False
    ) -> None:
        record, _ = await self._in_play(interaction, game_id)
        game, answer = record.game, reply(interaction)
        if not hints.has_notes(game):
            raise Refusal("Notes are off in this game: working them out is the contest.")
        with self.services.one_job(interaction.user.id):
            answer.expect_a_wait(new_message=not refresh)
            notes = await self.think(interaction, take_notes, game.puzzle, game.clues)
        await (answer.show if refresh else answer.tell)(notes_page(record, notes))

    @control("hint")
    async def hint_button(self, interaction: Interaction, game_id: int, taken: int) -> None:
        """A second tap, or one on an old board, shows the game as it is and takes no hint."""
        record, cog = await self._in_play(interaction, game_id)
        game = record.game
        if taken != len(game.hints):
            await cog.repost(interaction, game_id)
            return
        hints.require_hint(game)
        with self.services.one_job(interaction.user.id):
            reply(interaction).expect_a_wait()
            words = await self.services.words(record.guild_id, game.language, game.theme)
            hint = await self.think(interaction, hints.next_hint, game, words)
        note = "Your hint is on the board."
        await cog.play(interaction, lambda g, *_: hints.with_hint(g, hint, taken), note, game_id)

    async def _in_play(
        self, interaction: Interaction, game_id: int
    ) -> tuple[Record[Any], GameCog[Any]]:
        record = await visible_game(self.games, interaction, game_id)
        if record is None or not record.game.live:
            raise Refusal("That game is over. Press Review on its board to look back over it.")
        cog = self.services.game_cogs[record.game.kind]
        cog.require_unbanned(interaction)
        return record, cog
