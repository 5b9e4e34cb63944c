"""The menus, buttons and forms of a run."""

from collections.abc import Callable
from typing import Any

from discord import Interaction

from bot.advisor import AnyRun, History, Notes, TerminalRun
from bot.chat.forms import chosen, typed
from bot.chat.replies import reply
from bot.engine.rules.colours import ABSENT, ELSEWHERE, PLACED
from bot.play.cog import control
from bot.text import Refusal
from cogs.solve import views
from cogs.solve.base import SolveCog
from cogs.solve.forms import EDIT, NEW, blank_run, draft_name, entry_form, uploaded
from cogs.solve.menus import Question, Saved, scores_with, stamp, unpack

NEXT_MARK = {ABSENT: ELSEWHERE, ELSEWHERE: PLACED, PLACED: ABSENT}
OUT_OF_DATE = "The run had moved on since then, so nothing was changed."

Outcome = AnyRun | History | Question
"""What a control leads to: the run's next state, another history, or a guess to score."""


class SolveControls(SolveCog):
    @control("solve-show")
    async def show_button(self, interaction: Interaction, kind: str) -> None:
        async with self.turn(interaction):
            await self.present(interaction, await self.load(interaction, kind))

    @control("solve-resume")
    async def resume_menu(self, interaction: Interaction) -> None:
        async with self.turn(interaction):
            await self.present(interaction, await self.load(interaction, chosen(interaction)))

    @control("solve-score")
    async def score_menu(
        self, interaction: Interaction, kind: str, made_for: str, key: str
    ) -> None:
        score = chosen(interaction)
        await self._use(
            interaction, kind, made_for, lambda run: run.scored(unpack(run, key), score)
        )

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
        """One of a score's two numbers. The score is taken as soon as only one agrees."""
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
    ) -> None:
        """Move a letter to its next colour, or enter the colours.

        A quick tap comes from a page that does not yet show the one before. So taps wait in line,
        and the latest colours are remembered, where those in the button's id may be behind.
        """
        member, asked = interaction.user.id, (made_for, word, getattr(interaction.message, "id", 0))
        async with self.games.turn(member):
            marks = self.taps.pop(member, {}).get(asked, marks)
            if isinstance(at, int):
                marks = f"{marks[:at]}{NEXT_MARK[marks[at]]}{marks[at + 1 :]}"

            def tap(run: AnyRun) -> Outcome:
                return (
                    run.scored(word, marks) if at == "enter" else Question(word, own, marks=marks)
                )

            try:
                await self._use(interaction, kind, made_for, tap)
            finally:
                self.taps[member] = {asked: marks}

    @control("solve-reject")
    async def reject_button(
        self, interaction: Interaction, kind: str, made_for: str, word: str
    ) -> None:
        await self._use(interaction, kind, made_for, lambda run: run.rejecting(word))

    @control("solve-read")
    async def reading_button(
        self, interaction: Interaction, kind: str, made_for: str, word: str, other: str
    ) -> None:
        def settle(run: TerminalRun) -> Outcome:
            return run.respelt(word, other) if other else run.without_dud(word)

        await self._use(interaction, kind, made_for, settle)

    @control("solve-pick")
    async def guess_menu(self, interaction: Interaction, kind: str, made_for: str, _: str) -> None:
        """A clue to correct or another word to score. The last argument keeps the two ids apart."""
        key = chosen(interaction)
        await self._use(interaction, kind, made_for, lambda run: Question(unpack(run, key)))

    @control("solve-fix")
    async def fix_button(
        self, interaction: Interaction, kind: str, made_for: str, key: str, score: str
    ) -> None:
        await self._use(
            interaction, kind, made_for, lambda run: run.scored(unpack(run, key), score)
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

    @control("solve-again")
    async def again_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        await self._use(interaction, kind, made_for, lambda run: History.of(run.with_clues(())))

    @control("solve-undo")
    async def undo_button(self, interaction: Interaction, kind: str, made_for: str) -> None:
        async with self.turn(interaction):
            if saved := await self._current(interaction, kind, made_for):
                await self.save(interaction, saved, saved.game.undone())

    @control("solve-form")
    async def form_button(
        self, interaction: Interaction, kind: str, purpose: str, target: str
    ) -> None:
        async with self.turn(interaction):
            if purpose == NEW:
                await reply(interaction).ask(entry_form(kind, purpose, target, None))
            elif saved := await self._current(interaction, kind, target):
                text = saved.game.run.as_text() if purpose == EDIT else None
                await reply(interaction).ask(entry_form(kind, purpose, target, text))

    @control("solve-mend")
    async def mend_button(
        self, interaction: Interaction, kind: str, purpose: str, target: str
    ) -> None:
        """Open a form again with the text that was refused, for the run as it now stands."""
        await self.require_on(interaction)
        draft = await self.stores.drafts.get(interaction.user.id, draft_name(kind))
        if draft is None:
            raise Refusal(
                "That text is no longer kept, since the run has gone on. Try /solve resume."
            )
        if purpose != NEW:
            target = stamp(await self.load(interaction, kind))
        await reply(interaction).ask(entry_form(kind, purpose, target, draft))

    @control("solve-entry")
    async def entry_form(
        self, interaction: Interaction, kind: str, purpose: str, target: str
    ) -> None:
        text, notes = typed(interaction, "text"), Notes()
        picture = uploaded(interaction)
        if purpose == NEW or picture:
            options = target if purpose == NEW else "0"
            await self.enter(interaction, blank_run(kind, options), text, picture)
            return
        async with self.typing(interaction, text, kind, purpose, target):
            saved = await self.load(interaction, kind)
            if stamp(saved) != target:
                raise Refusal(OUT_OF_DATE)
            run = saved.game.run
            await self.vocabulary(interaction, run)
            outcome = run.edited(text, notes) if purpose == EDIT else _own_guess(run, text)
            await self._follow(interaction, saved, outcome, notes)

    async def _current(self, interaction: Interaction, kind: str, made_for: str) -> Saved | None:
        """The run that a control was made for. If it has moved on, the message catches up."""
        saved = await self.load(interaction, kind)
        if stamp(saved) == made_for:
            return saved
        await self.present(interaction, saved, OUT_OF_DATE)
        return None

    async def _use(
        self, interaction: Interaction, kind: str, made_for: str, act: Callable[[Any], Outcome]
    ) -> None:
        async with self.turn(interaction):
            if saved := await self._current(interaction, kind, made_for):
                await self._follow(interaction, saved, act(saved.game.run), Notes())

    async def _follow(
        self, interaction: Interaction, saved: Saved, outcome: Outcome, notes: Notes
    ) -> None:
        if not isinstance(outcome, Question):
            history = outcome if isinstance(outcome, History) else saved.game.then(outcome)
            await self.save(interaction, saved, history, *notes.lines(views.NOTES_BUDGET))
        elif outcome.own:
            self.taps.pop(interaction.user.id, None)
            await self.show(interaction, views.question_page(saved, outcome))
        else:
            await self.present(interaction, saved, extras=views.Extras(question=outcome))


def _own_guess(run: AnyRun, text: str) -> Outcome:
    guess, score = run.split_guess(text)
    return run.scored(guess, score) if score else Question(guess)
