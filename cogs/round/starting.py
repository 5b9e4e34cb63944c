"""The ways to start a round: as its host, against the bot, as the daily word, and in a race."""

from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from discord import Interaction, app_commands

from bot.chat.context import ANYWHERE, NO_SERVER, is_alone
from bot.chat.forms import choice, form, text_field, typed
from bot.chat.markdown import foreign
from bot.chat.pages import Component, button, control_id, main_button
from bot.chat.replies import reply
from bot.config.options import Config
from bot.engine import RULES
from bot.games.modes import Daily, Mode
from bot.games.round import Round
from bot.games.round.daily import draw_word
from bot.play.cog import answered, control
from bot.play.daily_cog import DailyGameCog
from bot.play.game_cog import Deal
from bot.runtime.clock import now
from bot.text import Phrase, Text, layout, sentences
from bot.words import ENGLISH, LENGTHS, Rarity, Vocabulary, language
from cogs.round import daily, pings
from cogs.round.picking import pick_secret, show_lengths
from cogs.round.views import HOST

LONGEST_ENTRY = 50
SECRET_FORM = "round-secret"
RACE_RULE = "colours"
WordLength = app_commands.Range[int, LENGTHS[0], LENGTHS[-1]]
RULE_CHOICES = [
    choice(layout("{}: {}", rule.title, rule.description), name) for name, rule in RULES.items()
]
Command = TypeVar("Command")


def describe_rule(command: Command) -> Command:
    """Give a command its `rule` option."""
    describe = app_commands.describe(
        rule="How guesses are scored; the channel's rule unless you say"
    )
    return describe(app_commands.choices(rule=RULE_CHOICES)(command))


class RoundStarter(DailyGameCog[Round]):
    """The half of the word game's cog that starts rounds."""

    group = app_commands.Group(name="round", description="The word game", allowed_contexts=ANYWHERE)

    def start_buttons(self, config: Config, *, alone: bool) -> list[Component]:
        others = (
            button(Text("Play: {rule}", rule=rule.title), "round-start", 0, name, "", alone)
            for name, rule in RULES.items()
            if name != config.rule
        )
        in_a_server = [
            button(Text("Play solo"), "round-start", 0, "", "", True),
            button(HOST, "round-host"),
        ]
        play = Text("Play") if alone else Text("Play the bot")
        return [
            main_button(play, "round-start", 0, config.rule, "", alone),
            *others,
            *([] if alone else in_a_server),
            button(self.daily_label, self.daily_control),
        ]

    def reminder(self, game: Round) -> Phrase:
        return Text("Your secret is **{word}**, and only you can see this.", word=game.secret)

    @group.command(name="host", description="Set a secret word for the channel, in a private form")
    @describe_rule
    @answered
    async def host_command(self, interaction: Interaction, rule: str = "") -> None:
        await self._ask_for_secret(interaction, rule)

    @control("round-host")
    async def host_button(self, interaction: Interaction, game_id: int = 0, rule: str = "") -> None:
        await self._ask_for_secret(interaction, rule)

    @control(SECRET_FORM)
    async def secret_form(self, interaction: Interaction, rule: str = "") -> None:
        async def make(deal: Deal) -> Round:
            words, config = await self._words(deal), deal.config
            secret = words.read(text, config.lengths, config.dictionary_only)
            return self._round(deal, secret, rule, bot_hosts=False)

        text = typed(interaction, "secret")
        mend = main_button(Text("Edit it"), "round-host", 0, rule)
        async with self.saving_draft(interaction, SECRET_FORM, text, mend):
            if record := await self.start(interaction, make, confirm=self._confirmation):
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
        """Start a round as like the button's as the settings now allow."""
        rarity = difficulty or "normal"
        await self._play_the_bot(interaction, length, rule, rarity, solo, old, adapt=True)

    @control("round-replace")
    async def replace_button(
        self, interaction: Interaction, length: int, rule: str, difficulty: Rarity, old: int
    ) -> None:
        """Start the solo round that a command asked for, in place of the one in play."""
        await self._play_the_bot(interaction, length, rule, difficulty, True, old)

    @control("round-daily")
    async def daily_control_used(self, interaction: Interaction, today_only: bool = False) -> None:
        await self.start_daily(interaction, today_only=today_only)

    async def deal_daily(self, deal: Deal, today: Daily) -> Round:
        """A round of today's word. It is ranked, so it is the same game in every channel."""
        if deal.guild_id == NO_SERVER and deal.config.language != ENGLISH.code:
            rng = Random(self.stores.meta.hashed(f"daily:{deal.config.language}:{today.day}"))
            word = draw_word(await self._words(deal), deal.config.lengths, set(), rng)
            code, rule = deal.config.language, deal.config.rule
        else:
            drawn = await daily.word_of(self.services, deal.guild_id, today)
            word, code, rule = drawn.word, drawn.language, drawn.rule
        config = replace(deal.config, dictionary_only=True, language=code, theme="")
        await self.services.words(deal.guild_id, code)  # So that its first guess does not wait.
        return replace(self._round(replace(deal, config=config), word, rule), rows=RULES[rule].rows)

    async def deal_race(self, deal: Deal, length: int, rule: str, used: list[Any]) -> Round:
        words, rule = await self._words(deal), rule or RACE_RULE
        secret = await pick_secret(self.stores.themes, deal, words, length, used=used)
        config = replace(deal.config, dictionary_only=True)
        return replace(
            self._round(replace(deal, config=config), secret, rule), rows=RULES[rule].rows
        )

    async def _ask_for_secret(self, interaction: Interaction, rule: str) -> None:
        config = await self.admit(interaction)
        label = Text("Secret word (letters: {lengths})", lengths=show_lengths(config.lengths))
        draft = await self.stores.drafts.get(interaction.user.id, SECRET_FORM)
        hint = sentences(
            Text("Only you will see it."),
            layout("{}.", Text("Rule: {rule}", rule=RULES[rule or config.rule].title)),
            (spoken := foreign(config.language)) and Text("Language: {name}.", name=spoken),
        )
        field = text_field(label, "secret", hint, default=draft, max_length=LONGEST_ENTRY)
        await reply(interaction).ask(
            form(Text("Host a round"), control_id(SECRET_FORM, rule), field)
        )

    def _confirmation(self, round: Round) -> Phrase:
        is_rare = Vocabulary(language(round.language)).is_rare(round.secret)
        return sentences(
            self.reminder(round),
            Text("It is a rare word, so expect a hard round.") if is_rare else None,
            Text("The bot posts every score at once.")
            if round.scores_at_once
            else Text("Press Update to post scores, or leave it to the timer."),
        )

    async def _play_the_bot(
        self,
        interaction: Interaction,
        length: int,
        rule: str,
        difficulty: Rarity,
        solo: bool,
        old: int = 0,
        *,
        adapt: bool = False,
    ) -> None:
        async def make(deal: Deal) -> Round:
            size, rarity, config = length, difficulty, deal.config
            if adapt:
                nearest = min(config.lengths, key=lambda each: abs(each - length))
                size, rarity = (0, "normal") if config.theme else (length and nearest, difficulty)
            secret = await pick_secret(
                self.stores.themes, deal, await self._words(deal), size, rarity
            )
            return replace(self._round(deal, secret, rule), difficulty=rarity)

        mode = Mode.SOLO if solo or is_alone(interaction) else Mode.CHANNEL
        asked = length, rule, difficulty
        again = ("round-start", *asked, True) if adapt else ("round-replace", *asked)
        await self.start(interaction, make, mode, again=again, replacing=old)

    async def _words(self, deal: Deal) -> Vocabulary:
        return await self.services.words(deal.guild_id, deal.config.language, deal.config.theme)

    def _round(self, deal: Deal, secret: str, rule: str, *, bot_hosts: bool = True) -> Round:
        config, reads_messages = deal.config, self.services.bot.intents.message_content
        return Round(
            settings=config.for_round(
                in_thread=bool(deal.parent_id),
                reads_messages=reads_messages and not deal.mode.private,
            ),
            secret=secret,
            language=config.language,
            theme=config.theme,
            rule=rule or config.rule,
            starter=deal.starter,
            bot_hosts=bot_hosts,
            active_at=now(),
        )
