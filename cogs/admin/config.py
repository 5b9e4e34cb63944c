"""`/config`: a server's settings and its own word lists."""

import asyncio

import discord
from discord import Interaction, app_commands

from bot.chat.context import parent_of, server_and_channel
from bot.chat.forms import MOST_CHOICES, suggest
from bot.chat.markdown import shorten
from bot.chat.permissions import granted_in, lacking, require_permission
from bot.chat.replies import reply
from bot.config.options import OPTIONS, Config, Option, find_option
from bot.config.values import Role, Setting, ThemeName, Zone
from bot.play.cog import Cog, answered, control
from bot.text import Refusal
from bot.wording import counted
from bot.words import MOST_SERVER_WORDS, Language, describe_lengths, read_words
from bot.words.themes import NO_THEME
from cogs.admin import first_steps, themes, timetable, views
from db.servers import WHOLE_SERVER

Channel = app_commands.AppCommandChannel | app_commands.AppCommandThread
"""As Discord sent it, so that an archived thread, which is not in the cache, can be named."""
Text = app_commands.Range[str, 1, 100]
Choices = list[app_commands.Choice[str]]
Words = app_commands.Range[str, 1, 4000]

describe_words = app_commands.describe(words="One or more words, with spaces or commas between")


async def complete_setting(interaction: Interaction, current: str) -> Choices:
    wanted = current.strip().lower().replace("_", " ")
    return [
        app_commands.Choice(name=f"{option.name}: {option.help}", value=option.name)
        for option in OPTIONS.values()
        if wanted in f"{option.name.replace('_', ' ')} {option.help.lower()}"
    ][:MOST_CHOICES]


class ConfigCog(Cog):
    group = app_commands.Group(
        name="config",
        description="Settings for this server",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )
    words = app_commands.Group(name="words", description="This server's own words", parent=group)

    @property
    def _themes(self) -> themes.Themes:
        return themes.Themes(self.services)

    async def cog_load(self) -> None:
        await asyncio.to_thread(lambda: Zone().examples)  # The first use reads hundreds of files.

    @group.command(name="setup", description="Start the daily announcement, in one form")
    @answered
    async def setup_command(self, interaction: Interaction) -> None:
        await first_steps.ask(self.services, interaction)

    @group.command(
        name="show", description="Each setting, where it comes from, and what the bot lacks"
    )
    @app_commands.describe(channel="Which channel; this one unless you say")
    @answered
    async def show(self, interaction: Interaction, channel: Channel | None = None) -> None:
        guild_id, bot = _admins_server(interaction), self.services.bot
        channel_id = channel.id if channel else server_and_channel(interaction)[1]
        parent_id = parent_of(channel or interaction.channel)
        granted = interaction.app_permissions
        if channel:  # A thread has its parent's permissions, and may not be in the cache.
            granted = granted_in(bot, guild_id, parent_id or channel_id)
        is_forum = channel is not None and channel.type is discord.ChannelType.forum
        missing = lacking(granted, in_thread=is_forum or parent_id is not None)
        values = await self.stores.servers.settings(guild_id, channel_id, parent_id)
        obstacle = await self.services.presence.obstacle(guild_id, channel or interaction.channel)
        if announcing := await self.stores.announcements.get(guild_id):
            values["announce"] = announcing.minutes, announcing.channel_id
        stuck = await timetable.problems(self.services, guild_id)
        await reply(interaction).tell(
            views.settings(
                channel_id, values, missing, obstacle, stuck, bot.intents.message_content
            )
        )

    @group.command(name="set", description="Change a setting")
    @app_commands.describe(
        setting="Which setting",
        value="Its new value",
        channel="Only for this channel and its threads; the whole server unless you say",
    )
    @app_commands.autocomplete(setting=complete_setting)
    @answered
    async def set(
        self, interaction: Interaction, setting: Text, value: Text, channel: Channel | None = None
    ) -> None:
        guild_id, scope = _admins_server(interaction), _scope(channel)
        option = find_option(setting)
        new = await self._read(interaction, option, value)
        if option.scope != "any":
            said = await timetable.change(self.services, interaction, option, new, channel)
            await reply(interaction).tell(said)
            return
        await self._require_lengths(guild_id, channel, option, new)
        await self.stores.servers.set(guild_id, scope, option.name, new)
        note = views.caveat(interaction, option, new, self.services.bot.intents.message_content)
        if option.name in ("theme", "language", "min_length", "max_length"):
            config = await self.services.config(guild_id, scope, parent_of(channel))
            if config.theme:
                note += "\n" + await themes.caveat(self.services, guild_id, config.theme, config)
        await self._confirm(interaction, option, new, scope, note.rstrip())

    @set.autocomplete("value")
    async def complete_value(self, interaction: Interaction, current: str) -> Choices:
        option = OPTIONS.get(str(interaction.namespace.setting).partition(":")[0])
        if option is None:
            return []
        if isinstance(option.type, ThemeName):
            return await themes.complete(self.services, interaction, current, "none")
        guild = isinstance(option.type, Role) and interaction.guild
        roles = guild.roles[1:] if guild else ()
        return suggest([*option.type.examples, *(role.name for role in roles)], current)

    @group.command(name="reset", description="Go back to the inherited or default value")
    @app_commands.describe(
        setting="Which setting", channel="This channel's own value; the server's unless you say"
    )
    @app_commands.autocomplete(setting=complete_setting)
    @answered
    async def reset(
        self, interaction: Interaction, setting: Text, channel: Channel | None = None
    ) -> None:
        guild_id, scope = _admins_server(interaction), _scope(channel)
        option = find_option(setting)
        if option.scope != "any":
            said = await timetable.change(self.services, interaction, option, None, channel)
            await reply(interaction).tell(said)
            return
        inherited = option.default
        if channel:
            above = await self.stores.servers.settings(guild_id, parent_of(channel) or 0, None)
            inherited = above.get(option.name, (inherited,))[0]
        await self._require_lengths(guild_id, channel, option, inherited)
        if not await self.stores.servers.reset(guild_id, scope, option.name):
            place = "that channel" if channel else "the whole server"
            raise Refusal(f"{option.name} was not set for {place}. /config show says where it is.")
        await self._confirm(interaction, option, inherited, scope)

    @words.command(name="allow", description="Accept words that the dictionary lacks")
    @describe_words
    @answered
    async def allow(self, interaction: Interaction, words: Words) -> None:
        await self._list(interaction, words, allowed=True)

    @words.command(name="block", description="Keep words out of this server's games")
    @describe_words
    @answered
    async def block(self, interaction: Interaction, words: Words) -> None:
        await self._list(interaction, words, allowed=False)

    @words.command(name="remove", description="Take words off both lists")
    @describe_words
    @answered
    async def remove(self, interaction: Interaction, words: Words) -> None:
        guild_id = _admins_server(interaction)
        language = await self._language(interaction)
        meant = {language.fold(word) for word in read_words(words, language)}
        listed = [word for word in await self._listed(guild_id) if language.fold(word) in meant]
        if not listed:
            raise Refusal("None of those is on this server's lists. See /config words list.")
        await self.stores.servers.unlist_words(guild_id, listed)
        await reply(interaction).tell(f"Removed {counted(len(listed), 'word')}.")

    @words.command(name="list", description="Show the allowed and the blocked words")
    @answered
    async def list_command(self, interaction: Interaction) -> None:
        await self._show_words(interaction, 0)

    @control("words-page")
    async def page_button(self, interaction: Interaction, number: int) -> None:
        await self._show_words(interaction, number)

    @words.command(
        name="theme", description="Add a named list for the bot's secrets, or replace one"
    )
    @app_commands.describe(
        name="The theme's name",
        file="A text or CSV file of words",
        words="Or the words themselves. With neither, a form opens to paste them into",
    )
    @answered
    async def theme_command(
        self,
        interaction: Interaction,
        name: Text,
        file: discord.Attachment | None = None,
        words: Words | None = None,
    ) -> None:
        await self._themes.add(interaction, name, file, words)

    @words.command(name="themes", description="List this server's themes")
    @answered
    async def themes_command(self, interaction: Interaction) -> None:
        await self._themes.show_all(interaction)

    @words.command(name="remove-theme", description="Delete a theme")
    @app_commands.describe(name="Which theme")
    @answered
    async def remove_theme_command(self, interaction: Interaction, name: Text) -> None:
        await self._themes.remove(interaction, name)

    @theme_command.autocomplete("name")
    @remove_theme_command.autocomplete("name")
    async def complete_theme(self, interaction: Interaction, current: str) -> Choices:
        return await themes.complete(self.services, interaction, current)

    async def _read(self, interaction: Interaction, option: Option, text: str) -> Setting:
        """A language's words are built now, so that its first game does not wait for them."""
        guild_id = server_and_channel(interaction)[0]
        if isinstance(option.type, ThemeName) and text.strip().lower() not in NO_THEME:
            return await themes.find(self.services, guild_id, text)
        value = _read(interaction, option, text)
        if option.name == "language":
            await self.services.words(guild_id, str(value))
        return value

    async def _language(self, interaction: Interaction) -> Language:
        code = (await self.services.config_for(interaction)).language
        return (await self.services.words(server_and_channel(interaction)[0], code)).language

    async def _show_words(self, interaction: Interaction, number: int) -> None:
        words = await self.stores.servers.words(_admins_server(interaction))
        await reply(interaction).show(views.word_lists(*words, number))

    async def _list(self, interaction: Interaction, text: str, *, allowed: bool) -> None:
        guild_id = _admins_server(interaction)
        words = read_words(text, await self._language(interaction), to_allow=allowed)
        if len(words | await self._listed(guild_id)) > MOST_SERVER_WORDS:
            raise Refusal(
                f"A server can list {MOST_SERVER_WORDS:,} words in all. Remove some first."
            )
        await self.stores.servers.list_words(guild_id, words, allowed=allowed)
        said = f"{'Allowed' if allowed else 'Blocked'} {counted(len(words), 'word')}, at once."
        lengths = (await self.services.config_for(interaction)).lengths
        if allowed and (unplayable := sorted(word for word in words if len(word) not in lengths)):
            said += (
                f"\n⚠️ Secrets here have {describe_lengths(lengths)} letters, so until `min_length`"
                f" or `max_length` changes, no round can use {shorten(', '.join(unplayable), 200)}."
            )
        await reply(interaction).tell(said)

    async def _listed(self, guild_id: int) -> frozenset[str]:
        return frozenset.union(*await self.stores.servers.words(guild_id))

    async def _require_lengths(
        self, guild_id: int, channel: Channel | None, option: Option, value: Setting
    ) -> None:
        found = await self.stores.servers.settings(guild_id, _scope(channel), parent_of(channel))
        config = Config.of({name: each for name, (each, _) in found.items()} | {option.name: value})
        if option.name in ("min_length", "max_length") and config.min_length > config.max_length:
            raise Refusal(
                f"That would put min_length ({config.min_length}) above max_length "
                f"({config.max_length}). Change the other one first."
            )

    async def _confirm(
        self, interaction: Interaction, option: Option, value: Setting, scope: int, note: str = ""
    ) -> None:
        guild_id, here = server_and_channel(interaction)
        own = await self.stores.servers.channels_with(guild_id, option.name)
        if scope != WHOLE_SERVER:  # Of a channel's threads, only this one is known.
            own = [here] if here in own and parent_of(interaction.channel) == scope else []
        await reply(interaction).tell(views.changed(option, value, scope, own) + note)


def _admins_server(interaction: Interaction) -> int:
    require_permission(interaction, "manage_guild")
    return server_and_channel(interaction)[0]


def _scope(channel: Channel | None) -> int:
    if channel and channel.type is discord.ChannelType.category:
        raise Refusal("A setting holds for the server or for one channel, not for a category.")
    return channel.id if channel else WHOLE_SERVER


def _read(interaction: Interaction, option: Option, text: str) -> Setting:
    """A role may be given by mention, id or name, and must be one of this server's."""
    if not (isinstance(option.type, Role) and interaction.guild):
        return option.read(text)
    wanted = text.strip().removeprefix("@").casefold()
    roles = [
        role
        for role in interaction.guild.roles
        if wanted in (role.mention, str(role.id), role.name.removeprefix("@").casefold())
    ]
    if len(roles) > 1:
        raise Refusal("Several roles have that name. Type @ and pick the one you mean.")
    if roles and roles[0].is_default() and option.name == "ping_role":
        raise Refusal("The bot never pings everyone. Pick a role that members opt in to.")
    return roles[0].id if roles else option.read(text)
