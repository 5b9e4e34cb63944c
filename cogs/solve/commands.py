"""The commands that start and resume a run."""

from discord import Attachment, Interaction, app_commands

from bot.advisor import KINDS, CodeRun, TerminalRun
from bot.advisor.readers.text import MAX_TEXT
from bot.advisor.starting import blank_word_run
from bot.chat.context import ANYWHERE
from bot.chat.errors import explain
from bot.chat.forms import choice
from bot.chat.pages import Page
from bot.chat.replies import reply
from bot.engine import MAX_BOARDS, MAX_CLUES, MAX_LENGTH
from bot.games.codes import LONGEST_CODE
from bot.play.cog import answered
from bot.play.puzzles import suggest_languages
from bot.runtime.workers import WorkerTrouble
from bot.text import Refusal, Text
from bot.words import LENGTHS
from cogs.solve import views
from cogs.solve.base import SolveCog
from cogs.solve.forms import NEW, entry_form, pack_options

Count = app_commands.Range[int, 1, MAX_LENGTH]
BoardCount = app_commands.Range[int, 1, MAX_BOARDS]
Rows = app_commands.Range[int, 1, MAX_CLUES]
WordLength = app_commands.Range[int, LENGTHS[0], LENGTHS[-1]]
Line = app_commands.Range[str, 1, LONGEST_CODE]
Paste = app_commands.Range[str, 1, MAX_TEXT]

ROWS = "How many guesses you get in all, for the best chance of winning in time"
LANGUAGE = "The words' language; the channel's, or else your last choice, unless you say"
LENGTH = "How many letters; as many as in your clues, or else 5"


class SolveCommands(SolveCog):
    """The /solve group."""

    group = app_commands.Group(
        name="solve",
        description="Get the best next guess, privately",
        allowed_contexts=ANYWHERE,
    )

    @group.command(name="mastermind", description="Break a Mastermind code, step by step")
    @app_commands.describe(
        length="How many pegs; 4 unless you say",
        colours="How many colours; as many as you name, or else 6",
        repeats="Whether the code can repeat a colour; yes unless you say",
        names="Your board's colours, such as: red green blue yellow white black",
        secret="Watch the solver break this code, such as 1 1 2 2",
        rows=ROWS,
    )
    @answered
    async def mastermind_command(
        self,
        interaction: Interaction,
        length: Count = 4,
        colours: Count | None = None,
        repeats: bool = True,
        names: Line | None = None,
        secret: Line | None = None,
        rows: Rows | None = None,
    ) -> None:
        run = CodeRun.start(length, colours, repeats, names or "", rows)
        await (
            self._play_out(interaction, run, secret) if secret else self.enter(interaction, run, "")
        )

    @group.command(name="bulls", description="Break a Bulls and Cows number, step by step")
    @app_commands.describe(
        clues="Any clues so far, such as: 0123 1A2B, 4567 0A1B",
        length="How many digits; 4 unless you say",
        repeats="Whether the number can repeat a digit; no unless you say",
        rows=ROWS,
        secret="Watch the solver break this number, such as 0123",
    )
    @answered
    async def bulls_command(
        self,
        interaction: Interaction,
        clues: Paste | None = None,
        length: Count = 4,
        repeats: bool = False,
        rows: Rows | None = None,
        secret: Line | None = None,
    ) -> None:
        run = CodeRun.of_digits(length, repeats, rows)
        if secret and clues:
            raise Refusal(Text("Give clues to go on from, or a secret to watch, but not both."))
        await (
            self._play_out(interaction, run, secret)
            if secret
            else self.enter(interaction, run, clues or "")
        )

    @group.command(
        name="terminal", description="Hack a Fallout terminal, from a photo or its words"
    )
    @app_commands.describe(
        words="The words, with any guesses so far. Leave out to get a form",
        picture="A photo or a screenshot of the terminal. It is read, and not stored",
    )
    @app_commands.describe(language=LANGUAGE)
    @app_commands.autocomplete(language=suggest_languages)
    @answered
    async def terminal_command(
        self,
        interaction: Interaction,
        words: Paste | None = None,
        picture: Attachment | None = None,
        language: str | None = None,
    ) -> None:
        blank = TerminalRun(language=await self.steps.words_language(interaction, language))
        if words or picture:
            await self.enter(interaction, blank, words or "", picture, named=bool(language))
        else:
            await self.steps.asker(interaction)
            await reply(interaction).ask(entry_form(blank, NEW, pack_options(blank), None))

    @group.command(name="word", description="Find the secret word of a round, step by step")
    @app_commands.describe(length=LENGTH, clues="Any clues so far, such as: BEANS 1::1, EATEN 3::0")
    @app_commands.describe(language=LANGUAGE)
    @app_commands.autocomplete(language=suggest_languages)
    @answered
    async def word_command(
        self,
        interaction: Interaction,
        length: WordLength | None = None,
        clues: Paste | None = None,
        language: str | None = None,
    ) -> None:
        blank = blank_word_run(
            "word", await self.steps.words_language(interaction, language), length
        )
        await self.enter(interaction, blank, clues or "")

    @group.command(name="wordle", description="Solve a Wordle, Dordle or Quordle, step by step")
    @app_commands.describe(
        clues="Any clues so far, such as: CRANE bybbg (g green, y yellow, b grey)",
        picture="A screenshot of the game. It is read, and not stored",
        boards="How many boards: 2 for Dordle, 4 for Quordle, 8 for Octordle",
        length=LENGTH,
        hard="Whether every guess must use the hints so far; no unless you say",
        rows="How many guesses you get in all; 5 more than the boards unless you say",
    )
    @app_commands.describe(language=LANGUAGE)
    @app_commands.autocomplete(language=suggest_languages)
    @answered
    async def wordle_command(
        self,
        interaction: Interaction,
        clues: Paste | None = None,
        picture: Attachment | None = None,
        boards: BoardCount = 1,
        length: WordLength | None = None,
        hard: bool = False,
        rows: Rows | None = None,
        language: str | None = None,
    ) -> None:
        code = await self.steps.words_language(interaction, language)
        blank = blank_word_run("wordle", code, length, boards=boards, rows=rows, hard=hard)
        await self.enter(interaction, blank, clues or "", picture, named=bool(language))

    @group.command(name="jotto", description="Find a Jotto word, step by step")
    @app_commands.describe(clues="Any clues so far, such as: CRANE 2, MOIST 1", length=LENGTH)
    @app_commands.describe(language=LANGUAGE)
    @app_commands.autocomplete(language=suggest_languages)
    @answered
    async def jotto_command(
        self,
        interaction: Interaction,
        clues: Paste | None = None,
        length: WordLength | None = None,
        language: str | None = None,
    ) -> None:
        blank = blank_word_run(
            "jotto", await self.steps.words_language(interaction, language), length
        )
        await self.enter(interaction, blank, clues or "")

    @group.command(name="resume", description="Go back to your last run")
    @app_commands.describe(kind="Which run; your latest unless you say")
    @app_commands.choices(kind=[choice(name, kind) for kind, name in KINDS.items()])
    @answered
    async def resume_command(self, interaction: Interaction, kind: str | None = None) -> None:
        async with self.steps.one_step(interaction) as asker:
            runs = [await self.runs.load(asker, kind)] if kind else await self.runs.all_of(asker)
            if not runs:
                raise Refusal(Text("You have no saved run. Start one with /solve."))
            extras = views.Extras(resumable=[saved.game.run.kind for saved in runs[1:]])
            await self.steps.present(interaction, asker, runs[0], extras)

    async def _play_out(self, interaction: Interaction, run: CodeRun, secret: str) -> None:
        """Show a whole game. It is not stored, so a run in progress is left as it is."""
        code = run.puzzle.checked_secret(run.read_guess(secret))

        async def page() -> Page:
            try:
                played = await self.services.workers.solver.run(run.played_out, code)
            except WorkerTrouble as trouble:
                return Page(explain(trouble), card=False)
            return views.self_play_page(played)

        async with self.steps.one_step(interaction):
            await self.steps.show_soon(interaction, run, page)
