"""`/round`, `/guess` and the buttons of a round's board."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord
from discord import Interaction, app_commands, ui

from bot.art.tiles import draw_tiles
from bot.engine import RULES
from bot.games.base import Daily, Player, Time, wait_until
from bot.games.options import Config
from bot.games.round import Round, moves
from bot.games.round.daily import ROWS
from bot.service.cog import answered, control
from bot.service.context import (
    ANYWHERE,
    is_alone,
    now,
    parent_of,
    player,
    require_server,
    whereabouts,
)
from bot.service.forms import chosen_user, form, text_field, typed
from bot.service.game_cog import GameCog, Mode, Where
from bot.service.pages import Page, button, control_id, main_button, row
from bot.service.records import Record
from bot.service.replies import reply
from bot.service.text import foreign, name
from bot.words import LENGTHS, Rarity, Vocabulary, describe_lengths, language
from cogs.round import board, daily, pings, scores
from cogs.round.picking import pick_secret
from cogs.round.rules import rules
from cogs.round.seats import eligible

LONGEST_ENTRY = 50
SECRET_FORM = "round-secret"
WordLength = app_commands.Range[int, LENGTHS[0], LENGTHS[-1]]
Word = app_commands.Range[str, 1, LONGEST_ENTRY]
WHICH = "Which round, if you have more than one in play"
RULE_CHOICES = [
    app_commands.Choice(name=f"{name}: {rule.summary}", value=name) for name, rule in RULES.items()
]
Command = TypeVar("Command")


def describe_rule(command: Command) -> Command:
    describe = app_commands.describe(
        rule="How guesses are scored; the channel's rule unless you say"
    )
    return describe(app_commands.choices(rule=RULE_CHOICES)(command))


class RoundCog(GameCog[Round]):
    game = Round
    no_game = "No round is in play here, and the seat is open: use /round host or /round start."
    guess_with = "/guess"
    daily_with = "/daily"
    summary = "Work out a secret word from the scores of your guesses."
    group = app_commands.Group(name="round", description="The word game", allowed_contexts=ANYWHERE)

    async def draw(self, record: Record[Round], *, pictures: bool) -> Page:
        picture, rows = None, scores.marked(record.game)[-board.ROWS_PICTURED :]
        if rows and pictures and record.game.settings.look == "picture":
            picture = await self.services.workers.boards.run(draw_tiles, rows)
        streak, intents = await self.streak_line(record), self.services.bot.intents
        return board.board(record, picture, streak, reads_messages=intents.message_content)

    def recap(self, game: Round, step: int) -> str:
        return board.recap(game, step)

    def shared_result(self, game: Round) -> str:
        return daily.shared_result(game)

    def rules(self, config: Config, game: Round | None, *, alone: bool) -> str:
        return rules(config, game, alone=alone)

    def start_buttons(self, config: Config, *, alone: bool) -> list[ui.Button[Any]]:
        others = (rule for rule in RULES if rule != config.rule)
        return [
            main_button(
                "Play" if alone else "Play the bot", "round-start", 0, config.rule, "", alone
            ),
            *(button(f"Play {rule}", "round-start", 0, rule, "", alone) for rule in others),
            *([] if alone else [button("Play solo", "round-start", 0, "", "", True)]),
            *([] if alone else [button("Host", "round-host")]),
            button("Today's word", "round-daily"),
        ]

    def reminder(self, game: Round) -> str:
        return f"Your secret is **{game.secret}**, and only you can see this."

    @group.command(name="host", description="Be Mastermind: set a secret word, in a private form")
    @describe_rule
    @answered
    async def host_command(self, interaction: Interaction, rule: str = "") -> None:
        await self._ask_for_secret(interaction, rule)

    @control("round-host")
    async def host_button(self, interaction: Interaction, game_id: int = 0, rule: str = "") -> None:
        await self._ask_for_secret(interaction, rule)

    @control(SECRET_FORM)
    async def secret_form(self, interaction: Interaction, rule: str = "") -> None:
        async def read(words: Vocabulary, config: Config) -> str:
            return words.read(text, config.lengths, config.dictionary_only)

        def confirm(round: Round) -> str:
            is_rare = Vocabulary(language(round.language)).is_rare(round.secret)
            rare = " It is a rare word, so expect a hard round." if is_rare else ""
            scores = "The bot posts every score at once."
            if not round.scores_at_once:
                scores = "Press Update to post scores, or leave it to the timer."
            return f"{self.reminder(round)}{rare} {scores}"

        text, mend = typed(interaction, "secret"), main_button("Edit it", "round-host", 0, rule)
        async with self.keeping(interaction, SECRET_FORM, text, mend):
            make = partial(self._make, interaction, read, rule)
            if record := await self.start(interaction, make, confirm=confirm):
                config = await self.services.config_for(interaction)
                await pings.new_round(self.services, record, config)

    @group.command(name="start", description="Play against the bot, which scores at once")
    @app_commands.describe(
        length="How many letters; 5 unless you say",
        difficulty="How common the word is: easy is the commonest third, hard the rarest",
        solo="Play privately, with no waits",
    )
    @describe_rule
    @answered
    async def start_command(
        self,
        interaction: Interaction,
        length: WordLength | None = None,
        rule: str = "",
        difficulty: Rarity = "normal",
        solo: bool = False,
    ) -> None:
        await self._play_the_bot(interaction, length or 0, rule, difficulty, solo)

    @control("round-start")
    async def start_button(
        self,
        interaction: Interaction,
        length: int,
        rule: str,
        difficulty: Rarity,
        solo: bool,
        old: int = 0,
    ) -> None:
        await self._play_the_bot(interaction, length, rule, difficulty or "normal", solo, old)

    @app_commands.command(name="daily", description="Play today's word, and keep your streak")
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @answered
    async def daily_command(self, interaction: Interaction) -> None:
        await self.start_daily(interaction, partial(self._make_daily, interaction))

    @control("round-daily")
    async def daily_button(self, interaction: Interaction) -> None:
        await self.start_daily(interaction, partial(self._make_daily, interaction))

    @control("round-share")
    async def share_button(self, interaction: Interaction, game_id: int) -> None:
        await self.share(interaction, game_id)

    @app_commands.command(name="guess", description="Guess the secret word")
    @app_commands.describe(word="Your guess", which=WHICH)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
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
        async with self.keeping(interaction, control_id("round-word", game_id), text, mend):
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
        await reply(interaction).show(board.history_page(record, number))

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

    async def _ask_for_secret(self, interaction: Interaction, rule: str) -> None:
        config = await self.admit(interaction)
        label = f"Secret word ({describe_lengths(config.lengths)} letters)"
        draft = await self.stores.drafts.get(interaction.user.id, SECRET_FORM)
        hint = f"Only you will see it. The rule is {rule or config.rule}."
        if tongue := foreign(config.language):
            hint += f" The language is {tongue}."
        field = text_field(label, "secret", hint, default=draft, max_length=LONGEST_ENTRY)
        await reply(interaction).ask(form("Host a round", control_id(SECRET_FORM, rule), field))

    async def _play_the_bot(
        self,
        interaction: Interaction,
        length: int,
        rule: str,
        difficulty: Rarity,
        solo: bool,
        old: int = 0,
    ) -> None:
        solo = solo or is_alone(interaction)
        pick = partial(
            pick_secret,
            self.stores.themes,
            interaction,
            length=length,
            difficulty=difficulty,
            solo=solo,
        )

        async def make(config: Config) -> Round:
            round = await self._make(interaction, pick, rule, config, bot_hosts=True, solo=solo)
            return replace(round, difficulty=difficulty)

        again = ("round-start", length, rule, difficulty, solo)
        await self.start(interaction, make, solo=solo, again=again, replacing=old)

    async def _make(
        self,
        interaction: Interaction,
        choose_secret: Callable[[Vocabulary, Config], Awaitable[str]],
        rule: str,
        config: Config,
        *,
        bot_hosts: bool = False,
        solo: bool = False,
    ) -> Round:
        words = await self.services.words(
            whereabouts(interaction)[0], config.language, config.theme
        )
        return Round(
            settings=config.for_round(
                in_thread=bool(parent_of(interaction.channel)),
                reads_messages=self.services.bot.intents.message_content and not solo,
            ),
            secret=await choose_secret(words, config),
            language=config.language,
            theme=config.theme,
            rule=rule or config.rule,
            starter=player(interaction.user),
            bot_hosts=bot_hosts,
            active_at=now(),
        )

    async def _make_daily(self, interaction: Interaction, config: Config, today: Daily) -> Round:
        """It is ranked, so it is the same game in every channel: guesses must be words."""
        word = await daily.word_of(self.services, whereabouts(interaction)[0], today)
        config = replace(config, dictionary_only=True, language=word.language, theme="")

        async def todays_word(*_: object) -> str:
            return word.word

        round = await self._make(
            interaction, todays_word, word.rule, config, bot_hosts=True, solo=True
        )
        return replace(round, rows=ROWS[word.rule])

    async def _guess(self, interaction: Interaction, text: str, where: Where = None) -> None:
        async def guess(round: Round, guesser: Player, at: Time) -> Round:
            guild_id = whereabouts(interaction)[0]
            words = await self.services.words(guild_id, round.language, round.theme)
            return moves.guess(round, guesser, text, at, words)

        def note(round: Round) -> str:
            if not round.update_at:
                return f"Scored: {board.recap(round, round.updates)}"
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
