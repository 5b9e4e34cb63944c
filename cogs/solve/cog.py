"""`/solve`, its menus, its buttons and its forms."""

from functools import partial
from typing import Literal

from discord import Interaction, app_commands

from bot.advisor import AnyRun, CodeRun, History, Notes, TerminalRun, WordRun
from bot.advisor.text import MAX_TEXT
from bot.engine import MAX_LENGTH
from bot.refusal import Refusal
from bot.service.cog import Cog, answered, control
from bot.service.errors import explain
from bot.service.pages import Page, chosen, typed
from bot.service.replies import reply
from bot.service.services import now
from bot.service.workers import WorkerTrouble
from bot.words import LENGTHS
from cogs.solve import views
from cogs.solve.controls import Question, scores_with, stamp, unpack
from cogs.solve.desk import Desk, Stale
from cogs.solve.forms import EDIT, LONGEST_GUESS, NEW, entry_form

Count = app_commands.Range[int, 1, MAX_LENGTH]
WordLength = app_commands.Range[int, LENGTHS[0], LENGTHS[-1]]
Line = app_commands.Range[str, 1, LONGEST_GUESS]
Paste = app_commands.Range[str, 1, MAX_TEXT]


class SolveCog(Cog):
    group = app_commands.Group(
        name="solve",
        description="Get the best next guess, privately",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    )

    async def cog_load(self) -> None:
        self.desk = Desk(self.services)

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
        async with self.desk.turn(interaction):
            run = CodeRun.start(length, colours, repeats, names or "")
            if secret is None:
                await self.desk.commit(interaction, History((run,)))
            else:
                await self._play_out(interaction, run, secret)

    @group.command(name="terminal", description="Hack a Fallout terminal, step by step")
    @app_commands.describe(words="The words, with any guesses so far. Leave out to get a form")
    @answered
    async def terminal_command(self, interaction: Interaction, words: Paste | None = None) -> None:
        if words is None:
            await self.desk.require_on(interaction)
            await reply(interaction).ask(entry_form(TerminalRun.kind, NEW, 0, None))
        else:
            await self._enter(interaction, TerminalRun.kind, NEW, 0, words)

    @group.command(name="word", description="Find the secret word of a round, step by step")
    @app_commands.describe(
        length="How many letters", clues="Any clues so far, such as: BEANS 1::1, EATEN 3::0"
    )
    @answered
    async def word_command(
        self, interaction: Interaction, length: WordLength, clues: Paste | None = None
    ) -> None:
        await self._enter(interaction, WordRun.kind, NEW, length, clues or "")

    @group.command(name="resume", description="Go back to your last run")
    @app_commands.describe(kind="Which run; your latest unless you say")
    @answered
    async def resume_command(
        self,
        interaction: Interaction,
        kind: Literal["mastermind", "terminal", "word"] | None = None,
    ) -> None:
        async with self.desk.turn(interaction):
            kinds = await self.stores.solves.kinds(interaction.user.id)
            if not (kind or kinds):
                raise Refusal(
                    "You have no saved run. Start with /solve mastermind, terminal or word."
                )
            history = await self.desk.load(interaction, kind or kinds[0])
            await self.desk.present(interaction, history, others=() if kind else kinds[1:])

    @control("solve-show")
    async def show_button(self, interaction: Interaction, kind: str) -> None:
        async with self.desk.turn(interaction):
            await self.desk.present(interaction, await self.desk.load(interaction, kind))

    @control("solve-score")
    async def score_menu(
        self, interaction: Interaction, kind: str, made_for: str, key: str
    ) -> None:
        def score(run: AnyRun) -> AnyRun:
            guess = unpack(run, key)
            return run.with_clue(guess, run.read_score(chosen(interaction), guess))

        await self.desk.edit(interaction, kind, made_for, score)

    @control("solve-half")
    async def half_menu(
        self,
        interaction: Interaction,
        kind: str,
        made_for: str,
        key: str,
        own: int,
        which: int,
        other: int | str,
    ) -> None:
        """One of a score's two numbers. The score is taken as soon as only one agrees."""
        picked, held = int(chosen(interaction)), other if isinstance(other, int) else None
        async with self.desk.refreshing(interaction, kind):
            history = await self.desk.load(interaction, kind, made_for)
            run, halves = history.run, (held, picked) if which else (picked, held)
            guess = unpack(run, key)
            match scores_with(run, guess, halves):
                case [score]:
                    await self.desk.commit(interaction, history.then(run.with_clue(guess, score)))
                case _:
                    await self.desk.present(
                        interaction, history, Question(guess, bool(own), halves)
                    )

    @control("solve-pick")
    async def guess_menu(self, interaction: Interaction, kind: str, made_for: str, _: str) -> None:
        """A clue to correct or another word to score. The last argument keeps the two ids apart."""
        async with self.desk.refreshing(interaction, kind):
            history = await self.desk.load(interaction, kind, made_for)
            question = Question(unpack(history.run, chosen(interaction)), own=True)
            await self.desk.present(interaction, history, question)

    @control("solve-fix")
    async def fix_button(
        self, interaction: Interaction, kind: str, made_for: str, key: str, place: int
    ) -> None:
        def fix(run: AnyRun) -> AnyRun:
            guess = unpack(run, key)
            return run.with_clue(guess, run.scores(guess)[place])

        await self.desk.edit(interaction, kind, made_for, fix)

    @control("solve-drop")
    async def drop_button(
        self, interaction: Interaction, kind: str, made_for: str, key: str
    ) -> None:
        await self.desk.edit(
            interaction, kind, made_for, lambda run: run.without_clue(unpack(run, key))
        )

    @control("solve-dud")
    async def dud_menu(self, interaction: Interaction, kind: str, made_for: str) -> None:
        word = chosen(interaction)
        await self.desk.edit(interaction, kind, made_for, lambda run: run.without_dud(word))

    @control("solve-restore")
    async def restore_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        await self.desk.edit(interaction, kind, made_for, TerminalRun.restored)

    @control("solve-undo")
    async def undo_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        async with self.desk.refreshing(interaction, kind):
            history = await self.desk.load(interaction, kind, made_for)
            await self.desk.commit(interaction, history.undone())

    @control("solve-again")
    async def again_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        async with self.desk.refreshing(interaction, kind):
            history = await self.desk.load(interaction, kind, made_for)
            await self.desk.commit(interaction, History((history.run.with_clues(()),)))

    @control("solve-form")
    async def form_button(
        self, interaction: Interaction, kind: str, purpose: str, target: int | str
    ) -> None:
        async with self.desk.refreshing(interaction, kind):
            text = None
            if purpose != NEW:
                history = await self.desk.load(interaction, kind, target)
                text = history.run.as_text() if purpose == EDIT else None
            await reply(interaction).ask(entry_form(kind, purpose, target, text))

    @control("solve-mend")
    async def mend_button(
        self, interaction: Interaction, kind: str, purpose: str, target: int | str
    ) -> None:
        """Open a form again with the text that was refused, for the run as it now stands."""
        await self.desk.require_on(interaction)
        draft = await self.stores.solves.draft(interaction.user.id, kind)
        if draft is None:
            raise Stale(
                "That text is no longer kept, since the run has gone on. Try /solve resume."
            )
        if purpose != NEW:
            target = stamp((await self.desk.load(interaction, kind)).run)
        await reply(interaction).ask(entry_form(kind, purpose, target, draft))

    @control("solve-entry")
    async def entry_form(
        self, interaction: Interaction, kind: str, purpose: str, target: int | str
    ) -> None:
        await self._enter(interaction, kind, purpose, target, typed(interaction, "text"))

    async def _enter(
        self, interaction: Interaction, kind: str, purpose: str, target: int | str, text: str
    ) -> None:
        """Take typed text. If it is refused, for whatever reason, keep it to be mended."""
        try:
            async with self.desk.turn(interaction):
                await self._take(interaction, kind, purpose, target, text)
        except Refusal as refusal:
            await self.desk.require_on(interaction)
            if not text:
                raise
            await self.stores.solves.save_draft(interaction.user.id, kind, text, now())
            await reply(interaction).show(
                views.refused_page(explain(refusal), kind, purpose, target)
            )

    async def _take(
        self, interaction: Interaction, kind: str, purpose: str, target: int | str, text: str
    ) -> None:
        notes = Notes()
        if purpose == NEW:
            read = (
                TerminalRun.start
                if kind == TerminalRun.kind
                else WordRun(length=int(target)).edited
            )
            await self.desk.commit(interaction, History((read(text, notes),)), notes)
            return
        history = await self.desk.load(interaction, kind, target)
        run = history.run
        if purpose == EDIT:
            await self.desk.commit(interaction, history.then(run.edited(text, notes)), notes)
            return
        guess, score = run.split_guess(text)
        if score:
            await self.desk.commit(
                interaction, history.then(run.with_clue(guess, run.read_score(score, guess)))
            )
        else:
            await self.desk.present(interaction, history, Question(guess, own=True))

    async def _play_out(self, interaction: Interaction, run: CodeRun, secret: str) -> None:
        """Show a whole game. It is not stored, so a run in progress is left as it is."""
        game = partial(run.played_out, secret)
        try:
            page = views.self_play_page(await self.desk.work(interaction, run, game))
        except WorkerTrouble as trouble:
            page = Page(explain(trouble), card=False)
        await self.desk.show(interaction, page)
