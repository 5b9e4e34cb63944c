"""Which language each message is written in. That never changes which words are played."""

import discord

from bot.text import ENGLISH_LOCALE


class Locales:
    def public(self, guild_id: int, channel_id: int) -> str:
        """The locale of messages that a whole channel sees."""
        return ENGLISH_LOCALE

    def private(self, interaction: discord.Interaction) -> str:
        """The locale of answers that only this member sees."""
        return ENGLISH_LOCALE

    def of_member(self, member_id: int) -> str:
        """The locale of a direct message to a member."""
        return ENGLISH_LOCALE
