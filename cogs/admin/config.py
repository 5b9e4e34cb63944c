"""`/config`: a server's settings and its own word lists."""

import asyncio
from functools import lru_cache

import discord
from discord import Interaction, app_commands

from bot.chat.context import parent_of, server_and_channel
from bot.chat.forms import MOST_CHOICES, suggest
from bot.chat.locales import ours
from bot.chat.markdown import shorten
from bot.chat.permissions import admins_server, granted_in, lacking
from bot.chat.replies import reply
from bot.config.clock_values import Zone
from bot.config.options import OPTIONS, Config, Option, find_option
from bot.config.values import Role, Setting, ThemeName, simplified
from bot.play.cog import Cog, answered, control
from bot.text import ENGLISH_LOCALE, Refusal, Text, lines
from cogs.admin import first_steps, themes, timetable, views
from cogs.admin.word_lists import ServerWords
from db.settings import WHOLE_SERVER

Channel = app_commands.AppCommandChannel | app_commands.AppCommandThread
"""A channel as Discord sent it, so that an archived thread, which is not cached, can be named."""
Short = app_commands.Range[str, 1, 100]
LONGEST_CHOICE = 100
MORE = "…"
BEAR_ON_A_THEME = ("theme", "language", "min_length", "max_length")
"""The settings that decide which of a theme's words can be secrets."""
Choices = list[app_commands.Choice[str]]
Words = app_commands.Range[str, 1, 4000]

describe_words = app_commands.describe(words="One or more words, with spaces or commas between")


async def complete_setting(interaction: Interaction, current: str) -> Choices:
    """Autocomplete for a setting."""
    return _settings_for(simplified(current), ours(interaction.locale) or ENGLISH_LOCALE)


@lru_cache(256)
def _settings_for(wanted: str, locale: str) -> Choices:
    """The settings whose name matches, and then those whose meaning does.

    If there are more than Discord shows, the last line names the rest, which typing then finds.
    """
    named = {name: f"{name}: {option.help.render(locale)}" for name, option in OPTIONS.items()}
    found = [name for name, line in named.items() if not wanted or wanted in simplified(line)]
    found.sort(key=lambda name: wanted not in name.replace("_", " "))
    if len(found) > MOST_CHOICES:
        found.sort(key=lambda name: OPTIONS[name].seldom)
        found, rest = found[: MOST_CHOICES - 1], found[MOST_CHOICES - 1 :]
        found.append(MORE)
        named[MORE] = f"{MORE} {' · '.join(rest)}"
    return [
        app_commands.Choice(name=shorten(named[name], LONGEST_CHOICE), value=name) for name in found
    ]


class ConfigCog(Cog):
    """The commands of `/config`."""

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

    @property
    def _lists(self) -> ServerWords:
        return ServerWords(self.services)

    async def cog_load(self) -> None:
        await asyncio.to_thread(lambda: Zone().examples)  # The first use reads hundreds of files.

    @group.command(
        name="setup", description="Start the daily announcement and a race night, in one form"
    )
    @answered
    async def setup_command(self, interaction: Interaction) -> None:
        await first_steps.ask(self.services, interaction)

    @group.command(
        name="show", description="What the bot lacks here, and the settings that have been changed"
    )
    @app_commands.describe(channel="Which channel; this one unless you say")
    @answered
    async def show(self, interaction: Interaction, channel: Channel | None = None) -> None:
        guild_id, bot = admins_server(interaction), self.services.bot
        channel_id = channel.id if channel else server_and_channel(interaction)[1]
        parent_id = parent_of(channel or interaction.channel)
        granted = interaction.app_permissions
        if channel:  # A thread has its parent's permissions, and may not be in the cache.
            granted = granted_in(bot, guild_id, parent_id or channel_id)
        is_forum = channel is not None and channel.type is discord.ChannelType.forum
        missing = lacking(granted, in_thread=is_forum or parent_id is not None)
        obstacle = await self.services.presence.obstacle(guild_id, channel or interaction.channel)
        stuck = await timetable.problems(self.services, guild_id)
        problems = [views.warning(obstacle)] if obstacle else [*map(views.lacks, missing), *stuck]
        if not bot.intents.message_content:
            problems.append(views.warning(views.NO_CONTENT))
        values = self._values(guild_id, channel_id, parent_id)
        await reply(interaction).tell(views.overview(channel_id, values, problems, parent_id or 0))

    @control("config-page")
    async def page_button(
        self, interaction: Interaction, channel_id: int, parent_id: int, number: int
    ) -> None:
        values = self._values(admins_server(interaction), channel_id, parent_id or None)
        await reply(interaction).show(views.all_settings(channel_id, parent_id, values, number))

    @group.command(name="set", description="Change a setting")
    @app_commands.describe(
        setting="Which setting",
        value="Its new value",
        channel="Only for this channel and its threads; the whole server unless you say",
    )
    @app_commands.autocomplete(setting=complete_setting)
    @answered
    async def set(
        self, interaction: Interaction, setting: Short, value: Short, channel: Channel | None = None
    ) -> None:
        guild_id, scope = admins_server(interaction), _scope(channel)
        option = find_option(setting)
        new = await self._read(interaction, option, value)
        if option.scope != "any":
            said = await timetable.change(self.services, interaction, option, new, channel)
            await reply(interaction).tell(said)
            return
        self._require_lengths(guild_id, channel, option, new)
        await self.stores.settings.set(guild_id, scope, option.name, new)
        await self._confirm(interaction, option, channel)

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
        self, interaction: Interaction, setting: Short, channel: Channel | None = None
    ) -> None:
        guild_id, scope = admins_server(interaction), _scope(channel)
        option = find_option(setting)
        if option.scope != "any":
            said = await timetable.change(self.services, interaction, option, None, channel)
            await reply(interaction).tell(said)
            return
        found = self.stores.settings.at(guild_id, parent_of(channel) or 0, None)
        inherited = found.get(option.name, (option.default,))[0] if channel else option.default
        self._require_lengths(guild_id, channel, option, inherited)
        if not await self.stores.settings.reset(guild_id, scope, option.name):
            raise Refusal(
                Text(
                    "{setting} was not set there. /config show says where it is.",
                    setting=option.name,
                )
            )
        await self._confirm(interaction, option, channel)

    @words.command(name="allow", description="Accept words that the dictionary lacks")
    @describe_words
    @answered
    async def allow(self, interaction: Interaction, words: Words) -> None:
        await self._lists.add(interaction, words, allowed=True)

    @words.command(name="block", description="Keep words out of this server's games")
    @describe_words
    @answered
    async def block(self, interaction: Interaction, words: Words) -> None:
        await self._lists.add(interaction, words, allowed=False)

    @words.command(name="remove", description="Take words off both lists")
    @describe_words
    @answered
    async def remove(self, interaction: Interaction, words: Words) -> None:
        await self._lists.remove(interaction, words)

    @words.command(name="list", description="Show the allowed and the blocked words")
    @answered
    async def list_command(self, interaction: Interaction) -> None:
        await self._lists.show(interaction, 0)

    @words.command(name="theme", description="Add a named list for the bot's secrets, or edit one")
    @app_commands.describe(
        name="The theme's name",
        file="A text or CSV file of words",
        words="Or the words themselves. With neither, a form opens to paste them into",
    )
    @answered
    async def theme_command(
        self,
        interaction: Interaction,
        name: Short,
        file: discord.Attachment | None = None,
        words: Words | None = None,
    ) -> None:
        await self._themes.add(interaction, name, file, words)

    @words.command(
        name="themes", description="List this server's themes, and see or save their words"
    )
    @answered
    async def themes_command(self, interaction: Interaction) -> None:
        await self._themes.show_all(interaction)

    @words.command(name="remove-theme", description="Delete a theme")
    @app_commands.describe(name="Which theme")
    @answered
    async def remove_theme_command(self, interaction: Interaction, name: Short) -> None:
        await self._themes.ask_to_remove(interaction, name)

    @theme_command.autocomplete("name")
    @remove_theme_command.autocomplete("name")
    async def complete_theme(self, interaction: Interaction, current: str) -> Choices:
        return await themes.complete(self.services, interaction, current)

    async def _read(self, interaction: Interaction, option: Option, text: str) -> Setting:
        """Read a value. A language's words are built now, so that its first game does not wait."""
        guild_id, locale = server_and_channel(interaction)[0], reply(interaction).locale
        if isinstance(option.type, ThemeName):
            name = await themes.stored_name(self.services, guild_id, text)
            if name or option.type.read(text.strip().lower(), locale) is None:
                return name or await themes.find(self.services, guild_id, text)
        value = _role(interaction, option, text) or option.read(text, locale)
        if option.name == "language":
            await self.services.words(guild_id, str(value))
        return value

    def _values(self, guild_id: int, channel_id: int, parent_id: int | None) -> views.Values:
        """What has been set for a channel, with the server's timetable wherever it is posted."""
        settings = self.stores.settings
        values = settings.at(guild_id, channel_id, parent_id)
        for option in OPTIONS.values():
            if option.scope == "channel":
                for place in settings.channels_with(guild_id, option.name):
                    values[option.name] = settings.at(guild_id, place, None)[option.name]
        return values

    def _require_lengths(
        self, guild_id: int, channel: Channel | None, option: Option, value: Setting
    ) -> None:
        """Refuse a value that would put `min_length` above `max_length`."""
        found = self.stores.settings.at(guild_id, _scope(channel), parent_of(channel))
        config = Config.of({name: each for name, (each, _) in found.items()} | {option.name: value})
        if option.name in ("min_length", "max_length") and config.min_length > config.max_length:
            raise Refusal(
                Text(
                    "That would put min_length ({least}) above max_length ({most}). Change the "
                    "other one first.",
                    least=config.min_length,
                    most=config.max_length,
                )
            )

    async def _confirm(
        self, interaction: Interaction, option: Option, channel: Channel | None
    ) -> None:
        """Say what a setting now is, where it does not hold, and what follows from it."""
        (guild_id, here), scope = server_and_channel(interaction), _scope(channel)
        config = self.services.config(guild_id, scope, parent_of(channel))
        value, reads_messages = config.value(option.name), self.services.bot.intents.message_content
        own = self.stores.settings.channels_with(guild_id, option.name)
        if scope != WHOLE_SERVER:  # Of a channel's threads, only this one is known.
            own = [here] if here in own and parent_of(interaction.channel) == scope else []
        about_theme = config.theme and option.name in BEAR_ON_A_THEME
        said = lines(
            views.changed(option, value, scope, own),
            views.caveat(interaction, option, value, reads_messages),
            views.timings(config) if option.name in views.SET_THE_TIMINGS else None,
            await themes.caveat(self.services, guild_id, config.theme, config)
            if about_theme
            else None,
        )
        await reply(interaction).tell(said)


def _scope(channel: Channel | None) -> int:
    """The id under which a setting is stored: a channel's, or the whole server's."""
    if channel and channel.type is discord.ChannelType.category:
        raise Refusal(
            Text("A setting holds for the server or for one channel, not for a category.")
        )
    return channel.id if channel else WHOLE_SERVER


def _role(interaction: Interaction, option: Option, text: str) -> int | None:
    """The id of the server's role that is given by mention, id or name, where one is wanted."""
    if not (isinstance(option.type, Role) and interaction.guild):
        return None
    wanted = text.strip().removeprefix("@").casefold()
    roles = [
        role
        for role in interaction.guild.roles
        if wanted in (role.mention, str(role.id), role.name.removeprefix("@").casefold())
    ]
    if len(roles) > 1:
        raise Refusal(Text("Several roles have that name. Type @ and pick the one you mean."))
    if roles and roles[0].is_default() and option.name == "ping_role":
        raise Refusal(Text("The bot never pings everyone. Pick a role that members opt in to."))
    return roles[0].id if roles else None
