"""What the theme commands of `/config words` do."""

import discord
from discord import Interaction, app_commands

from bot.chat.context import server_and_channel
from bot.chat.forms import form, suggest, text_field, typed
from bot.chat.markdown import plain
from bot.chat.pages import Page, control_id, main_button
from bot.chat.permissions import require_permission
from bot.chat.replies import reply
from bot.config.options import Config
from bot.play.cog import Cog, control
from bot.play.services import Services
from bot.text import Refusal, quoted
from bot.wording import counted
from bot.words import describe_lengths, read_word_file
from bot.words.themes import MOST_THEME_WORDS, MOST_THEMES, playable_secrets, read_theme_name

MOST_BYTES = 500_000
LONGEST_PASTE = 4000
FORM = "theme-words"


class Themes(Cog):
    async def add(
        self, interaction: Interaction, name: str, file: discord.Attachment | None, text: str | None
    ) -> None:
        """With neither a file nor words, this opens a form, where a paste keeps its lines."""
        name = await self._name(interaction, name)
        if file and text:
            raise Refusal("Give a file or words, not both. Nothing was changed.")
        if file and file.size > MOST_BYTES:
            raise Refusal(f"That file is over {MOST_BYTES // 1000} kB. Keep only the words in it.")
        if file or text:
            await self._save(interaction, name, await file.read() if file else str(text).encode())
        else:
            await self._ask(interaction, name)

    @control("theme-edit")
    async def edit_button(self, interaction: Interaction, name: str) -> None:
        await self._ask(interaction, await self._name(interaction, name))

    @control(FORM)
    async def words_form(self, interaction: Interaction, name: str) -> None:
        text, mend = typed(interaction, "words"), main_button("Edit it", "theme-edit", name)
        async with self.saving_draft(interaction, control_id(FORM, name), text, mend):
            await self._save(interaction, await self._name(interaction, name), text.encode())

    async def show_all(self, interaction: Interaction) -> None:
        require_permission(interaction, "manage_guild")
        sizes = await self.stores.themes.sizes(server_and_channel(interaction)[0])
        here = (await self.services.config_for(interaction)).theme
        lines = (
            f"**{name}**: {counted(size, 'word')}{', in use here' * (name == here)}"
            for name, size in sizes.items()
        )
        await reply(interaction).tell(
            Page(
                f"## Themes ({len(sizes)} of {MOST_THEMES})",
                "\n".join(lines) or "None yet. Add one with `/config words theme`.",
            )
        )

    async def remove(self, interaction: Interaction, name: str) -> None:
        require_permission(interaction, "manage_guild")
        guild_id = server_and_channel(interaction)[0]
        name = await find(self.services, guild_id, name)
        await self.stores.themes.remove(guild_id, name)
        await reply(interaction).tell(
            f"Removed **{name}**, and each `theme` setting that named it."
        )

    async def _name(self, interaction: Interaction, name: str) -> str:
        """As the server has it already, if it does."""
        require_permission(interaction, "manage_guild")
        name = read_theme_name(name)
        names = await self.stores.themes.sizes(server_and_channel(interaction)[0])
        return next((each for each in names if each.casefold() == name.casefold()), name)

    async def _ask(self, interaction: Interaction, name: str) -> None:
        form_id = control_id(FORM, name)
        field = text_field(
            "Words",
            "words",
            "One a line, or with commas between. Upload a longer list as a file.",
            default=await self.stores.drafts.get(interaction.user.id, form_id),
            style=discord.TextStyle.paragraph,
            max_length=LONGEST_PASTE,
        )
        await reply(interaction).ask(form(name, form_id, field))

    async def _save(self, interaction: Interaction, name: str, data: bytes) -> None:
        services, guild_id = self.services, server_and_channel(interaction)[0]
        config = await services.config_for(interaction)
        language = (await services.words(guild_id, config.language)).language
        found = await services.workers.words.run(read_word_file, data, language, MOST_THEME_WORDS)
        before = (await self.stores.themes.sizes(guild_id)).get(name)
        if not await self.stores.themes.save(guild_id, name, found.words, MOST_THEMES):
            raise Refusal(
                f"A server can have {MOST_THEMES} themes. "
                "Make room with /config words remove-theme."
            )
        replaced = f", in place of the {before:,} that it had" if before else ""
        await reply(interaction).tell(
            Page(
                f"**{name}** has {counted(len(found.words), 'word')}{replaced}.",
                plain(found.report),
                await caveat(services, guild_id, name, config),
                None if config.theme == name else f"-# To use it: `/config set theme {name}`",
            )
        )


async def find(services: Services, guild_id: int, text: str) -> str:
    """The name of one of a server's themes, from how it was typed."""
    names, wanted = await services.stores.themes.sizes(guild_id), read_theme_name(text).casefold()
    for name in names:
        if name.casefold() == wanted:
            return name
    choices = f"It has: {', '.join(names)}." if names else "Add one with /config words theme."
    raise Refusal(f"This server has no theme called {quoted(text)}. {choices}")


async def caveat(services: Services, guild_id: int, name: str, config: Config) -> str:
    """Whether some of a theme's words cannot be secrets under these settings."""
    theme = await services.stores.themes.words(guild_id, name)
    words = await services.words(guild_id, config.language)
    usable = len(playable_secrets(theme, words, config.lengths))
    if usable == len(theme):
        return ""
    return (
        f"⚠️ {usable:,} of its {len(theme):,} words can be secrets here, where those have "
        f"{describe_lengths(config.lengths)} letters (`min_length`, `max_length`), are in "
        f"{words.language.described} (`language`) and are not blocked."
    )


async def complete(
    services: Services, interaction: Interaction, current: str, *more: str
) -> list[app_commands.Choice[str]]:
    names = await services.stores.themes.sizes(server_and_channel(interaction)[0])
    return suggest([*more, *names], current)
