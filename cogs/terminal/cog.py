"""`/hack` and its buttons."""

from random import Random, SystemRandom
from typing import Literal

from discord import Interaction, app_commands

from bot.art.terminal import draw_terminal
from bot.games.base import Time
from bot.games.options import Config
from bot.games.terminal import DIFFICULTIES, Daily, Terminal, deal, deal_daily
from bot.games.terminal.daily import day_of
from bot.games.terminal.display import display
from bot.refusal import Refusal
from bot.service import style
from bot.service.cog import answered, control
from bot.service.game_cog import GameCog, Where
from bot.service.pages import Page, chosen, suggest
from bot.service.replies import reply
from bot.service.services import now, player
from bot.words import plain_word
from cogs.terminal import board, brackets, sharing
from cogs.terminal.places import daily_place, slots, solo_place
from db.records import Record
from db.stats import Streak

LONGEST_ENTRY = 100
OLD_BOARD = "That is an old board, so nothing changed. Use the newest, or /hack board."
Which = Literal["channel", "solo", "daily"] | None
describe_which = app_commands.describe(which="Which terminal, if you have more than one in play")
LEVELS = [app_commands.Choice(name=level.name, value=n) for n, level in DIFFICULTIES.items()]


class TerminalCog(GameCog[Terminal]):
    games = (Terminal, Daily)
    no_game = "No such terminal is in play here. Start one with /hack start or /hack daily."
    group = app_commands.Group(name="hack", description="Hack a terminal", guild_only=True)

    async def draw(
        self, record: Record[Terminal], *, pictures: bool, picking: bool = False
    ) -> Page:
        game, picture, streak = record.game, None, None
        if pictures and game.picture:
            picture = await self.services.workers.boards.run(draw_terminal, display(game))
        if isinstance(game, Daily) and not game.live:
            streak = await self._streak(record)
        return board.board(record, picture, streak, picking=picking)

    def recap(self, game: Terminal) -> str:
        return board.last_move(game) if game.history else ""

    async def require(self, interaction: Interaction, where: Where = None) -> Record[Terminal]:
        """`/hack guess` means the terminal that shows its word. An old board's buttons, none."""
        word = plain_word(interaction.namespace.word or "")
        if word and isinstance(where, list) and len(where) > 1:
            for record in await self._in_play(interaction):
                if word in record.game.words:
                    return record
        record, pressed = await super().require(interaction, where), interaction.message
        if pressed and not pressed.flags.ephemeral and pressed.id < (record.message_id or 0):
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
        if difficulty:
            await self._begin(interaction, difficulty, ruthless=ruthless, solo=solo)
            return
        if solo:
            await self.admit(interaction, solo_place(interaction))
        else:
            await self.admit_early(interaction)
        await reply(interaction).tell(board.difficulties(ruthless=ruthless, solo=solo))

    @control("hack-start")
    async def start_button(
        self, interaction: Interaction, difficulty: int, ruthless: int, solo: int
    ) -> None:
        await self._begin(interaction, difficulty, ruthless=bool(ruthless), solo=bool(solo))

    @group.command(name="daily", description="Play today's terminal, and keep your streak")
    @answered
    async def daily_command(self, interaction: Interaction) -> None:
        day = day_of(now())
        place = daily_place(interaction, day)
        if record := await self.peek(interaction, [place.slot]):
            await self.show(interaction, record, "The board could not be drawn. Try again.")
            return

        async def make(config: Config) -> Daily:
            blocked = (await self.stores.servers.words(place.guild_id)).blocked
            screen = await self.services.workers.boards.run(
                deal_daily, self.stores.meta.key, place.guild_id, day, blocked
            )
            return Daily(
                starter=player(interaction.user),
                secret=SystemRandom().choice(screen.words),
                screen=screen,
                day=day,
                picture=config.look == "picture",
                active_at=now(),
            )

        await self.start(interaction, make, place=place)

    @control("hack-share")
    async def share_button(self, interaction: Interaction, game_id: int) -> None:
        def share(game: Terminal, _: Time) -> Terminal:
            assert isinstance(game, Daily)
            return game.share()

        record = await self.apply(interaction, share, game_id)
        assert isinstance(record.game, Daily)
        await reply(interaction).announce(sharing.result(record.game, await self._streak(record)))

    @group.command(name="guess", description="Try a word as the password")
    @app_commands.describe(word="A word on the screen")
    @answered
    async def guess_command(
        self, interaction: Interaction, word: app_commands.Range[str, 1, LONGEST_ENTRY]
    ) -> None:
        def guess(game: Terminal, at: Time) -> Terminal:
            return game.guess(player(interaction.user), word, at)

        await self.play(interaction, guess, board.last_move, self._slots(interaction), repost=True)

    @guess_command.autocomplete("word")
    async def complete_word(
        self, interaction: Interaction, current: str
    ) -> list[app_commands.Choice[str]]:
        records = await self._in_play(interaction)
        return suggest(
            dict.fromkeys(w for record in records for w in record.game.playable), current
        )

    @control("hack-word")
    async def word_button(
        self, interaction: Interaction, game_id: int, word: str, moves: int
    ) -> None:
        """Earlier copies of a private board cannot be retired, but they show fewer `moves`."""

        def guess(game: Terminal, at: Time) -> Terminal:
            if game.live and game.solo and moves != len(game.history):
                raise Refusal(OLD_BOARD)
            return game.guess(player(interaction.user), word, at)

        await self.play(interaction, guess, board.last_move, game_id)

    @group.command(name="brackets", description="Use a bracket trick that you have spotted")
    @describe_which
    @answered
    async def brackets_command(self, interaction: Interaction, which: Which = None) -> None:
        await self._offer_rows(interaction, self._slots(interaction, which))

    @control("hack-brackets")
    async def brackets_button(self, interaction: Interaction, game_id: int) -> None:
        await self._offer_rows(interaction, game_id)

    @control("hack-row")
    async def row_menu(self, interaction: Interaction, game_id: int) -> None:
        picker, row = player(interaction.user), int(chosen(interaction))
        record = await self.apply(
            interaction, lambda game, at: game.pick(picker, row, SystemRandom(), at), game_id
        )
        game = record.game
        outcome = brackets.NO_TRICK if picker in game.barred else board.last_move(game)
        if game.solo:
            await self.show(interaction, record, outcome)
        else:
            await reply(interaction).show(Page(outcome, card=False))

    @group.command(name="board", description="Post the terminal afresh")
    @describe_which
    @answered
    async def board_command(self, interaction: Interaction, which: Which = None) -> None:
        await self.repost(interaction, self._slots(interaction, which))

    @group.command(name="quit", description="End the terminal that you started")
    @describe_which
    @answered
    async def quit_command(self, interaction: Interaction, which: Which = None) -> None:
        await self.quit(interaction, self._slots(interaction, which))

    async def _begin(
        self, interaction: Interaction, difficulty: int, *, ruthless: bool, solo: bool
    ) -> None:
        place = solo_place(interaction) if solo else self.place(interaction)

        async def make(config: Config) -> Terminal:
            blocked = (await self.stores.servers.words(place.guild_id)).blocked

            screen, password = await self.services.workers.boards.run(
                deal, difficulty, Random(), ruthless, blocked
            )
            return Terminal(
                starter=player(interaction.user),
                secret=password,
                screen=screen,
                difficulty=difficulty,
                ruthless=ruthless,
                solo=solo,
                picture=config.look == "picture",
                active_at=now(),
            )

        await self.start(interaction, make, place=place)

    async def _offer_rows(self, interaction: Interaction, where: Where) -> None:
        """Only its own controls can edit a private board, so there the menu goes on the board."""
        self.require_unbanned(interaction)
        record = await self.require(interaction, where)
        record.game.require_pick(player(interaction.user))
        if record.game.solo:
            pictures = interaction.app_permissions.attach_files
            page = await self.draw(record, pictures=pictures, picking=True)
        else:
            page = Page(brackets.HOW, brackets.menu(record), colour=style.IN_PLAY)
        await reply(interaction).show(page)

    def _slots(self, interaction: Interaction, which: Which = None) -> list[str]:
        """The slot that the member named, or else those of theirs that hold a live terminal."""
        named = slots(interaction)
        live = [slot for slot in named.values() if slot in self.stores.games.live]
        return [named[which]] if which else live

    async def _in_play(self, interaction: Interaction) -> list[Record[Terminal]]:
        records = [await self.peek(interaction, [slot]) for slot in self._slots(interaction)]
        return [record for record in records if record]

    async def _streak(self, record: Record[Terminal]) -> Streak:
        return await self.stores.stats.daily_streak(record.guild_id, record.game.starter.id, now())
