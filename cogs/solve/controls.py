"""The menus, buttons and forms of a run."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from discord import Interaction

from bot.advisor import AnyRun, DictionaryRun, History, TerminalRun
from bot.advisor.readers.text import tidy
from bot.advisor.reviewing import game_of
from bot.advisor.starting import Started, edit
from bot.chat.forms import chosen, typed
from bot.chat.replies import reply
from bot.engine.rules.colours import ABSENT, ELSEWHERE, PLACED
from bot.play.cog import control
from bot.text import Refusal, Text
from cogs.solve import views
from cogs.solve.asker import Asker
from cogs.solve.base import SolveCog
from cogs.solve.forms import EDIT, NEW, blank_run, draft_name, entry_form, uploaded
from cogs.solve.menus import scores_with
from cogs.solve.saved import Question, Saved, stamp, unpack
from cogs.solve.views import Extras

NEXT_MARK = {ABSENT: ELSEWHERE, ELSEWHERE: PLACED, PLACED: ABSENT}
OUT_OF_DATE = Text("The run had moved on since then, so nothing was changed.")

Outcome = AnyRun | History | Question
"""What a control leads to: the run's next state, another history, or a guess to score."""


class SolveControls(SolveCog):
    """The handlers of a run's controls. `made_for` is the stamp of the run that a page showed."""

    @control("solve-show")
    async def show_button(self, interaction: Interaction, kind: str) -> None:
        await self._show(interaction, kind)

    @control("solve-resume")
    async def resume_menu(self, interaction: Interaction) -> None:
        await self._show(interaction, chosen(interaction))

    @control("solve-score")
    async def score_menu(
        self, interaction: Interaction, kind: str, made_for: str, key: str, own: bool = False
    ) -> None:
        def score(run: AnyRun) -> Outcome:
            give = run.scored if own else run.after_playing
            return give(unpack(run, key), chosen(interaction))

        await self._use(interaction, kind, made_for, score)

    @control("solve-half")
    async def half_menu(
        self,
        interaction: Interaction,
        kind: str,
        made_for: str,
        key: str,
        own: bool,
        which: int,
        other: int | str,
    ) -> None:
        """Take one of a score's two numbers, and the score as soon as only one agrees."""
        picked, held = int(chosen(interaction)), other if isinstance(other, int) else None

        def score(run: AnyRun) -> Outcome:
            asked = Question(unpack(run, key), own, (held, picked) if which else (picked, held))
            scores = scores_with(run, asked.guess, asked.halves)
            return asked if scores[1:] else run.with_clue(asked.guess, scores[0])

        await self._use(interaction, kind, made_for, score)

    @control("solve-tap")
    async def letter_button(
        self,
        interaction: Interaction,
        kind: str,
        made_for: str,
        word: str,
        own: bool,
        marks: str,
        at: int | str,
        board: int = 0,
    ) -> None:
        """Move a letter to its next colour, or enter the colours.

        A quick tap comes from a page that does not yet show the one before. So taps wait in line,
        and the latest colours are remembered, where those in the button's id may be behind.
        """
        member, taps = interaction.user.id, self.steps.taps
        asked = (made_for, word, board, getattr(interaction.message, "id", 0))
        async with self.games.turn(member):
            marks = taps.pop(member, {}).get(asked, marks)
            if isinstance(at, int):
                marks = f"{marks[:at]}{NEXT_MARK[marks[at]]}{marks[at + 1 :]}"

            def tap(run: AnyRun) -> Outcome:
                if at == "enter":
                    return run.scored(word, marks, board)
                return Question(word, own, marks=marks, board=board)

            try:
                await self._use(interaction, kind, made_for, tap)
            finally:
                taps[member] = {asked: marks}

    @control("solve-board")
    async def board_menu(
        self, interaction: Interaction, kind: str, made_for: str, word: str
    ) -> None:
        question = Question(word, board=int(chosen(interaction)))
        await self._use(interaction, kind, made_for, lambda _: question)

    @control("solve-reject")
    async def reject_button(
        self, interaction: Interaction, kind: str, made_for: str, word: str
    ) -> None:
        await self._use(interaction, kind, made_for, lambda run: run.rejecting(word))

    @control("solve-settle")
    async def doubt_button(
        self, interaction: Interaction, kind: str, made_for: str, number: int
    ) -> None:
        """Take one answer to a doubt about a picture. A finished game gets its review anew."""
        async with self.steps.one_step(interaction) as asker:
            if saved := await self._current(interaction, asker, kind, made_for):
                history = saved.game.then(saved.game.run.mends()[number].run)
                saved = await self.runs.save(asker, saved, history)
                await self.steps.present_first(interaction, asker, saved, Extras())

    @control("solve-read")
    async def old_reading_button(
        self, interaction: Interaction, kind: str, made_for: str, word: str, other: str
    ) -> None:
        """Take another reading of a word, from a page that release 1.1 made."""

        def settle(run: TerminalRun) -> Outcome:
            return run.respelt(word, other) if other else run.without_dud(word)

        await self._use(interaction, kind, made_for, settle)

    @control("solve-pick")
    async def guess_menu(self, interaction: Interaction, kind: str, made_for: str, _: str) -> None:
        """Ask for a clue's or another word's score. The last argument keeps two ids apart."""
        key = chosen(interaction)
        await self._use(interaction, kind, made_for, lambda run: Question(unpack(run, key)))

    @control("solve-fix")
    async def fix_button(
        self,
        interaction: Interaction,
        kind: str,
        made_for: str,
        key: str,
        score: str,
        board: int = 0,
    ) -> None:
        await self._use(
            interaction, kind, made_for, lambda run: run.scored(unpack(run, key), score, board)
        )

    @control("solve-drop")
    async def drop_button(
        self, interaction: Interaction, kind: str, made_for: str, key: str
    ) -> None:
        await self._use(interaction, kind, made_for, lambda run: run.without_clue(unpack(run, key)))

    @control("solve-dud")
    async def dud_menu(self, interaction: Interaction, kind: str, made_for: str) -> None:
        await self._use(
            interaction, kind, made_for, lambda run: run.without_dud(chosen(interaction))
        )

    @control("solve-restore")
    async def restore_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        await self._use(interaction, kind, made_for, TerminalRun.restored)

    @control("solve-attempts")
    async def attempts_menu(self, interaction: Interaction, kind: str, made_for: str) -> None:
        left = int(chosen(interaction))
        await self._use(interaction, kind, made_for, lambda run: run.with_attempts_left(left))

    @control("solve-whole")
    async def whole_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        await self._use(interaction, kind, made_for, TerminalRun.complete)

    @control("solve-again")
    async def again_button(
        self, interaction: Interaction, kind: str, made_for: str, kept: int = 0
    ) -> None:
        """Start on another puzzle of the same size, with the last few clues if any are `kept`."""

        def again(run: AnyRun) -> Outcome:
            return run.afresh().with_clues(run.clues[-kept:]) if kept else History.of(run.afresh())

        await self._use(interaction, kind, made_for, again)

    @control("solve-undo")
    async def undo_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        async with self.steps.one_step(interaction) as asker:
            if saved := await self._current(interaction, asker, kind, made_for):
                await self._follow(interaction, asker, saved, saved.game.undone())

    @control("solve-review")
    async def review_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        async with self.steps.one_step(interaction) as asker:
            if saved := await self._current(interaction, asker, kind, made_for):
                await self.runs.require_fair(asker, saved.game.run)
                await self.services.reviews.tell(interaction, game_of(saved.game.run))

    @control("solve-form")
    async def form_button(
        self, interaction: Interaction, kind: str, purpose: str, target: str, word: str = ""
    ) -> None:
        """Open a form. One for a guess may open with its `word`, for the scores to follow."""
        async with self.steps.one_step(interaction) as asker:
            if purpose == NEW:
                blank = blank_run(kind, target)
                await reply(interaction).ask(entry_form(blank, purpose, target, None))
            elif saved := await self._current(interaction, asker, kind, target):
                run = saved.game.run
                text = run.as_text(asker.locale) if purpose == EDIT else word and f"{word} "
                await reply(interaction).ask(entry_form(run, purpose, target, text or None))

    @control("solve-mend")
    async def draft_button(
        self, interaction: Interaction, kind: str, purpose: str, target: str
    ) -> None:
        """Open a form again with the text that was refused, for the run as it now stands."""
        asker = await self.steps.asker(interaction)
        draft = await self.stores.drafts.get(asker.id, draft_name(kind))
        if draft is None:
            raise Refusal(Text("That text is no longer kept. Try /solve resume."))
        if purpose == NEW:
            run = blank_run(kind, target)
        else:
            saved = await self.runs.load(asker, kind)
            run, target = saved.game.run, stamp(saved)
        await reply(interaction).ask(entry_form(run, purpose, target, draft))

    @control("solve-entry")
    async def submitted_form(
        self, interaction: Interaction, kind: str, purpose: str, target: str
    ) -> None:
        text, picture = typed(interaction, "text"), uploaded(interaction)
        if purpose == NEW:
            await self.enter(interaction, blank_run(kind, target), text, picture)
            return
        async with self.typed_step(interaction, text, kind, purpose, target) as asker:
            saved = await self.runs.load(asker, kind)
            run = saved.game.run
            await self.runs.words(asker, run.language)
            if picture:
                reply(interaction).expect_a_wait()
                caption = "" if tidy(text) == tidy(run.as_text(asker.locale)) else text
                opened = await self.steps.open_file(asker, run.afresh(), picture, caption, False)
                await self.steps.present_first(interaction, asker, *opened)
            elif stamp(saved) != target:
                raise Refusal(OUT_OF_DATE)
            elif purpose == EDIT:
                await self._edit(interaction, asker, saved, text)
            else:
                guess, score = run.split_guess(text)
                outcome = run.scored(guess, score) if score else Question(guess)
                await self._follow(interaction, asker, saved, outcome)

    async def _edit(self, interaction: Interaction, asker: Asker, saved: Saved, text: str) -> None:
        """Read a run's text anew. Clues that are pasted into an empty run may set its size."""
        run = saved.game.run
        if isinstance(run, DictionaryRun) and not run.clues and text.strip():
            started = await self.runs.read_text(asker, replace(run, length=0), text)
            if not started.run.clues and not started.run.as_text():
                started = Started(run, started.report)
        else:
            started = await self.services.workers.words.run(edit, run, text)
        saved = await self.runs.save(asker, saved, saved.game.then(started.run))
        extras = Extras(started.report.lines(views.REPORT_BUDGET))
        await self.steps.present_first(interaction, asker, saved, extras)

    async def _show(self, interaction: Interaction, kind: str) -> None:
        async with self.steps.one_step(interaction) as asker:
            await self.steps.present(interaction, asker, await self.runs.load(asker, kind))

    async def _current(
        self, interaction: Interaction, asker: Asker, kind: str, made_for: str
    ) -> Saved | None:
        """The run that a control was made for. If it has moved on, the message catches up."""
        saved = await self.runs.load(asker, kind)
        if stamp(saved) == made_for:
            return saved
        await self.steps.present(interaction, asker, saved, Extras([OUT_OF_DATE]))
        return None

    async def _use(
        self, interaction: Interaction, kind: str, made_for: str, act: Callable[[Any], Outcome]
    ) -> None:
        """Act on the run that a control was made for, and show the outcome."""
        async with self.steps.one_step(interaction) as asker:
            if saved := await self._current(interaction, asker, kind, made_for):
                await self._follow(interaction, asker, saved, act(saved.game.run))

    async def _follow(
        self, interaction: Interaction, asker: Asker, saved: Saved, outcome: Outcome
    ) -> None:
        """Show an outcome. A change is stored first, so it is kept if the solver fails."""
        if not isinstance(outcome, Question):
            history = outcome if isinstance(outcome, History) else saved.game.then(outcome)
            await self.steps.present(
                interaction, asker, await self.runs.save(asker, saved, history)
            )
        elif outcome.own:
            await self.steps.show(interaction, views.question_page(saved, outcome, Extras()))
        else:
            await self.steps.present(interaction, asker, saved, Extras(question=outcome))
