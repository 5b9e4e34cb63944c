"""`/hack start`, and the buttons of a terminal."""

from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from discord import Interaction, app_commands

from bot.art.jobs import draw_terminal
from bot.chat.context import ANYWHERE, is_alone
from bot.chat.forms import choice, chosen
from bot.chat.pages import IN_PLAY, Component, Page, button, main_button
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games import terminal
from bot.games.modes import Daily, Mode
from bot.games.players import Player
from bot.games.terminal import DIFFICULTIES, Screen, Terminal
from bot.games.terminal.display import display
from bot.games.terminal.rules import NO_MORE_PICKS
from bot.games.terminal.screen import DAILY_DIFFICULTY
from bot.games.times import Time
from bot.play.cog import answered, control
from bot.play.daily_cog import DailyGameCog
from bot.play.game_cog import Deal
from bot.play.records import Record
from bot.runtime.clock import now
from bot.text import Refusal, Said, Text, heading
from cogs.terminal import brackets, help, views

OLD_BOARD = Text("That is an old board, so nothing changed. Use the newest, or /board.")
LEVELS = [choice(level.title, number) for number, level in DIFFICULTIES.items()]


class TerminalCog(DailyGameCog[Terminal], name=Terminal.kind):
    """The terminal: for a channel, for one member, as a daily, and in a race."""

    game = Terminal
    summary = Text("Find the password on a screen of words, in four attempts.")
    daily_control = "hack-daily"
    daily_label = Text("Today's terminal")
    guess_reposts = True
    group = app_commands.Group(
        name="hack", description="Hack a terminal", allowed_contexts=ANYWHERE
    )

    async def draw(
        self, record: Record[Terminal], *, pictures: bool, locale: str, picking: bool = False
    ) -> Page:
        game, shown, picture = record.game, display(record.game), None
        if pictures and game.picture:
            picture = await self.services.workers.boards.run(draw_terminal, shown)
        return views.board(record, shown, picture, *await self.footer(record), picking=picking)

    def recap(self, game: Terminal, step: int) -> Said:
        return views.told_move(game, step)

    def shared_result(self, game: Terminal) -> Said:
        return views.shared_result(game)

    def help(self, config: Config, game: Terminal | None, *, alone: bool) -> Said:
        return help.page(alone=alone)

    def start_buttons(self, config: Config, *, alone: bool) -> list[Component]:
        return [
            main_button(Text("Play"), "hack-start", 0, False, alone),
            *([] if alone else [button(Text("Play solo"), "hack-start", 0, False, True)]),
            button(self.daily_label, self.daily_control),
        ]

    async def peek(
        self, interaction: Interaction, game_id: int | None = None
    ) -> Record[Terminal] | None:
        """The game, unless a button of one of its old public boards was pressed."""
        record, pressed = await super().peek(interaction, game_id), interaction.message
        on_a_board = game_id and pressed and not pressed.flags.ephemeral
        if record and pressed and on_a_board and pressed.id < (record.message_id or 0):
            raise Refusal(OLD_BOARD)
        return record

    async def take_guess(
        self, guild_id: int, game: Terminal, who: Player, text: str, at: Time
    ) -> Terminal:
        return game.guess(who, text, at)

    async def deal_daily(self, deal: Deal, today: Daily) -> Terminal:
        seed = self.stores.meta.hashed(f"{deal.guild_id}:{today.day}").encode()
        words = await self.services.words(deal.guild_id, deal.config.language)
        screen = await self.services.workers.words.run(
            terminal.deal_daily, seed, words.blocked, words.language
        )
        return _terminal(deal, screen, SystemRandom().choice(screen.words), DAILY_DIFFICULTY)

    async def deal_race(self, deal: Deal, length: int, rule: str, used: list[Any]) -> Terminal:
        """A terminal of the difficulty whose words are nearest to the length."""
        if rule:
            raise Refusal(Text("Only the word game has a choice of rule. Leave it out."))
        nearest = min(
            DIFFICULTIES, key=lambda n: min(abs(length - each) for each in DIFFICULTIES[n].lengths)
        )
        return await self._deal(deal, nearest if length else DAILY_DIFFICULTY, False, used)

    @group.command(name="start", description="Find the password in four attempts")
    @app_commands.describe(
        difficulty="How hard; it asks if you do not say",
        ruthless="A board that even perfect play may lose",
        solo="Play privately, and leave the channel free",
    )
    @app_commands.choices(difficulty=LEVELS)
    @answered
    async def start_command(
        self,
        interaction: Interaction,
        difficulty: int | None = None,
        ruthless: bool = False,
        solo: bool = False,
    ) -> None:
        await self._begin(interaction, difficulty or 0, ruthless, solo)

    @control("hack-start")
    async def start_button(
        self, interaction: Interaction, difficulty: int, ruthless: bool, solo: bool, old: int = 0
    ) -> None:
        await self._begin(interaction, difficulty, ruthless, solo, old)

    @control("hack-daily")
    async def daily_control_used(self, interaction: Interaction, today_only: bool = False) -> None:
        await self.start_daily(interaction, today_only=today_only)

    @control("hack-share")
    async def share_button(self, interaction: Interaction, game_id: int) -> None:
        await self.share(interaction, game_id)

    @control("hack-word")
    async def word_button(
        self, interaction: Interaction, game_id: int, word: str, moves: int
    ) -> None:
        """Guess a word. Earlier copies of a private board stay up, but they show fewer `moves`."""

        def guess(game: Terminal, who: Player, at: Time) -> Terminal:
            if game.mode.private and game.live and moves != game.progress:
                raise Refusal(OLD_BOARD)
            return game.guess(who, word, at)

        await self.after_guess(await self.play(interaction, guess, views.told_move, game_id))

    @control("hack-brackets")
    async def brackets_button(self, interaction: Interaction, game_id: int) -> None:
        """Offer the rows. A private board holds them itself: only its own controls can edit it."""
        if not (record := await self.playable(interaction, game_id)):
            return
        record.game.require_pick(self.games.player(record, interaction.user))
        answer, pictures = reply(interaction), interaction.app_permissions.attach_files
        if record.game.mode.private:
            page = await self.draw(record, pictures=pictures, locale=answer.locale, picking=True)
        else:
            title = heading(Text("Brackets, on the channel's terminal"), 3)
            page = Page(title, brackets.HOW, brackets.rows_menu(record), colour=IN_PLAY)
        await answer.show(page)

    @control("hack-row")
    async def row_menu(self, interaction: Interaction, game_id: int) -> None:
        row = int(chosen(interaction))
        record = await self.play(
            interaction,
            lambda game, who, at: game.pick(who, row, SystemRandom(), at),
            None,
            game_id,
        )
        if record.game.mode.private:
            await self.show(interaction, record, Text("The board will follow."))
        else:
            barred = self.games.player(record, interaction.user) in record.game.barred
            outcome = NO_MORE_PICKS if barred else views.told_move(record.game)
            await reply(interaction).show(Page(outcome, card=False))

    async def _begin(
        self, interaction: Interaction, difficulty: int, ruthless: bool, solo: bool, old: int = 0
    ) -> None:
        mode = Mode.SOLO if solo or is_alone(interaction) else Mode.CHANNEL
        if difficulty:
            await self.start(
                interaction,
                lambda deal: self._deal(deal, difficulty, ruthless, []),
                mode,
                again=("hack-start", difficulty, ruthless, mode.private),
                replacing=old,
            )
        else:
            await self.admit(interaction, mode)
            await reply(interaction).show(views.difficulties(ruthless=ruthless, solo=mode.private))

    async def _deal(self, deal: Deal, difficulty: int, ruthless: bool, used: list[str]) -> Terminal:
        words = await self.services.words(deal.guild_id, deal.config.language)
        screen, password = await self.services.workers.words.run(
            terminal.deal, difficulty, Random(), ruthless, words.blocked.union(used), words.language
        )
        return replace(_terminal(deal, screen, password, difficulty), ruthless=ruthless)


def _terminal(deal: Deal, screen: Screen, password: str, difficulty: int) -> Terminal:
    return Terminal(
        starter=deal.starter,
        secret=password,
        screen=screen,
        language=deal.config.language,
        difficulty=difficulty,
        picture=deal.config.look == "picture",
        active_at=now(),
    )
