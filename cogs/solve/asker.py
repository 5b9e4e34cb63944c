"""Who is using the solver, and where."""

from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import Any, Self

from discord import Interaction

from bot.advisor import AnyRun, Verdict
from bot.chat.context import NO_SERVER, server_and_channel
from bot.chat.replies import reply
from bot.config.options import Config
from bot.play.records import Record
from bot.play.services import Services


@dataclass
class Asker:
    """A member and their place for one step, whether of a command or of a direct message."""

    id: int
    guild_id: int
    config: Config
    """The place's settings. Outside a server, the language is the member's own choice."""
    locale: str
    sees_pictures: bool = True
    owned: list[Record[Any]] | None = None
    """Their runs and their live private games, once this one step has read them."""
    verdicts: dict[AnyRun, Awaitable[Verdict]] = field(default_factory=dict)
    """What this one step has asked of the solver."""

    @classmethod
    async def of(cls, services: Services, interaction: Interaction) -> Self:
        """The member of an interaction."""
        return cls(
            interaction.user.id,
            server_and_channel(interaction)[0],
            await services.config_for(interaction),
            reply(interaction).locale,
            interaction.app_permissions.attach_files,
        )

    @classmethod
    async def in_direct_message(cls, services: Services, member_id: int) -> Self:
        """A member who sent the bot a message."""
        config = await services.config_of_member(member_id)
        return cls(member_id, NO_SERVER, config, services.locales.of_member(member_id))
