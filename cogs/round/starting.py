"""The ways to start a round: as its host, against the bot, and as the daily word."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from discord import Interaction, app_commands, ui

from bot.chat.context import ANYWHERE, anywhere, is_alone, parent_of, player, server_and_channel
from bot.chat.forms import form, text_field, typed
from bot.chat.markdown import foreign
from bot.chat.pages import button, control_id, main_button
from bot.chat.replies import reply
from bot.config.options import Config
from bot.engine import RULES
from bot.games.base import Daily
from bot.games.round import Round
from bot.games.round.daily import ROWS
from bot.play.cog import answered, control
from bot.play.daily_cog import DailyGameCog
from bot.runtime.clock import now
from bot.words import LENGTHS, Rarity, Vocabulary, describe_lengths, language
from cogs.round import daily, pings
from cogs.round.picking import pick_secret

LONGEST_ENTRY = 50
SECRET_FORM = "round-secret"
WordLength = app_commands.Range[int, LENGTHS[0], LENGTHS[-1]]
RULE_CHOICES = [
    app_commands.Choice(name=f"{name}: {rule.summary}", value=name) for name, rule in RULES.items()
]
Command = TypeVar("Command")


def describe_rule(command: Command) -> Command:
    describe = app_commands.describe(
        rule="How guesses are scored; the channel's rule unless you say"
    )
    return describe(app_commands.choices(rule=RULE_CHOICES)(command))


class RoundStarter(DailyGameCog[Round]):
    group = app_commands.Group(name="round", description="The word game", allowed_contexts=ANYWHERE)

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
        async with self.saving_draft(interaction, SECRET_FORM, text, mend):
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
    @anywhere
    @answered
    async def daily_command(self, interaction: Interaction) -> None:
        await self.start_daily(interaction, partial(self._make_daily, interaction))

    @control("round-daily")
    async def daily_button(self, interaction: Interaction) -> None:
        await self.start_daily(interaction, partial(self._make_daily, interaction))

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
            server_and_channel(interaction)[0], config.language, config.theme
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
        word = await daily.word_of(self.services, server_and_channel(interaction)[0], today)
        config = replace(config, dictionary_only=True, language=word.language, theme="")

        async def todays_word(*_: object) -> str:
            return word.word

        round = await self._make(
            interaction, todays_word, word.rule, config, bot_hosts=True, solo=True
        )
        return replace(round, rows=ROWS[word.rule])
