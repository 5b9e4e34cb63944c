"""`/mastermind` and its Guess button."""

from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from discord import Interaction, TextStyle, app_commands
from discord.ext import commands

from bot.art.pegs import draw_pegs
from bot.engine import MAX_LENGTH, Code, Puzzle, play
from bot.games.codes import LONGEST_CODE, describe_code, read_code
from bot.games.mastermind import Mastermind, random_code
from bot.games.options import Config
from bot.service.cog import answered, control
from bot.service.context import now, player
from bot.service.forms import form, text_field, typed
from bot.service.game_cog import GameCog, Where
from bot.service.pages import Page, control_id, main_button
from bot.service.records import Record
from bot.service.replies import reply
from bot.service.workers import WorkerTrouble
from cogs.mastermind import board

PEGS_ON_ONE_LINE = 10
"""Of a form, on a phone."""
Count = app_commands.Range[int, 1, MAX_LENGTH]
describe_size = app_commands.describe(
    length="How many pegs; 4 unless you say",
    colours="How many colours; 6 unless you say",
    repeats="Whether a colour can appear twice; yes unless you say",
)


class MastermindCog(GameCog[Mastermind]):
    game = Mastermind
    no_game = "No Mastermind game is in play here. Start one with /mastermind start."
    guess_with = "/mastermind guess"
    summary = "Break a code of colours: `/mastermind start`."
    group = app_commands.Group(name="mastermind", description="Break a code", guild_only=True)

    async def draw(self, record: Record[Mastermind], *, pictures: bool) -> Page:
        game, picture = record.game, None
        if pictures and game.picture and game.attempts:
            picture = await self.services.workers.boards.run(draw_pegs, game)
        return board.board(record, picture)

    def recap(self, game: Mastermind, step: int) -> str:
        return board.scored(game, game.attempts[step - 1])

    def rules(self, config: Config, game: Mastermind | None) -> str:
        return board.RULES

    def reminder(self, game: Mastermind) -> str:
        return f"Your code is {board.code(game, game.secret)}, and only you can see this."

    @group.command(name="start", description="Break the bot's code together")
    @describe_size
    @answered
    async def start_command(
        self, interaction: Interaction, length: Count = 4, colours: Count = 6, repeats: bool = True
    ) -> None:
        puzzle = Puzzle.of_colours(length, colours, repeats)
        await self._begin(interaction, puzzle, random_code(puzzle, SystemRandom()), hosted=False)

    @group.command(
        name="host", description="Set a code for the channel to break, in a private form"
    )
    @describe_size
    @answered
    async def host_command(
        self, interaction: Interaction, length: Count = 4, colours: Count = 6, repeats: bool = True
    ) -> None:
        await self._ask_for_secret(interaction, length, colours, repeats)

    @control("code-host")
    async def host_button(
        self, interaction: Interaction, length: int, colours: int, repeats: bool
    ) -> None:
        await self._ask_for_secret(interaction, length, colours, repeats)

    @control("code-secret")
    async def secret_form(
        self, interaction: Interaction, length: int, colours: int, repeats: bool
    ) -> None:
        size, text = (length, colours, repeats), typed(interaction, "secret")
        puzzle, mend = Puzzle.of_colours(*size), main_button("Edit it", "code-host", *size)
        async with self.keeping(interaction, control_id("code-secret", *size), text, mend):
            secret = puzzle.checked_secret(read_code(text, puzzle))
            await self._begin(interaction, puzzle, secret, hosted=True)

    @group.command(name="guess", description="Guess the code")
    @app_commands.describe(code="The colours by number, such as 1 1 2 2")
    @answered
    async def guess_command(
        self, interaction: Interaction, code: app_commands.Range[str, 1, LONGEST_CODE]
    ) -> None:
        await self._guess(interaction, code, None)

    @control("code-guess")
    async def guess_button(self, interaction: Interaction, game_id: int) -> None:
        record = await self.require(interaction, game_id)
        game = record.game
        game.require_turn(self.games.player(record, interaction.user), now())
        # Most guesses change a few pegs of the last, which is far quicker than typing fifteen.
        last = game.puzzle.alphabet.show(game.attempts[-1].guess) if game.attempts else ""
        form_id = control_id("code-try", game_id)
        await self._ask(interaction, "Your guess", form_id, "code", game.puzzle, last)

    @control("code-try")
    async def guess_form(self, interaction: Interaction, game_id: int) -> None:
        text, mend = typed(interaction, "code"), main_button("Edit it", "code-guess", game_id)
        async with self.keeping(interaction, control_id("code-try", game_id), text, mend):
            await self._guess(interaction, text, game_id)

    @group.command(name="board", description="Post the board afresh")
    @answered
    async def board_command(self, interaction: Interaction) -> None:
        await self.repost(interaction)

    @group.command(name="quit", description="End the game that you started")
    @answered
    async def quit_command(self, interaction: Interaction) -> None:
        await self.quit(interaction)

    @commands.Cog.listener()
    async def on_game_over(self, record: Record[Mastermind]) -> None:
        """Add the solver's count to a board that has been shown without it."""
        game, solver = record.game, self.services.workers.solver
        if isinstance(game, Mastermind) and not game.solo:
            self.services.tasks.adopt()
            with suppress(WorkerTrouble):
                turns = await solver.run(play, game.puzzle, game.secret)
                async with self.games.turn(record.channel_id):
                    await self.games.move(record, lambda game, _: replace(game, par=len(turns)))

    async def _ask_for_secret(
        self, interaction: Interaction, length: int, colours: int, repeats: bool
    ) -> None:
        puzzle = Puzzle.of_colours(length, colours, repeats)
        await self.admit(interaction)
        form_id = control_id("code-secret", length, colours, repeats)
        await self._ask(interaction, "Set a code", form_id, "secret", puzzle)

    async def _ask(
        self,
        interaction: Interaction,
        title: str,
        form_id: str,
        field_id: str,
        puzzle: Puzzle[Code],
        start: str = "",
    ) -> None:
        draft = await self.stores.drafts.get(interaction.user.id, form_id)
        field = text_field(
            "Your code",
            field_id,
            describe_code(puzzle),
            default=draft or " ".join(start.split()) or None,
            style=TextStyle.short if puzzle.length <= PEGS_ON_ONE_LINE else TextStyle.paragraph,
            max_length=LONGEST_CODE,
        )
        await reply(interaction).ask(form(title, form_id, field))

    async def _begin(
        self, interaction: Interaction, puzzle: Puzzle[Code], secret: Code, *, hosted: bool
    ) -> None:
        async def make(config: Config) -> Mastermind:
            game = Mastermind.begin(puzzle, secret, player(interaction.user), now())
            return replace(game, hosted=hosted, picture=config.look == "picture")

        await self.start(interaction, make, confirm=self.reminder if hosted else None)

    async def _guess(self, interaction: Interaction, text: str, where: Where) -> None:
        await self.play(
            interaction,
            lambda game, who, at: game.guess(who, text, at),
            lambda game: self.recap(game, game.progress),
            where,
        )
