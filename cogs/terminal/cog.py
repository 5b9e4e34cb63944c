"""`/hack` and its buttons."""

from random import Random, SystemRandom
from typing import Any

from discord import Interaction, app_commands, ui

from bot.art.terminal import draw_terminal
from bot.chat.context import ANYWHERE, is_alone, player, server_and_channel
from bot.chat.forms import chosen, suggest
from bot.chat.pages import IN_PLAY, Page, button, main_button
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.base import Daily, Time
from bot.games.players import Player
from bot.games.terminal import DIFFICULTIES, Terminal, deal, deal_daily
from bot.games.terminal.display import display
from bot.games.terminal.screen import DAILY_DIFFICULTY
from bot.play.cog import answered, control
from bot.play.daily_cog import DailyGameCog
from bot.play.game_cog import Mode, Where
from bot.play.records import Record
from bot.runtime.clock import now
from bot.text import Refusal
from bot.words import language
from cogs.terminal import brackets, sharing, views
from cogs.terminal.help import rules

LONGEST_ENTRY = 100
OLD_BOARD = "That is an old board, so nothing changed. Use the newest, or /hack board."
describe_which = app_commands.describe(which="Which terminal, if you have more than one in play")
LEVELS = [app_commands.Choice(name=level.name, value=n) for n, level in DIFFICULTIES.items()]


class TerminalCog(DailyGameCog[Terminal]):
    game = Terminal
    no_game = "No such terminal is in play here. Start one with /hack start or /hack daily."
    guess_with = "/hack guess"
    daily_with = "/hack daily"
    summary = "Find the password on a screen of words, in four attempts."
    group = app_commands.Group(
        name="hack", description="Hack a terminal", allowed_contexts=ANYWHERE
    )

    async def draw(
        self, record: Record[Terminal], *, pictures: bool, locale: str, picking: bool = False
    ) -> Page:
        game, shown, picture = record.game, display(record.game), None
        if pictures and game.picture:
            picture = await self.services.workers.boards.run(draw_terminal, shown)
        streak = await self.streak_line(record)
        return views.board(record, shown, picture, streak, picking=picking)

    def recap(self, game: Terminal, step: int) -> str:
        return views.told_move(game, step)

    def shared_result(self, game: Terminal) -> str:
        return sharing.result(game)

    def rules(self, config: Config, game: Terminal | None, *, alone: bool) -> str:
        return rules(alone=alone)

    def start_buttons(self, config: Config, *, alone: bool) -> list[ui.Button[Any]]:
        return [
            main_button("Play", "hack-start", 0, False, alone),
            *([] if alone else [button("Play solo", "hack-start", 0, False, True)]),
            button("Today's terminal", "hack-daily"),
        ]

    async def peek(self, interaction: Interaction, where: Where = None) -> Record[Terminal] | None:
        """`/hack guess` means the terminal that shows its word. An old board's buttons, none."""
        if where is None and (text := interaction.namespace.word):
            for each in await self.in_play(interaction):
                if language(each.game.language).plain_word(text) in each.game.words:
                    return each
        record, pressed = await super().peek(interaction, where), interaction.message
        on_a_board = record and isinstance(where, int) and pressed and not pressed.flags.ephemeral
        if record and pressed and on_a_board and pressed.id < (record.message_id or 0):
            raise Refusal(OLD_BOARD)
        return record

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

    @group.command(name="daily", description="Play today's terminal, and keep your streak")
    @answered
    async def daily_command(self, interaction: Interaction) -> None:
        await self._play_daily(interaction)

    @control("hack-daily")
    async def daily_button(self, interaction: Interaction) -> None:
        await self._play_daily(interaction)

    async def _play_daily(self, interaction: Interaction) -> None:
        async def make(config: Config, today: Daily) -> Terminal:
            guild_id = server_and_channel(interaction)[0]
            seed = self.stores.meta.hashed(f"{guild_id}:{today.day}").encode()
            words = await self.services.words(guild_id, config.language)
            screen = await self.services.workers.words.run(
                deal_daily, seed, words.blocked, words.language
            )
            return Terminal(
                starter=player(interaction.user),
                secret=SystemRandom().choice(screen.words),
                screen=screen,
                language=config.language,
                difficulty=DAILY_DIFFICULTY,
                picture=config.look == "picture",
                active_at=now(),
            )

        await self.start_daily(interaction, make)

    @control("hack-share")
    async def share_button(self, interaction: Interaction, game_id: int) -> None:
        await self.share(interaction, game_id)

    @group.command(name="guess", description="Try a word as the password")
    @app_commands.describe(word="A word on the screen")
    @answered
    async def guess_command(
        self, interaction: Interaction, word: app_commands.Range[str, 1, LONGEST_ENTRY]
    ) -> None:
        await self.play(
            interaction,
            lambda game, who, at: game.guess(who, word, at),
            views.told_move,
            repost=True,
        )

    @guess_command.autocomplete("word")
    async def complete_word(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        words = (word for each in await self.in_play(interaction) for word in each.game.playable)
        return suggest(dict.fromkeys(words), current)

    @control("hack-word")
    async def word_button(
        self, interaction: Interaction, game_id: int, word: str, moves: int
    ) -> None:
        """Earlier copies of a private board cannot be retired, but they show fewer `moves`."""

        def guess(game: Terminal, who: Player, at: Time) -> Terminal:
            if game.solo and game.live and moves != game.progress:
                raise Refusal(OLD_BOARD)
            timed_out = game.daily and game.daily.timed_out  # Its board says so, with the password.
            return game if timed_out else game.guess(who, word, at)

        await self.play(interaction, guess, views.told_move, game_id)

    @group.command(name="brackets", description="Use a bracket trick that you have spotted")
    @describe_which
    @answered
    async def brackets_command(self, interaction: Interaction, which: Mode | None = None) -> None:
        await self._offer_rows(interaction, which)

    @control("hack-brackets")
    async def brackets_button(self, interaction: Interaction, game_id: int) -> None:
        await self._offer_rows(interaction, game_id)

    @control("hack-row")
    async def row_menu(self, interaction: Interaction, game_id: int) -> None:
        row = int(chosen(interaction))
        record = await self.play(
            interaction,
            lambda game, who, at: game.pick(who, row, SystemRandom(), at),
            None,
            game_id,
        )
        barred = self.games.player(record, interaction.user) in record.game.barred
        outcome = brackets.NO_TRICK if barred else views.told_move(record.game)
        if record.game.solo:
            await self.show(interaction, record, outcome)
        else:
            await reply(interaction).show(Page(outcome, card=False))

    @group.command(name="board", description="Post the terminal afresh")
    @describe_which
    @answered
    async def board_command(self, interaction: Interaction, which: Mode | None = None) -> None:
        await self.repost(interaction, which)

    @group.command(name="quit", description="End the terminal that you started")
    @describe_which
    @answered
    async def quit_command(self, interaction: Interaction, which: Mode | None = None) -> None:
        await self.quit(interaction, which)

    async def _begin(
        self, interaction: Interaction, difficulty: int, ruthless: bool, solo: bool, old: int = 0
    ) -> None:
        async def make(config: Config) -> Terminal:
            words = await self.services.words(server_and_channel(interaction)[0], config.language)
            screen, password = await self.services.workers.words.run(
                deal, difficulty, Random(), ruthless, words.blocked, words.language
            )
            return Terminal(
                starter=player(interaction.user),
                secret=password,
                screen=screen,
                language=config.language,
                difficulty=difficulty,
                ruthless=ruthless,
                picture=config.look == "picture",
                active_at=now(),
            )

        solo = solo or is_alone(interaction)
        if difficulty:
            again = ("hack-start", difficulty, ruthless, solo)
            await self.start(interaction, make, solo=solo, again=again, replacing=old)
        else:
            await self.admit(interaction, solo=solo)
            await reply(interaction).show(views.difficulties(ruthless=ruthless, solo=solo))

    async def _offer_rows(self, interaction: Interaction, where: Where) -> None:
        """Only its own controls can edit a private board, so there the menu goes on the board."""
        record = await self.require(interaction, where)
        record.game.require_pick(self.games.player(record, interaction.user))
        if record.game.solo:
            pictures = interaction.app_permissions.attach_files
            page = await self.draw(
                record, pictures=pictures, locale=reply(interaction).locale, picking=True
            )
        else:
            heading = "### Brackets, on the channel's terminal"
            page = Page(heading, brackets.HOW, brackets.menu(record), colour=IN_PLAY)
        await reply(interaction).show(page)
