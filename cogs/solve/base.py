"""The steps that every use of /solve takes: check, change the run, ask the solver, and show."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from cachetools import LRUCache
from discord import Interaction

from bot.advisor import HISTORIES, AnyRun, History, Notes, TerminalRun, Verdict, WordRun
from bot.refusal import Refusal
from bot.service.cog import Cog
from bot.service.errors import explain
from bot.service.pages import Page, main_button
from bot.service.records import Place
from bot.service.replies import best_effort, reply
from bot.service.workers import WorkerTrouble
from cogs.solve import views
from cogs.solve.forms import NEW, draft_name
from cogs.solve.menus import Saved

REPLACED = "This replaces the run that you had going. Undo brings that back."


def place_of(kind: str, member_id: int) -> Place:
    return Place(0, 0, f"solve:{kind}:{member_id}", owner_id=member_id)


class SolveCog(Cog):
    async def cog_load(self) -> None:
        self.games.kinds |= {f"solve-{kind}": shape for kind, shape in HISTORIES.items()}
        self.verdicts: LRUCache[AnyRun, Verdict] = LRUCache(256)
        """So that Back, Undo and half a score do not queue for the solver."""

    async def require_on(self, interaction: Interaction) -> None:
        if not (await self.services.config_for(interaction)).solve:
            raise Refusal("An admin has switched /solve off here.")

    @asynccontextmanager
    async def turn(self, interaction: Interaction) -> AsyncIterator[None]:
        """A member's one step at a time. It must be a handler's first await."""
        with self.services.one_job(interaction.user.id):
            await self.require_on(interaction)
            yield

    @asynccontextmanager
    async def typing(
        self, interaction: Interaction, text: str, kind: str, purpose: str, target: str
    ) -> AsyncIterator[None]:
        """A turn for typed text, which is kept to be mended if it is refused."""
        mend = main_button("Edit what I typed", "solve-mend", kind, purpose, target)
        await self.require_on(interaction)
        async with self.keeping(interaction, draft_name(kind), text, mend), self.turn(interaction):
            yield

    async def load(self, interaction: Interaction, kind: str) -> Saved:
        saved = await self.games.read(place_of(kind, interaction.user.id).key)
        if saved is None:
            raise Refusal(f"You have no saved {kind} run. Start one with /solve {kind}.")
        return saved

    async def begin(self, interaction: Interaction, run: AnyRun, *notices: str) -> None:
        """Start a run. One that it cuts short stays within reach of Undo."""
        place = place_of(run.kind, interaction.user.id)
        old: Saved | None = await self.games.read(place.key)
        if old and old.game.run.under_way and old.game.run != run:
            history, notices = old.game.then(run), (*notices, REPLACED)
        else:
            history = History.of(run)
        await self.present(interaction, await self.games.put(place, history), *notices)

    async def begin_typed(
        self, interaction: Interaction, kind: str, length: str, text: str
    ) -> None:
        async with self.typing(interaction, text, kind, NEW, length):
            read = TerminalRun.start if kind == "terminal" else WordRun(length=int(length)).edited
            run = read(text, notes := Notes())
            await self.begin(interaction, run, *notes.lines(views.NOTES_BUDGET))

    async def save(
        self, interaction: Interaction, saved: Saved, history: History, *notices: str
    ) -> None:
        """Store first: whatever becomes of the solver, the run is kept."""
        await self.present(interaction, await self.games.move(saved, lambda *_: history), *notices)

    async def present(
        self,
        interaction: Interaction,
        saved: Saved,
        *notices: str,
        extras: views.Extras | None = None,
    ) -> None:
        run, shown = saved.game.run, extras or views.Extras()

        async def page() -> Page:
            if run.solution is not None:
                return views.solved_page(saved, notices, shown)
            try:
                verdict = self.verdicts.get(run) or await self.services.workers.solver.run(
                    run.verdict
                )
            except WorkerTrouble as trouble:
                return views.trouble_page(saved, explain(trouble), notices)
            self.verdicts[run] = verdict
            return views.step_page(saved, verdict, notices, shown)

        await self.show_soon(interaction, run, page)

    async def show_soon(
        self, interaction: Interaction, run: AnyRun, page: Callable[[], Awaitable[Page]]
    ) -> None:
        """Show a page that waits on the solver, saying so first if that is not ready yet."""
        answer = reply(interaction)
        if self.services.workers.solver.warming:
            await answer.show(views.waiting_page(run))
            ready = await page()
            with best_effort("replace the warming-up notice"):
                await answer.edit_source(ready)
        else:
            answer.expect_a_wait()
            await answer.show(await page())
