"""The commands that start and resume a run."""

from typing import Literal

from discord import Interaction, app_commands

from bot.advisor import CodeRun, History
from bot.advisor.text import MAX_TEXT
from bot.engine import MAX_LENGTH
from bot.games.codes import LONGEST_CODE
from bot.refusal import Refusal
from bot.service.cog import answered
from bot.service.errors import explain
from bot.service.pages import Page
from bot.service.replies import reply
from bot.service.workers import WorkerTrouble
from bot.words import LENGTHS
from cogs.solve import views
from cogs.solve.base import SolveCog
from cogs.solve.forms import NEW, entry_form

Count = app_commands.Range[int, 1, MAX_LENGTH]
WordLength = app_commands.Range[int, LENGTHS[0], LENGTHS[-1]]
Line = app_commands.Range[str, 1, LONGEST_CODE]
Paste = app_commands.Range[str, 1, MAX_TEXT]


class SolveCommands(SolveCog):
    group = app_commands.Group(
        name="solve",
        description="Get the best next guess, privately",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    )

    @group.command(name="mastermind", description="Break a Mastermind code, step by step")
    @app_commands.describe(
        length="How many pegs; 4 unless you say",
        colours="How many colours; 6 unless you say",
        repeats="Whether the code can repeat a colour; yes unless you say",
        names="Your board's colours, such as: red green blue yellow white black",
        secret="Watch the solver break this code, such as 1 1 2 2",
    )
    @answered
    async def mastermind_command(
        self,
        interaction: Interaction,
        length: Count = 4,
        colours: Count = 6,
        repeats: bool = True,
        names: Line | None = None,
        secret: Line | None = None,
    ) -> None:
        async with self.turn(interaction):
            run = CodeRun.start(length, colours, repeats, names or "")
            await (
                self._play_out(interaction, run, secret) if secret else self.begin(interaction, run)
            )

    @group.command(name="terminal", description="Hack a Fallout terminal, step by step")
    @app_commands.describe(words="The words, with any guesses so far. Leave out to get a form")
    @answered
    async def terminal_command(self, interaction: Interaction, words: Paste | None = None) -> None:
        if words is None:
            await self.require_on(interaction)
            await reply(interaction).ask(entry_form("terminal", NEW, "0", None))
        else:
            await self.begin_typed(interaction, "terminal", "0", words)

    @group.command(name="word", description="Find the secret word of a round, step by step")
    @app_commands.describe(
        length="How many letters", clues="Any clues so far, such as: BEANS 1::1, EATEN 3::0"
    )
    @answered
    async def word_command(
        self, interaction: Interaction, length: WordLength, clues: Paste | None = None
    ) -> None:
        await self.begin_typed(interaction, "word", str(length), clues or "")

    @group.command(name="resume", description="Go back to your last run")
    @app_commands.describe(kind="Which run; your latest unless you say")
    @answered
    async def resume_command(
        self,
        interaction: Interaction,
        kind: Literal["mastermind", "terminal", "word"] | None = None,
    ) -> None:
        async with self.turn(interaction):
            owned = [] if kind else await self.games.owned_by(interaction.user.id, 0)
            kinds = [each.game.run.kind for each in owned if isinstance(each.game, History)]
            if not (kind or kinds):
                raise Refusal("You have no saved run. Start one with /solve.")
            saved = await self.load(interaction, kind or kinds[0])
            await self.present(interaction, saved, extras=views.Extras(resumable=kinds[1:]))

    async def _play_out(self, interaction: Interaction, run: CodeRun, secret: str) -> None:
        """Show a whole game. It is not stored, so a run in progress is left as it is."""
        code = run.puzzle.checked_secret(run.read_guess(secret))

        async def page() -> Page:
            try:
                return views.self_play_page(
                    await self.services.workers.solver.run(run.played_out, code)
                )
            except WorkerTrouble as trouble:
                return Page(explain(trouble), card=False)

        await self.show_soon(interaction, run, page)
