"""Giving Discord the commands' descriptions in every language. Their names stay English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.chat.locales import ours
from bot.text import ENGLISH_LOCALE, translations

TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class CommandTranslator(app_commands.Translator):
    """Looks descriptions up by their English, and renders the `Text` of a choice."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        own = ours(locale)
        if own in (None, ENGLISH_LOCALE) or context.location not in TRANSLATED:
            return None
        assert own
        text = string.extras.get("text")
        found: str = (
            text.render(own) if text else translations.catalogue(own).gettext(string.message)
        )
        return None if found == string.message else found
