"""Playing a round: `/guess`, the rest of `/round`, and the buttons of its board."""

from typing import Any

import discord
from discord import Interaction, app_commands, ui

from bot.art.tiles import draw_tiles
from bot.chat.context import anywhere, player, require_server, server_and_channel
from bot.chat.forms import chosen_user, form, text_field, typed
from bot.chat.markdown import name
from bot.chat.pages import Page, button, control_id, main_button, row
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.base import Time, wait_until
from bot.games.players import Player
from bot.games.round import Round, moves
from bot.play.cog import answered, control
from bot.play.game_cog import Mode, Where
from bot.play.records import Record
from bot.runtime.clock import now
from cogs.round import daily, pings, scores, views
from cogs.round.help import rules
from cogs.round.seats import eligible
from cogs.round.starting import LONGEST_ENTRY, RoundStarter

Word = app_commands.Range[str, 1, LONGEST_ENTRY]
WHICH = "Which round, if you have more than one in play"


class RoundCog(RoundStarter):
    game = Round
    no_game = "No round is in play here, and the seat is open: use /round host or /round start."
    guess_with = "/guess"
    daily_with = "/daily"
    summary = "Work out a secret word from the scores of your guesses."
    group = RoundStarter.group

    async def draw(self, record: Record[Round], *, pictures: bool, locale: str) -> Page:
        picture, rows = None, scores.marked(record.game)[-views.ROWS_PICTURED :]
        if rows and pictures and record.game.settings.look == "picture":
            picture = await self.services.workers.boards.run(draw_tiles, rows)
        streak, intents = await self.streak_line(record), self.services.bot.intents
        return views.board(record, picture, streak, reads_messages=intents.message_content)

    def recap(self, game: Round, step: int) -> str:
        return views.recap(game, step)

    def shared_result(self, game: Round) -> str:
        return daily.shared_result(game)

    def rules(self, config: Config, game: Round | None, *, alone: bool) -> str:
        return rules(config, game, alone=alone)

    @control("round-share")
    async def share_button(self, interaction: Interaction, game_id: int) -> None:
        await self.share(interaction, game_id)

    @app_commands.command(name="guess", description="Guess the secret word")
    @app_commands.describe(word="Your guess", which=WHICH)
    @anywhere
    @answered
    async def guess_command(
        self, interaction: Interaction, word: Word, which: Mode | None = None
    ) -> None:
        await self._guess(interaction, word, which or "only")

    @control("round-guess")
    async def guess_button(self, interaction: Interaction, game_id: int) -> None:
        record = await self.require(interaction, game_id)
        round, guesser = record.game, self.games.player(record, interaction.user)
        moves.require_guesser(round, guesser)
        moves.require_slot(round, guesser, now() + moves.PAUSE_BETWEEN_GUESSES)  # Time to type.
        form_id = control_id("round-word", game_id)
        draft = await self.stores.drafts.get(interaction.user.id, form_id)
        label = f"A {round.length}-letter word"
        field = text_field(label, "word", default=draft, max_length=LONGEST_ENTRY)
        await reply(interaction).ask(form("Your guess", form_id, field))

    @control("round-word")
    async def guess_form(self, interaction: Interaction, game_id: int) -> None:
        text, mend = typed(interaction, "word"), main_button("Edit it", "round-guess", game_id)
        async with self.saving_draft(interaction, control_id("round-word", game_id), text, mend):
            await self._guess(interaction, text, game_id)

    @group.command(name="update", description="As Mastermind, post the scores of waiting guesses")
    @answered
    async def update_command(self, interaction: Interaction) -> None:
        await self._update(interaction, "channel")

    @control("round-update")
    async def update_button(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id)

    @group.command(name="board", description="Post the board afresh")
    @app_commands.describe(which=WHICH)
    @answered
    async def board_command(self, interaction: Interaction, which: Mode | None = None) -> None:
        await self.repost(interaction, which)

    @control("round-page")
    async def page_button(self, interaction: Interaction, game_id: int, number: int) -> None:
        record = await self.require(interaction, game_id)
        await reply(interaction).show(views.history_page(record, number))

    @group.command(name="pass", description="Give your turn as host to a member, or to anyone")
    @app_commands.describe(member="Who hosts instead; anyone, if you name nobody")
    @answered
    async def pass_command(
        self, interaction: Interaction, member: discord.Member | None = None
    ) -> None:
        await self._pass(interaction, member, "channel")

    @control("round-pass")
    async def pass_button(self, interaction: Interaction, game_id: int) -> None:
        record = await self.require(interaction, game_id)
        moves.require_seat(record.game, player(interaction.user))
        menu: ui.UserSelect[Any] = ui.UserSelect(
            custom_id=control_id("round-heir", record), placeholder="Pick a member"
        )
        anyone = button("Open it to anyone", "round-open", record)
        await reply(interaction).tell(Page("Who hosts next?", row(menu), row(anyone)))

    @control("round-heir")
    async def heir_menu(self, interaction: Interaction, game_id: int) -> None:
        await self._pass(interaction, chosen_user(interaction), game_id)

    @control("round-open")
    async def open_button(self, interaction: Interaction, game_id: int) -> None:
        await self._pass(interaction, None, game_id)

    @group.command(name="end", description="End your round, or vote to end someone else's")
    @app_commands.describe(which=WHICH)
    @answered
    async def end_command(self, interaction: Interaction, which: Mode | None = None) -> None:
        def note(round: Round) -> str:
            if round.live:
                return f"Your vote is counted: {round.votes_cast} of {round.votes_needed}."
            return "The round is over."

        await self.quit(interaction, which or "only", moves.end, note, repost=False)

    async def _guess(self, interaction: Interaction, text: str, where: Where = None) -> None:
        async def guess(round: Round, guesser: Player, at: Time) -> Round:
            guild_id = server_and_channel(interaction)[0]
            words = await self.services.words(guild_id, round.language, round.theme)
            return moves.guess(round, guesser, text, at, words)

        def note(round: Round) -> str:
            if not round.update_at:
                return f"Scored: {views.recap(round, round.updates)}"
            return (
                f"**{round.guesses[-1].word}** has slot {len(round.waiting)} of "
                f"{round.settings.guesses_per_update}. "
                f"It is scored within {wait_until(round.update_at, now())}."
            )

        await pings.slots_full(self.services, await self.play(interaction, guess, note, where))

    async def _update(self, interaction: Interaction, where: Where) -> None:
        require_server(interaction)
        note = "The guesses are scored. The board will follow."
        await self.play(interaction, moves.update, note, where)

    async def _pass(
        self, interaction: Interaction, member: discord.abc.User | None, where: Where
    ) -> None:
        require_server(interaction)
        heir, answer = eligible(self.services, member) if member else None, reply(interaction)
        await self.play(
            interaction, lambda round, who, _: moves.pass_seat(round, who, heir), None, where
        )
        to = name(heir) if heir else "anyone who wants it"
        if interaction.message:  # The menu has served.
            await answer.show(Page(f"You passed the seat to {to}.", card=False))
        await answer.announce(
            f"{name(player(interaction.user))} passed the seat to {to}: `/round host`"
        )
