"""`/round`, `/guess` and the buttons of a round's board."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom
from typing import Any

import discord
from discord import Interaction, app_commands, ui

from bot.games.base import Player
from bot.games.deduction import Round, moves
from bot.games.options import Config
from bot.refusal import Refusal
from bot.service.cog import answered, control
from bot.service.game_cog import GameCog, Where
from bot.service.pages import Page, button, chosen_user, control_id, form, row, text_field, typed
from bot.service.replies import reply
from bot.service.services import now, parent_of, player, whereabouts
from bot.service.text import name, relative
from bot.words import LENGTHS, Vocabulary, describe_lengths
from cogs.deduction import board, pings
from cogs.deduction.seats import eligible
from db.records import Record

USUAL_LENGTH = 5
LONGEST_ENTRY = 50
WordLength = app_commands.Range[int, LENGTHS[0], LENGTHS[-1]]
Word = app_commands.Range[str, 1, LONGEST_ENTRY]


class RoundCog(GameCog[Round]):
    games = (Round,)
    no_game = "No round is in play here, and the seat is open: use /round host or /round start."
    group = app_commands.Group(name="round", description="The word game", guild_only=True)

    async def draw(self, record: Record[Round], *, pictures: bool) -> Page:
        return board.board(record, reads_messages=self.services.bot.intents.message_content)

    def recap(self, game: Round) -> str:
        return board.recap(game)

    @group.command(name="host", description="Be Mastermind: set a secret word, in a private form")
    @answered
    async def host_command(self, interaction: Interaction) -> None:
        await self._ask_for_secret(interaction)

    @control("round-host")
    async def host_button(self, interaction: Interaction, game_id: int) -> None:
        await self._ask_for_secret(interaction)

    @control("round-secret")
    async def secret_form(self, interaction: Interaction) -> None:
        def confirm(round: Round) -> str:
            is_rare = Vocabulary().is_rare(round.secret)
            rare = " It is a rare word, so expect a hard round." if is_rare else ""
            scores = "The bot posts every score at once."
            if not round.scores_at_once:
                scores = "Press Update to post scores, or leave it to the timer."
            return f"Your secret is **{round.secret}**, and only you can see this.{rare} {scores}"

        text = typed(interaction, "secret")
        await self._begin(
            interaction,
            lambda words, config: words.read(text, config.lengths, config.dictionary_only),
            confirm,
        )

    @group.command(name="start", description="Play against the bot, which scores at once")
    @app_commands.describe(length="How many letters; 5 unless you say")
    @answered
    async def start_command(
        self, interaction: Interaction, length: WordLength | None = None
    ) -> None:
        def pick(words: Vocabulary, config: Config) -> str:
            lengths = config.lengths
            wanted = length or min(lengths, key=lambda each: abs(each - USUAL_LENGTH))
            if wanted not in lengths:
                raise Refusal(f"Words here have {describe_lengths(lengths)} letters. Pick again.")
            return words.pick(wanted, SystemRandom())

        await self._begin(interaction, pick, None)

    @app_commands.command(name="guess", description="Guess the secret word")
    @app_commands.describe(word="Your guess")
    @app_commands.guild_only()
    @answered
    async def guess_command(self, interaction: Interaction, word: Word) -> None:
        await self._guess(interaction, word)

    @control("round-guess")
    async def guess_button(self, interaction: Interaction, game_id: int) -> None:
        self.require_unbanned(interaction)
        record = await self.require(interaction, game_id)
        moves.require_guesser(record.game, player(interaction.user))
        field = text_field(f"A {record.game.length}-letter word", "word", max_length=LONGEST_ENTRY)
        await reply(interaction).ask(form("Your guess", control_id("round-word", record), field))

    @control("round-word")
    async def guess_form(self, interaction: Interaction, game_id: int) -> None:
        await self._guess(interaction, typed(interaction, "word"), game_id)

    @group.command(name="update", description="As Mastermind, post the scores of waiting guesses")
    @answered
    async def update_command(self, interaction: Interaction) -> None:
        await self._update(interaction)

    @control("round-update")
    async def update_button(self, interaction: Interaction, game_id: int) -> None:
        await self._update(interaction, game_id)

    @group.command(name="board", description="Post the board afresh")
    @answered
    async def board_command(self, interaction: Interaction) -> None:
        round = (await self.repost(interaction)).game
        if round.live and round.holds_secret(interaction.user.id):
            await reply(interaction).tell(f"Your secret is **{round.secret}**.")

    @control("round-page")
    async def page_button(self, interaction: Interaction, game_id: int, number: int) -> None:
        record = await self.require(interaction, game_id)
        await reply(interaction).show(board.history_page(record, number))

    @group.command(name="pass", description="Give your turn as host to a member, or to anyone")
    @app_commands.describe(member="Who hosts instead; anyone, if you name nobody")
    @answered
    async def pass_command(
        self, interaction: Interaction, member: discord.Member | None = None
    ) -> None:
        heir = eligible(self.services, interaction, member) if member else None
        await self._pass(interaction, heir)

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
        heir = eligible(self.services, interaction, chosen_user(interaction))
        await self._pass(interaction, heir, game_id)

    @control("round-open")
    async def open_button(self, interaction: Interaction, game_id: int) -> None:
        await self._pass(interaction, None, game_id)

    @group.command(name="end", description="End your round, or vote to end someone else's")
    @answered
    async def end_command(self, interaction: Interaction) -> None:
        def note(round: Round) -> str:
            if round.live:
                return f"Your vote is counted: {round.votes_cast} of {round.votes_needed}."
            return "The round is over."

        member = player(interaction.user)
        await self.play(interaction, lambda round, time: moves.end(round, member, time), note)

    async def _ask_for_secret(self, interaction: Interaction) -> None:
        config = await self.admit_early(interaction)
        label = f"Secret word ({describe_lengths(config.lengths)} letters)"
        field = text_field(label, "secret", "Only you will see it.", max_length=LONGEST_ENTRY)
        await reply(interaction).ask(form("Host a round", "round-secret", field))

    async def _begin(
        self,
        interaction: Interaction,
        choose_secret: Callable[[Vocabulary, Config], str],
        confirm: Callable[[Round], str] | None,
    ) -> None:
        """Start a round. With nobody to `confirm` the secret to, the bot is Mastermind."""

        async def make(config: Config) -> Round:
            words = await self.stores.servers.words(whereabouts(interaction)[0])
            vocabulary = Vocabulary.of(
                "en", words.allowed, self.services.extra_words, blocked=words.blocked
            )
            rules = moves.rules_for(config, words, in_thread=bool(parent_of(interaction.channel)))
            if not self.services.bot.intents.message_content:
                rules = replace(rules, typed_guesses=False)
            secret = choose_secret(vocabulary, config)
            return moves.begin(
                rules, player(interaction.user), secret, now(), bot_hosts=not confirm
            )

        record = await self.start(interaction, make, confirm=confirm)
        await pings.new_round(self.services, record, await self.services.config_for(interaction))

    async def _guess(self, interaction: Interaction, text: str, where: Where = None) -> None:
        def note(round: Round) -> str:
            word = round.guesses[-1].word
            if not round.update_at:
                return f"Scored: {board.recap(round)}"
            return (
                f"**{word}** has slot {len(round.waiting)} of {round.rules.guesses_per_update}. "
                f"Its score comes {relative(round.update_at)} at the latest."
            )

        guesser, extra = player(interaction.user), self.services.extra_words
        record = await self.play(
            interaction, lambda round, at: moves.guess(round, guesser, text, at, extra), note, where
        )
        await pings.slots_full(self.services, record)

    async def _update(self, interaction: Interaction, where: Where = None) -> None:
        host, note = player(interaction.user), "The guesses are scored. The board will follow."
        await self.play(interaction, lambda round, at: moves.update(round, host, at), note, where)

    async def _pass(
        self, interaction: Interaction, heir: Player | None, where: Where = None
    ) -> None:
        holder = player(interaction.user)
        await self.apply(interaction, lambda round, _: moves.pass_seat(round, holder, heir), where)
        to = name(heir) if heir else "anyone who wants it"
        await reply(interaction).announce(f"{name(holder)} passed the seat to {to}: `/round host`")
