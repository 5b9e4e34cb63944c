"""Playing a round: guesses, updates, the seat, and the buttons of its board."""

import discord
from discord import Interaction, ui

from bot.art.jobs import draw_tiles
from bot.chat.context import player, require_server
from bot.chat.forms import chosen_user, form, text_field, typed
from bot.chat.markdown import name
from bot.chat.pages import Component, Page, button, control_id, control_ids, main_button, row
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.players import Player
from bot.games.round import Round, moves
from bot.games.times import Time
from bot.play.cog import answered, control
from bot.play.records import Record
from bot.runtime.clock import now
from bot.text import Said, Text, Wait, plural
from cogs.round import daily, help, pings, scores, views
from cogs.round.seats import eligible
from cogs.round.starting import LONGEST_ENTRY, RoundStarter


class RoundCog(RoundStarter, name=Round.kind):
    """The word game."""

    game = Round
    summary = Text("Work out a secret word from the scores of your guesses.")
    daily_control = "round-daily"
    daily_label = Text("Today's word")
    group = RoundStarter.group

    async def draw(self, record: Record[Round], *, pictures: bool, locale: str) -> Page:
        picture, rows = None, scores.marked(record.game)[-views.ROWS_PICTURED :]
        if rows and pictures and record.game.settings.look == "picture":
            picture = await self.services.workers.boards.run(draw_tiles, rows)
        reads_messages = self.services.bot.intents.message_content
        return views.board(
            record, picture, *await self.footer(record), reads_messages=reads_messages
        )

    def recap(self, game: Round, step: int) -> Said:
        return views.recap(game, step)

    def shared_result(self, game: Round) -> Said:
        return daily.shared_result(game)

    def help(self, config: Config, game: Round | None, *, alone: bool) -> Said:
        return help.page(config, game, alone=alone)

    async def take_guess(
        self, guild_id: int, game: Round, who: Player, text: str, at: Time
    ) -> Round:
        words = await self.services.words(guild_id, game.language, game.theme, game.kept_words)
        return moves.guess(game, who, text, at, words)

    def guess_note(self, game: Round) -> Said:
        if not game.update_at:
            return Text("Scored: {clue}", clue=views.recap(game, game.updates))
        return Text(
            "**{word}** has slot {slot} of {slots}. It is scored within {wait}.",
            word=game.guesses[-1].word,
            slot=len(game.waiting),
            slots=game.settings.guesses_per_update,
            wait=Wait(game.update_at - now()),
        )

    async def after_guess(self, record: Record[Round]) -> None:
        await pings.slots_full(self.services, record)

    async def quit(self, interaction: Interaction, game_id: int) -> None:
        def note(round: Round) -> Said:
            if not round.live:
                return Text("The round is over.")
            cast, needed = round.votes_cast, round.votes_needed
            return Text("Your vote is counted: {cast} of {needed}.", cast=cast, needed=needed)

        await self.play(interaction, moves.end, note, game_id)

    @control("round-share")
    async def share_button(self, interaction: Interaction, game_id: int) -> None:
        await self.share(interaction, game_id)

    @control("round-guess")
    async def guess_button(self, interaction: Interaction, game_id: int) -> None:
        if not (record := await self.playable(interaction, game_id)):
            return
        round, guesser = record.game, self.games.player(record, interaction.user)
        moves.require_guesser(round, guesser)
        moves.require_slot(round, guesser, now() + moves.PAUSE_BETWEEN_GUESSES)  # Time to type.
        form_id = control_id("round-word", *self.draft_id(record, interaction))
        draft = await self.stores.drafts.get(interaction.user.id, form_id)
        label = plural("A word of {count} letter", "A word of {count} letters", round.length)
        field = text_field(label, "word", default=draft, max_length=LONGEST_ENTRY)
        await reply(interaction).ask(form(Text("Your guess"), form_id, field))

    @control("round-word")
    async def guess_form(self, interaction: Interaction, game_id: int, guessed: int = 0) -> None:
        text, mend = (
            typed(interaction, "word"),
            main_button(Text("Edit it"), "round-guess", game_id),
        )
        form_id = control_id("round-word", game_id, guessed)
        async with self.saving_draft(interaction, form_id, text, mend):
            await self.guess(interaction, text, game_id)

    @group.command(name="update", description="As the host, post the scores of waiting guesses")
    @answered
    async def update_command(self, interaction: Interaction) -> None:
        await self._update(interaction, None)

    @control("round-update")
    async def update_button(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id)

    @control("round-page")
    async def page_button(self, interaction: Interaction, game_id: int, number: int) -> None:
        """Show earlier guesses: in place on a page of them, and never in place of a board."""
        record, answer = await self.require(interaction, game_id), reply(interaction)
        source = interaction.message
        controls = filter(None, control_ids(source)) if source else ()
        on_a_board = not all(each.startswith("round-page") for each in controls)
        if on_a_board and record.game.ending_unseen:
            await self.repost(interaction, game_id)
        await (answer.tell if on_a_board else answer.show)(views.history_page(record, number))

    @control("round-pass")
    async def pass_button(self, interaction: Interaction, game_id: int) -> None:
        record = await self.require(interaction, game_id)
        moves.require_seat(record.game, player(interaction.user))
        members = Component(
            ui.UserSelect,
            custom_id=control_id("round-heir", record),
            placeholder=Text("Pick a member"),
        )
        anyone = button(Text("Open it to anyone"), "round-open", record)
        await reply(interaction).tell(Page(Text("Who hosts next?"), row(members), row(anyone)))

    @control("round-heir")
    async def heir_menu(self, interaction: Interaction, game_id: int) -> None:
        await self._pass(interaction, chosen_user(interaction), game_id)

    @control("round-open")
    async def open_button(self, interaction: Interaction, game_id: int) -> None:
        await self._pass(interaction, None, game_id)

    async def _update(self, interaction: Interaction, game_id: int | None) -> None:
        require_server(interaction)
        note = Text("The guesses are scored. The board will follow.")
        await self.play(interaction, moves.update, note, game_id)

    async def _pass(
        self, interaction: Interaction, member: discord.abc.User | None, game_id: int
    ) -> None:
        heir, answer = eligible(self.services, member) if member else None, reply(interaction)
        await self.play(
            interaction, lambda round, who, _: moves.pass_seat(round, who, heir), None, game_id
        )
        holder = name(player(interaction.user))
        await answer.show(Page(Text("You have passed the seat."), card=False))
        await answer.announce(
            Text("{name} passed the seat to {heir}: `/round host`", name=holder, heir=name(heir))
            if heir
            else Text("{name} passed the seat to anyone who wants it: `/round host`", name=holder)
        )
