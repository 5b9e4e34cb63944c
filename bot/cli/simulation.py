"""A simulated Discord in this process, for the playground, for `doctor` and for the tests."""

from collections.abc import Mapping
from typing import Any

import discord
import simcord

SLOWEST_REPLY_SECONDS = 300
"""The very first solve waits for the solver to compile."""
IN_DIRECT_MESSAGES = discord.Permissions(
    attach_files=True, embed_links=True, external_emojis=True, mention_everyone=True
)
"""What Discord lets an app do there. simcord would let it do nothing."""


class Simulation(simcord.Env):
    """A simulated Discord whose timers answer only to its own clock."""

    def __init__(self, bot: discord.Client, settle_timeout: float = SLOWEST_REPLY_SECONDS) -> None:
        super().__init__(bot, settle_timeout=settle_timeout)
        self.locales: dict[int, str] = {}
        """By user: the language of their Discord, which simcord would always give as English."""
        self.usual_locale = "en-US"
        emit = self.backend.emit

        def emit_as_discord_would(event: str, payload: Mapping[str, Any]) -> None:
            if event == "INTERACTION_CREATE" and "guild_id" not in payload:
                payload = {**payload, "app_permissions": str(IN_DIRECT_MESSAGES.value)}
            if event == "INTERACTION_CREATE":
                user = payload.get("member", payload)["user"]
                payload = {
                    **payload,
                    "locale": self.locales.get(int(user["id"]), self.usual_locale),
                }
            emit(event, payload)

        self.backend.emit = emit_as_discord_would  # type: ignore[method-assign]

    def _schedule_timer(self, *_: Any) -> None:
        """Arm no real timer. simcord would, and would hold up each click until it had fired."""
