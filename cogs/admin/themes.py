"""What the theme commands of `/config words` do. No word is ever lost without a question first."""

import zlib
from dataclasses import replace

import discord
from discord import Interaction, app_commands

from bot.chat.context import server_and_channel
from bot.chat.forms import MOST_CHOICES, chosen, form, suggest, text_field, typed
from bot.chat.markdown import Escaped, shorten
from bot.chat.pages import (
    Download,
    Page,
    button,
    control_id,
    danger_button,
    main_button,
    menu,
    menu_option,
    row,
)
from bot.chat.permissions import admins_server
from bot.chat.replies import reply
from bot.config.options import Config
from bot.games.contest import Contest
from bot.play.cog import Cog, control
from bot.play.services import Services
from bot.text import Phrase, Refusal, Text, heading, joined, lines, plural, quoted, sentences, small
from bot.words import read_word_file
from bot.words.spelling import normalised
from bot.words.themes import MOST_THEME_WORDS, MOST_THEMES, playable_secrets, read_theme_name
from cogs.admin.views import warning

MOST_BYTES = 500_000
LONGEST_PASTE = 4000
LONGEST_LIST = 600
"""Characters of the words that a page names."""
LONGEST_NOTICES = 1500
FORM, PENDING = "theme-words", "theme-pending"
KEPT = Text("Nothing was changed.")


class Themes(Cog):
    """Adds, shows, replaces and removes a server's themes."""

    async def add(
        self, interaction: Interaction, name: str, file: discord.Attachment | None, text: str | None
    ) -> None:
        """Save a theme. With neither a file nor words, open a form that holds its present words."""
        name = await self._name(interaction, name)
        if file and text:
            raise Refusal(Text("Give a file or words, not both. Nothing was changed."))
        if file and file.size > MOST_BYTES:
            most = MOST_BYTES // 1000
            raise Refusal(
                Text("That file is over {most} kB. Keep only the words in it.", most=most)
            )
        if file or text:
            await self._take(interaction, name, await file.read() if file else str(text).encode())
        else:
            await self._ask(interaction, name)

    @control("theme-edit")
    async def mend_button(self, interaction: Interaction, name: str) -> None:
        await self._ask(interaction, await self._name(interaction, name), mending=True)

    @control("theme-open")
    async def edit_button(self, interaction: Interaction, name: str) -> None:
        await self._ask(interaction, await self._name(interaction, name))

    @control(FORM)
    async def words_form(self, interaction: Interaction, name: str) -> None:
        text, mend = typed(interaction, "words"), main_button(Text("Edit it"), "theme-edit", name)
        draft_id = control_id(FORM, admins_server(interaction), name)
        async with self.saving_draft(interaction, draft_id, text, mend):
            await self._take(interaction, await self._name(interaction, name), text.encode())

    @control("theme-replace")
    async def replace_button(
        self, interaction: Interaction, name: str, mark: int, keep_old: bool
    ) -> None:
        guild_id, member_id = admins_server(interaction), interaction.user.id
        old = await self.stores.themes.words(guild_id, name)
        draft_id = control_id(PENDING, guild_id, name, mark)
        pending = await self.stores.drafts.get(member_id, draft_id)
        new = frozenset((pending or "").split())
        if not new or mark != _mark(old, new):
            raise Refusal(
                Text("That question is out of date, so nothing changed. Send the words again.")
            )
        if len(words := new | old if keep_old else new) > MOST_THEME_WORDS:
            raise Refusal(
                plural(
                    "A theme can have {count} word, and the two lists have more.",
                    "A theme can have {count} words, and the two lists have more.",
                    MOST_THEME_WORDS,
                )
            )
        page = await self._save(interaction, name, words, None)
        await self.stores.drafts.drop(member_id, draft_id)
        await reply(interaction).show(page)

    async def show_all(self, interaction: Interaction) -> None:
        """List the themes, with a menu that opens each."""
        sizes = await self.stores.themes.sizes(admins_server(interaction))
        here = (await self.services.config_for(interaction)).theme
        listed = (
            sentences(_size(name, size), Text("It is in use here.") if name == here else None)
            for name, size in sizes.items()
        )
        options = [menu_option(name, name) for name in sizes][:MOST_CHOICES]
        page = Page(
            heading(Text("Themes ({number} of {most})", number=len(sizes), most=MOST_THEMES)),
            lines(*listed) or Text("None yet. Add one with `/config words theme`."),
            row(menu(Text("See a theme's words"), "theme-show", options)) if options else None,
        )
        await reply(interaction).tell(page)

    @control("theme-show")
    async def show_menu(self, interaction: Interaction) -> None:
        guild_id = admins_server(interaction)
        name = await find(self.services, guild_id, chosen(interaction))
        words = await self.stores.themes.words(guild_id, name)
        edit = button(Text("Edit it"), "theme-open", name)
        await reply(interaction).tell(Page(*_contents(name, words), row(edit)))

    async def ask_to_remove(self, interaction: Interaction, name: str) -> None:
        """Show what removing a theme would lose, and offer to."""
        guild_id = admins_server(interaction)
        name = await find(self.services, guild_id, name)
        words = await self.stores.themes.words(guild_id, name)
        question = Text(
            "Delete it? That cannot be undone, so keep the file if you may want it again."
        )
        choices = row(
            button(Text("Cancel"), "theme-keep"),
            danger_button(Text("Delete it"), "theme-remove", name),
        )
        await reply(interaction).tell(Page(*_contents(name, words), question, choices))

    @control("theme-remove")
    async def remove_button(self, interaction: Interaction, name: str) -> None:
        guild_id = admins_server(interaction)
        name = await find(self.services, guild_id, name)
        words = await self.stores.themes.words(guild_id, name)
        await self._leave_with_games(guild_id, name, words)
        await self.stores.themes.remove(guild_id, name)
        said = Text("Removed **{name}**, and each `theme` setting that named it.", name=name)
        await reply(interaction).show(Page(said, _export(words)))

    @control("theme-keep")
    async def cancel_button(self, interaction: Interaction) -> None:
        await reply(interaction).show(Page(KEPT))

    async def _name(self, interaction: Interaction, name: str) -> str:
        """A theme's name from how it was typed: as the server has it already, if it does."""
        stored = await stored_name(self.services, admins_server(interaction), name)
        return stored or read_theme_name(name)

    async def _ask(self, interaction: Interaction, name: str, *, mending: bool = False) -> None:
        """Open a form of the theme's words, or of the refused text that is being mended."""
        guild_id = admins_server(interaction)
        words = await self.stores.themes.words(guild_id, name)
        draft_id, draft = control_id(FORM, guild_id, name), None
        if mending or not words:
            draft = await self.stores.drafts.get(interaction.user.id, draft_id)
        present = "\n".join(sorted(words))
        if not draft and len(present) > LONGEST_PASTE:
            too_long = Text("It is too long for a form. Edit this file, and upload it as `file`.")
            await reply(interaction).tell(Page(_size(name, len(words)), too_long, _export(words)))
            return
        field = text_field(
            Text("Words"),
            "words",
            Text("One a line, or with commas between. Upload a longer list as a file."),
            default=draft or present or None,
            style=discord.TextStyle.paragraph,
            max_length=LONGEST_PASTE,
        )
        await reply(interaction).ask(form(name, control_id(FORM, name), field))

    async def _take(self, interaction: Interaction, name: str, data: bytes) -> None:
        """Read a list and save it or, if that would lose words, name them and ask."""
        services, guild_id = self.services, admins_server(interaction)
        config = await services.config_for(interaction)
        language = (await services.words(guild_id, config.language)).language
        found = await services.workers.words.run(read_word_file, data, language, MOST_THEME_WORDS)
        old = await self.stores.themes.words(guild_id, name)
        notes = Escaped(lines(*found.notices), LONGEST_NOTICES) if found.notices else None
        if not (lost := old - found.words):
            await reply(interaction).tell(await self._save(interaction, name, found.words, notes))
            return
        mark = _mark(old, found.words)
        draft_id = control_id(PENDING, guild_id, name, mark)
        await self.stores.drafts.save(interaction.user.id, draft_id, "\n".join(found.words))
        loss = plural(
            "**{name}** has {count} word that the new list lacks:",
            "**{name}** has {count} words that the new list lacks:",
            len(lost),
            name=name,
        )
        choices = row(
            main_button(Text("Keep both"), "theme-replace", name, mark, True),
            danger_button(Text("Replace"), "theme-replace", name, mark, False),
            button(Text("Cancel"), "theme-keep"),
        )
        await reply(interaction).tell(Page(loss, _named(lost), notes, _export(old), choices))

    async def _save(
        self, interaction: Interaction, name: str, words: frozenset[str], notes: Phrase | None
    ) -> Page:
        """Store a theme's words, and give the page that confirms it."""
        guild_id, config = admins_server(interaction), await self.services.config_for(interaction)
        await self._leave_with_games(
            guild_id, name, await self.stores.themes.words(guild_id, name) - words
        )
        if not await self.stores.themes.save(guild_id, name, words, MOST_THEMES):
            raise Refusal(
                plural(
                    "A server can have {count} theme. Make room with /config words remove-theme.",
                    "A server can have {count} themes. Make room with /config words remove-theme.",
                    MOST_THEMES,
                )
            )
        how = Text("To use it: `/config set theme {name}`", name=name)
        return Page(
            _size(name, len(words)),
            _named(words),
            notes,
            await caveat(self.services, guild_id, name, config),
            small(None if config.theme == name else how),
        )

    async def _leave_with_games(self, guild_id: int, name: str, words: frozenset[str]) -> None:
        """Let the games in play go on taking words that their theme is about to lose."""

        def keeping(game: Contest, _: float) -> Contest:
            return replace(game, kept_words=game.kept_words | game.could_take(words))

        for game_id in await self.stores.themes.games_with(guild_id, name) if words else ():
            if record := await self.games.read(game_id):
                await self.games.move(record, keeping)


def _size(name: str, size: int) -> Phrase:
    return plural("**{name}** has {count} word.", "**{name}** has {count} words.", size, name=name)


def _named(words: frozenset[str]) -> Phrase:
    return small(shorten(", ".join(sorted(words)), LONGEST_LIST))


def _export(words: frozenset[str]) -> Download:
    return Download("theme.txt", "".join(f"{word}\n" for word in sorted(words)).encode())


def _contents(name: str, words: frozenset[str]) -> tuple[Phrase, Phrase, Download]:
    """The parts of a page that show a theme: its size, its first words, and a file of all."""
    return _size(name, len(words)), _named(words), _export(words)


def _key(name: str) -> str:
    """A theme's name as it is compared."""
    return " ".join(normalised(name).split()).strip('"“”').casefold()


def _mark(old: frozenset[str], new: frozenset[str]) -> int:
    """A number that ties an answer to the two lists that were asked about."""
    return zlib.crc32(f"{sorted(old)}{sorted(new)}".encode())


async def stored_name(services: Services, guild_id: int, text: str) -> str | None:
    """The name of the server's theme that a text names, if it has one."""
    names, wanted = await services.stores.themes.sizes(guild_id), _key(text)
    return next((name for name in names if _key(name) == wanted), None)


async def find(services: Services, guild_id: int, text: str) -> str:
    """The name of the server's theme that a text names, or a refusal that lists them."""
    if name := await stored_name(services, guild_id, text):
        return name
    names = await services.stores.themes.sizes(guild_id)
    raise Refusal(
        sentences(
            Text("This server has no theme called {name}.", name=quoted(text)),
            Text("It has: {names}.", names=joined(", ", names))
            if names
            else Text("Add one with /config words theme."),
        )
    )


async def caveat(services: Services, guild_id: int, name: str, config: Config) -> Phrase:
    """A warning if some of a theme's words cannot be secrets under these settings."""
    theme = await services.stores.themes.words(guild_id, name)
    words = await services.words(guild_id, config.language)
    usable = len(playable_secrets(theme, words, config.lengths))
    some = Text(
        "Words that can be secrets here: {usable} of {all}. The others are blocked, or do not fit "
        "`min_length`, `max_length` or the letters of `language`.",
        usable=usable,
        all=len(theme),
    )
    return warning(some if usable < len(theme) else None)


async def complete(
    services: Services, interaction: Interaction, current: str, *more: str
) -> list[app_commands.Choice[str]]:
    """Autocomplete for a theme's name."""
    names = await services.stores.themes.sizes(server_and_channel(interaction)[0])
    return suggest([*more, *names], current)
