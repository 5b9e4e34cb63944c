"""Which language each message is written in. That never changes which words are played."""

from contextlib import suppress

import discord

from bot.chat.context import NO_SERVER, parent_of, server_and_channel
from bot.runtime.clock import now
from bot.runtime.tasks import Tasks
from bot.text import ENGLISH_LOCALE, LOCALES
from db.database import StorageError
from db.stores import Stores

BY_LANGUAGE = {locale.partition("_")[0]: locale for locale in LOCALES}
"""Our locale for each language's code. Its regions, such as es-ES and es-419, share it."""


def ours(code: object) -> str | None:
    """Our locale for one of Discord's, or for a language's code, if we have one."""
    return BY_LANGUAGE.get(str(code).partition("-")[0])


class Locales:
    """Chooses locales from memory, so that no message waits for a query."""

    def __init__(self, bot: discord.Client, stores: Stores, tasks: Tasks) -> None:
        self._bot = bot
        self._settings, self._preferences = stores.settings, stores.preferences
        self._tasks = tasks

    def public(self, guild_id: int, channel_id: int, parent_id: int | None = None) -> str:
        """The locale of messages that a whole channel sees: its `language`, if it is translated."""
        if parent_id is None and (guild := self._bot.get_guild(guild_id)):
            parent_id = parent_of(guild.get_thread(channel_id))
        found = self._settings.at(guild_id, channel_id, parent_id)
        translated = "language" in found and found.get("translate", (True,))[0]
        return (translated and ours(found["language"][0])) or ENGLISH_LOCALE

    def around(self, interaction: discord.Interaction) -> str:
        """The locale of a public answer. Outside a server there is only the member's to go by."""
        guild_id, channel_id = server_and_channel(interaction)
        if guild_id == NO_SERVER:
            return ours(interaction.locale) or ENGLISH_LOCALE
        return self.public(guild_id, channel_id, parent_of(interaction.channel))

    def private(self, interaction: discord.Interaction) -> str:
        """The locale of answers that only this member sees: their own, or else the channel's."""
        return ours(interaction.locale) or self.around(interaction)

    def of_member(self, member_id: int) -> str:
        """The locale of a direct message to a member: the one last seen."""
        return ours(self._preferences.locale(member_id)) or ENGLISH_LOCALE

    def remember(self, interaction: discord.Interaction) -> None:
        """Keep a member's locale for their direct messages. English needs no record."""
        member_id, locale = interaction.user.id, ours(interaction.locale)
        noted = None if locale in (None, ENGLISH_LOCALE) else str(interaction.locale)
        if self._preferences.needs_noting(member_id, noted, now()):
            self._tasks.spawn(self._store(member_id, noted))

    async def _store(self, member_id: int, locale: str | None) -> None:
        with suppress(StorageError):  # The member's own move will report that.
            await self._preferences.note_locale(member_id, locale, now())
