"""Answering an interaction with a step: check the member, change the run, and show its page."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from cachetools import LRUCache
from discord import Attachment, Interaction

from bot.advisor import AnyRun
from bot.chat.context import is_alone
from bot.chat.pages import Page
from bot.chat.replies import reply
from bot.play.services import Services
from bot.runtime.discord_errors import best_effort
from bot.text import Refusal, Text
from bot.words import language
from cogs.solve import views
from cogs.solve.asker import Asker
from cogs.solve.runs import Opened, Runs
from cogs.solve.saved import Saved
from cogs.solve.views import Extras

SWITCHED_OFF = Text("An admin has switched /solve off here.")


class Steps:
    """Shows members their runs, privately and one step at a time."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.runs = Runs(services)
        self.taps: LRUCache[int, dict[object, str]] = LRUCache(1024)
        """By member: the colours that they have tapped a word to, and not yet entered."""

    async def asker(self, interaction: Interaction) -> Asker:
        """The member of an interaction, if /solve is on where they are."""
        asker = await Asker.of(self._services, interaction)
        if not asker.config.solve:
            raise Refusal(SWITCHED_OFF)
        return asker

    @asynccontextmanager
    async def one_step(self, interaction: Interaction) -> AsyncIterator[Asker]:
        """Hold a member to one step at a time. Enter it before a handler's other awaits."""
        with self._services.one_job(interaction.user.id):
            yield await self.asker(interaction)

    async def words_language(self, interaction: Interaction, named: str | None) -> str:
        """The code of the language that a member named, or else of their place's.

        One that is named outside a server is kept as the member's choice.
        """
        if not named:
            return (await self._services.config_for(interaction)).language
        code = language(named).code
        if is_alone(interaction):
            await self._services.keep_language(interaction.user.id, code)
        return code

    async def open_file(
        self, asker: Asker, blank: AnyRun, file: Attachment, text: str, named: bool
    ) -> Opened:
        """Start a run from a file and the text beside it. A language that was `named` binds."""
        found = await self.runs.read_file(asker, file, blank.language if named else None)
        if not isinstance(found, str):
            return await self.runs.open_picture(asker, found, text, blank)
        return await self.runs.open(
            asker, await self.runs.read_text(asker, blank, f"{found}\n{text}")
        )

    async def answer_file(
        self, interaction: Interaction, file: Attachment, caption: str, named: str | None
    ) -> None:
        """Answer a picture with its review or, if its game is still in play, with advice."""
        with self._services.one_job(interaction.user.id):
            reply(interaction).expect_a_wait()
            asker = await Asker.of(self._services, interaction)
            code = await self.words_language(interaction, named)
            found = await self.runs.read_file(asker, file, code if named else None)
            if isinstance(found, str):
                raise Refusal(Text("That file is not a picture."))
            saved, extras = await self.runs.open_picture(asker, found, caption)
            if not (asker.config.solve or saved.game.run.finished):
                raise Refusal(SWITCHED_OFF)
            await self.present_first(interaction, asker, saved, extras)

    async def present(
        self, interaction: Interaction, asker: Asker, saved: Saved, extras: Extras | None = None
    ) -> None:
        """Show a run as it stands."""
        page = partial(self.runs.page, asker, saved, extras or Extras())
        await self.show_soon(interaction, saved.game.run, page)

    async def present_first(
        self, interaction: Interaction, asker: Asker, saved: Saved, extras: Extras
    ) -> None:
        """Show a puzzle that was just read, which for a finished game is its review."""
        page = partial(self.runs.first_page, asker, saved, extras)
        await self.show_soon(interaction, saved.game.run, page)

    async def show_soon(
        self, interaction: Interaction, run: AnyRun, page: Callable[[], Awaitable[Page]]
    ) -> None:
        """Show a page that waits on the solver, saying so first if that is not ready yet."""
        if self._services.workers.solver.warming:
            await self.show(interaction, views.waiting_page(run))
            ready = await page()
            with best_effort("replace the warming-up notice"):
                await reply(interaction).edit_source(ready)
        else:
            reply(interaction).expect_a_wait()
            await self.show(interaction, await page())

    async def show(self, interaction: Interaction, page: Page) -> None:
        """Show a page in place of the one that was used, in a direct message as elsewhere."""
        self.taps.pop(interaction.user.id, None)
        await reply(interaction).show(page)
