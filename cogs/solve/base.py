"""What the commands and the controls of /solve share: taking in a member's text or file."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from discord import Attachment, Interaction

from bot.advisor import AnyRun
from bot.chat.pages import main_button
from bot.chat.replies import reply
from bot.play.cog import Cog
from bot.play.services import Services
from bot.text import Text
from cogs.solve.asker import Asker
from cogs.solve.forms import NEW, draft_name, pack_options
from cogs.solve.steps import Steps


class SolveCog(Cog):
    """The base of each part of the /solve cog."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.steps = Steps(services)
        self.runs = self.steps.runs

    @asynccontextmanager
    async def typed_step(
        self, interaction: Interaction, text: str, kind: str, purpose: str, target: str
    ) -> AsyncIterator[Asker]:
        """A step for a member's own text, which is kept to be mended if it is refused."""
        mend = main_button(Text("Edit what I typed"), "solve-mend", kind, purpose, target)
        asker = await self.steps.asker(interaction)
        draft = self.saving_draft(interaction, draft_name(kind), text, mend)
        async with draft if text else nullcontext():
            with self.services.one_job(asker.id):
                yield asker

    async def enter(
        self,
        interaction: Interaction,
        blank: AnyRun,
        text: str,
        file: Attachment | None = None,
        *,
        named: bool = False,
    ) -> None:
        """Start a run from what a member gave, and show it. `named` is if they gave a language."""
        options = pack_options(blank)
        async with self.typed_step(interaction, text, blank.kind, NEW, options) as asker:
            if file:
                reply(interaction).expect_a_wait()
                opened = await self.steps.open_file(asker, blank, file, text, named)
            else:
                opened = await self.runs.open(asker, await self.runs.read_text(asker, blank, text))
            await self.steps.present_first(interaction, asker, *opened)
