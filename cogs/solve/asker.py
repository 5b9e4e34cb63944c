"""Who is using the solver, and where."""

from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import Self

from discord import Interaction

from bot.advisor import AnyRun, Verdict
from bot.chat.context import NO_SERVER, server_and_channel
from bot.chat.replies import reply
from bot.config.options import Config
from bot.play.services import Services


@dataclass(frozen=True)
class Asker:
    """A member and their place, whether they used a command or sent a direct message."""

    id: int
    guild_id: int
    config: Config
    """The place's settings. Outside a server, the language is the member's own choice."""
    locale: str
    sees_pictures: bool = True
    found_fair: list[AnyRun] = field(default_factory=list)
    """The runs that this one step has found not to be their own daily or race."""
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
