"""The steps that every use of /solve takes: check, change the run, ask the solver, and show."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import partial

from cachetools import LRUCache
from discord import Attachment, DMChannel, Interaction

from bot.advisor import AnyRun, History, Notes, Verdict, WordRun
from bot.advisor.photos import from_picture, is_picture, is_same_terminal, with_caption
from bot.advisor.readers.text import read_text
from bot.chat.errors import explain
from bot.chat.pages import Page, main_button
from bot.chat.replies import reply
from bot.play.cog import Cog
from bot.play.records import Place
from bot.runtime.discord_errors import best_effort
from bot.runtime.workers import WorkerTrouble
from bot.text import Refusal
from bot.vision import check_size, read_picture
from bot.words import Vocabulary, language
from cogs.solve import views
from cogs.solve.forms import NEW, draft_name, pack_options
from cogs.solve.menus import Saved

REPLACED = "This replaces the run that you had going. Undo brings that back."
DOWNLOADS = 4
"""How many files may be in memory at once."""


def place_of(kind: str, member_id: int) -> Place:
    return Place(0, 0, f"solve:{kind}:{member_id}", owner_id=member_id)


class SolveCog(Cog):
    async def cog_load(self) -> None:
        self.verdicts: LRUCache[tuple[AnyRun, Vocabulary | None], Verdict] = LRUCache(256)
        """So that Back, Undo and half a score do not queue for the solver."""
        self.taps: LRUCache[int, dict[object, str]] = LRUCache(1024)
        """By member: the colours that they have tapped a word to, and not yet entered."""
        self._downloads = asyncio.Semaphore(DOWNLOADS)

    async def require_on(self, interaction: Interaction) -> None:
        if not (await self.services.config_for(interaction)).solve:
            raise Refusal("An admin has switched /solve off here.")

    async def language(self, interaction: Interaction, named: str | None) -> str:
        """The code of the language that a member named, or else of the channel's."""
        return language(named or (await self.services.config_for(interaction)).language).code

    async def vocabulary(self, where: Interaction | None, run: AnyRun) -> Vocabulary:
        """A place's words in a run's language, which is then ready to read text.

        `where` is None for a direct message, which has no settings.
        """
        if where is None or where.guild_id is None:
            return await self.services.words(0, run.language)
        theme = (await self.services.config_for(where)).theme
        return await self.services.words(where.guild_id, run.language, theme)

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
        keeping = (
            self.saving_draft(interaction, draft_name(kind), text, mend) if text else nullcontext()
        )
        async with keeping, self.turn(interaction):
            yield

    async def load(self, interaction: Interaction, kind: str) -> Saved:
        saved = await self.games.read(place_of(kind, interaction.user.id).key)
        if saved is None:
            raise Refusal(f"You have no saved {kind} run. Start one with /solve {kind}.")
        return saved

    async def enter(
        self, interaction: Interaction, blank: AnyRun, text: str, file: Attachment | None = None
    ) -> None:
        """Start a run from what a member gave, and show its first step."""
        async with self.typing(interaction, text, blank.kind, NEW, pack_options(blank)):
            if file:
                reply(interaction).expect_a_wait()
            saved, notices = await self.begin(interaction.user.id, interaction, blank, text, file)
            await self.present(interaction, saved, *notices)

    async def begin(
        self,
        member_id: int,
        where: Interaction | None,
        blank: AnyRun,
        text: str,
        file: Attachment | None,
    ) -> tuple[Saved, list[str]]:
        """Store a new run. One that it cuts short stays within reach of Undo."""
        await self.vocabulary(where, blank)
        place, notes = place_of(blank.kind, member_id), Notes()
        old: Saved | None = await self.games.read(place.key)
        earlier = old.game.run if old else None
        if file:
            run = await self._read_file(file, blank, earlier, text, notes)
        else:
            run = blank.edited(text, notes)
        notices = notes.lines(views.NOTES_BUDGET)
        if not (old and earlier and earlier.under_way):
            return await self.games.put(place, History.of(run)), notices
        carried_on = run == earlier or (file and is_same_terminal(earlier, run))
        saved = await self.games.move(old, lambda history, _: history.then(run))
        return saved, notices + [REPLACED] * (not carried_on)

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
        self.taps.pop(interaction.user.id, None)
        page = partial(self.page, saved, interaction, notices, extras or views.Extras())
        await self.show_soon(interaction, saved.game.run, page)

    async def page(
        self, saved: Saved, where: Interaction | None, notices: Sequence[str], extras: views.Extras
    ) -> Page:
        run, words = saved.game.run, None
        if run.solution is not None:
            return views.solved_page(saved, notices, extras)
        if isinstance(run, WordRun):
            words = (await self.vocabulary(where, run)).of_length(run.length)
        if (verdict := self.verdicts.get((run, words))) is None:
            try:
                verdict = await self.services.workers.solver.run(run.verdict, vocabulary=words)
            except WorkerTrouble as trouble:
                return views.trouble_page(saved, explain(trouble), notices)
            self.verdicts[run, words] = verdict
        return views.step_page(saved, verdict, notices, extras)

    async def show_soon(
        self, interaction: Interaction, run: AnyRun, page: Callable[[], Awaitable[Page]]
    ) -> None:
        """Show a page that waits on the solver, saying so first if that is not ready yet."""
        if self.services.workers.solver.warming:
            await self.show(interaction, views.waiting_page(run))
            ready = await page()
            with best_effort("replace the warming-up notice"):
                await reply(interaction).edit_source(ready)
        else:
            reply(interaction).expect_a_wait()
            await self.show(interaction, await page())

    async def show(self, interaction: Interaction, page: Page) -> None:
        """A page that answered a direct message is not ephemeral, but is as private."""
        answer = reply(interaction)
        if (
            answer.source
            and answer.source.flags.components_v2
            and isinstance(interaction.channel, DMChannel)
        ):
            with best_effort("update a direct message"):
                await answer.edit_source(page)
        else:
            await answer.show(page)

    async def _read_file(
        self, file: Attachment, blank: AnyRun, earlier: AnyRun | None, text: str, notes: Notes
    ) -> AnyRun:
        """A terminal from a picture or a text file, with whatever was typed beside it."""
        check_size(file.size)
        async with self._downloads:
            data = await file.read()
            if not is_picture(data):
                return blank.edited(f"{read_text(data)}\n{text}", notes)
            reading = await self.services.workers.pictures.run(read_picture, data)
        return with_caption(from_picture(reading, earlier, notes), earlier, text, notes)
