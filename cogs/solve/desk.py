"""The way that every use of /solve travels: check, edit the run, store it, ask the solver, show."""

from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from discord import Interaction

from bot.advisor import AnyRun, History, Notes, Verdict
from bot.refusal import Refusal
from bot.service.errors import explain
from bot.service.pages import Page
from bot.service.replies import best_effort, reply
from bot.service.services import Services, now
from bot.service.text import plain
from bot.service.workers import WorkerTrouble
from cogs.solve import views
from cogs.solve.controls import Question, stamp

Value = TypeVar("Value")

STEPS_KEPT = 256
WAITING_SHOWN = "solve waiting"
OUT_OF_DATE = "The run had moved on since then, so nothing was changed."


class Stale(Refusal):
    """A control or a form was made for another state of the run."""


class Desk:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.stores.solves
        self._busy: set[int] = set()
        self._steps: OrderedDict[AnyRun, Verdict] = OrderedDict()
        """The latest answers, so that Back, Undo and half a score do not queue for the solver."""

    async def require_on(self, interaction: Interaction) -> None:
        if not (await self._services.config_for(interaction)).solve:
            raise Refusal("An admin has switched /solve off here.")

    @asynccontextmanager
    async def turn(self, interaction: Interaction) -> AsyncIterator[None]:
        """A member's one solve at a time. It must be a handler's first await."""
        member = interaction.user.id
        if member in self._busy:
            raise Refusal("I am still working on your last step. Wait for it, then go on.")
        self._busy.add(member)
        try:
            await self.require_on(interaction)
            yield
        finally:
            self._busy.remove(member)

    async def load(self, interaction: Interaction, kind: str, made_for: object = None) -> History:
        """The member's run. Given a control's stamp, it must still be as it was then."""
        history = await self._store.history(interaction.user.id, kind)
        if history is None:
            raise Refusal(f"You have no saved {kind} run. Start one with /solve {kind}.")
        if made_for not in (None, stamp(history.run)):
            raise Stale(OUT_OF_DATE)
        return history

    @asynccontextmanager
    async def refreshing(self, interaction: Interaction, kind: str) -> AsyncIterator[None]:
        """A turn for a control. One that is out of date brings its message up to date instead."""
        async with self.turn(interaction):
            try:
                yield
            except Stale:
                history = await self.load(interaction, kind)
                await self.present(interaction, history, notice=OUT_OF_DATE)

    async def edit(
        self, interaction: Interaction, kind: str, made_for: str, change: Callable[[Any], AnyRun]
    ) -> None:
        async with self.refreshing(interaction, kind):
            history = await self.load(interaction, kind, made_for)
            await self.commit(interaction, history.then(change(history.run)))

    async def commit(
        self, interaction: Interaction, history: History, notes: Notes | None = None
    ) -> None:
        """Store first: whatever becomes of the solver, the run is kept."""
        await self._store.save(interaction.user.id, history, now())
        await self.present(
            interaction, history, notice=plain(" ".join((notes or Notes()).lines(400)))
        )

    async def present(
        self,
        interaction: Interaction,
        history: History,
        question: Question | None = None,
        *,
        notice: str | None = None,
        others: Sequence[str] = (),
    ) -> None:
        run = history.run
        if question and question.own:
            page = views.question_page(run, question)
        elif run.solution is not None:
            page = views.solved_page(history, notice, others)
        else:
            try:
                step = await self._step(interaction, run)
                page = views.step_page(history, step, question, notice, others)
            except WorkerTrouble as trouble:
                page = views.trouble_page(history, explain(trouble))
        await self.show(interaction, page)

    async def work(self, interaction: Interaction, run: AnyRun, job: Callable[[], Value]) -> Value:
        """Do a job in the solver's process, saying so if that is not ready yet."""
        solver = self._services.workers.solver
        if solver.warming:
            await reply(interaction).show(views.waiting_page(run))
            interaction.extras[WAITING_SHOWN] = True
        reply(interaction).expect_a_wait()
        return await solver.run(job)

    async def show(self, interaction: Interaction, page: Page) -> None:
        if interaction.extras.get(WAITING_SHOWN):
            with best_effort("replace the warming-up notice"):
                await reply(interaction).edit_source(page)
        else:
            await reply(interaction).show(page)

    async def _step(self, interaction: Interaction, run: AnyRun) -> Verdict:
        step = self._steps.pop(run, None) or await self.work(interaction, run, run.verdict)
        self._steps[run] = step
        if len(self._steps) > STEPS_KEPT:
            self._steps.popitem(last=False)
        return step
