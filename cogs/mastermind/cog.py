"""`/mastermind` and its Guess button."""

from dataclasses import replace
from random import SystemRandom

from discord import Interaction, app_commands

from bot.art.pegs import draw_pegs
from bot.engine import MAX_LENGTH, Code, play_code
from bot.games.codes import show_code
from bot.games.mastermind import Mastermind, Size
from bot.games.options import Config
from bot.service.cog import answered, control
from bot.service.game_cog import GameCog, Where
from bot.service.pages import Page, control_id, form, text_field, typed
from bot.service.replies import reply
from bot.service.services import now, player
from bot.service.workers import WorkerTrouble
from cogs.mastermind import board
from db.records import Record

LONGEST_ENTRY = 200
Count = app_commands.Range[int, 1, MAX_LENGTH]
describe_size = app_commands.describe(
    length="How many pegs; 4 unless you say",
    colours="How many colours; 6 unless you say",
    repeats="Whether a colour can appear twice; yes unless you say",
)


class MastermindCog(GameCog[Mastermind]):
    games = (Mastermind,)
    no_game = "No Mastermind game is in play here. Start one with /mastermind start."
    group = app_commands.Group(name="mastermind", description="Break a code", guild_only=True)

    async def draw(self, record: Record[Mastermind], *, pictures: bool) -> Page:
        game, picture = record.game, None
        if not game.live and game.par is None:
            self.services.tasks.spawn(self._add_par(record))
        if pictures and game.picture and game.attempts:
            picture = await self.services.workers.boards.run(draw_pegs, game)
        return board.board(record, picture)

    def recap(self, game: Mastermind) -> str:
        return board.scored(game, game.attempts[-1]) if game.attempts else ""

    @group.command(name="start", description="Break the bot's code together")
    @describe_size
    @answered
    async def start_command(
        self, interaction: Interaction, length: Count = 4, colours: Count = 6, repeats: bool = True
    ) -> None:
        size = Size(length, colours, repeats)
        await self._begin(interaction, size, size.random_code(SystemRandom()), hosted=False)

    @group.command(
        name="host", description="Set a code for the channel to break, in a private form"
    )
    @describe_size
    @answered
    async def host_command(
        self, interaction: Interaction, length: Count = 4, colours: Count = 6, repeats: bool = True
    ) -> None:
        size = Size(length, colours, repeats)
        await self.admit_early(interaction)
        field = text_field("Secret code", "secret", str(size), max_length=LONGEST_ENTRY)
        custom_id = control_id("code-secret", length, colours, int(repeats))
        await reply(interaction).ask(form("Set a code", custom_id, field))

    @control("code-secret")
    async def secret_form(
        self, interaction: Interaction, length: int, colours: int, repeats: int
    ) -> None:
        size = Size(length, colours, bool(repeats))
        await self._begin(interaction, size, size.read(typed(interaction, "secret")), hosted=True)

    @group.command(name="guess", description="Guess the code")
    @app_commands.describe(code="The colours by number, such as 1 1 2 2")
    @answered
    async def guess_command(
        self, interaction: Interaction, code: app_commands.Range[str, 1, LONGEST_ENTRY]
    ) -> None:
        await self._guess(interaction, code)

    @control("code-guess")
    async def guess_button(self, interaction: Interaction, game_id: int) -> None:
        self.require_unbanned(interaction)
        record = await self.require(interaction, game_id)
        game = record.game
        game.require_guesser(player(interaction.user))
        # Most guesses change a few pegs of the last, which is far quicker than typing fifteen.
        last = show_code(game.attempts[-1].guess, game.size.puzzle) if game.attempts else None
        field = text_field(
            "Your code", "code", str(game.size), default=last, max_length=LONGEST_ENTRY
        )
        await reply(interaction).ask(form("Your guess", control_id("code-try", record), field))

    @control("code-try")
    async def guess_form(self, interaction: Interaction, game_id: int) -> None:
        await self._guess(interaction, typed(interaction, "code"), game_id)

    @group.command(name="board", description="Post the board afresh")
    @answered
    async def board_command(self, interaction: Interaction) -> None:
        await self.repost(interaction)

    @group.command(name="quit", description="End the game that you started")
    @answered
    async def quit_command(self, interaction: Interaction) -> None:
        await self.quit(interaction)

    async def _begin(
        self, interaction: Interaction, size: Size, secret: Code, *, hosted: bool
    ) -> None:
        async def make(config: Config) -> Mastermind:
            starter, picture = player(interaction.user), config.look == "picture"
            return Mastermind.begin(size, secret, starter, now(), hosted=hosted, picture=picture)

        confirmation = (
            f"Your code is `{show_code(secret, size.puzzle)}`, and only you can see this."
        )
        await self.start(interaction, make, confirm=(lambda _: confirmation) if hosted else None)

    async def _guess(self, interaction: Interaction, text: str, where: Where = None) -> None:
        guesser = player(interaction.user)
        await self.play(
            interaction, lambda game, at: game.guess(guesser, text, at), self.recap, where
        )

    async def _add_par(self, record: Record[Mastermind]) -> None:
        """Add the solver's count to a board that has already been shown without it."""
        size, secret = record.game.size, record.game.secret
        try:
            turns = await self.services.workers.solver.run(
                play_code, size.colours, secret, size.repeats
            )
        except WorkerTrouble:
            return
        async with self.table.turn(record.channel_id):
            self.table.draw(
                await self.table.move(record, lambda game, _: replace(game, par=len(turns)))
            )
