"""Who used the bot and where, as read off Discord's objects."""

import discord

from bot.games.players import Player
from bot.text import Refusal, Text

NO_SERVER = 0
ANYWHERE = discord.app_commands.AppCommandContext(guild=True, dm_channel=True)
"""For a command that needs no server. Where the application allows, members can install it too."""
WITH_FRIENDS = "with friends"
"""In a command's `extras`: where it can be installed, it also works between two members."""
anywhere = discord.app_commands.allowed_contexts(guilds=True, dms=True)


def player(user: discord.abc.User) -> Player:
    """A member, as games know them."""
    return Player(user.id, user.display_name)


def server_and_channel(interaction: discord.Interaction) -> tuple[int, int]:
    """The ids of the server and the channel. A server that has not added the app is NO_SERVER."""
    # A member who presses a button of somebody else's installed app has no installation at all.
    elsewhere = interaction.client.get_guild(interaction.guild_id or 0) is None
    visiting = interaction.is_user_integration() or (elsewhere and interaction.message is not None)
    only_theirs = visiting and not interaction.is_guild_integration()
    guild_id = NO_SERVER if only_theirs else interaction.guild_id or NO_SERVER
    return guild_id, interaction.channel_id or 0


def is_alone(interaction: discord.Interaction) -> bool:
    """Whether games are solo here: in a direct message, or where only the member has the app."""
    return server_and_channel(interaction)[0] == NO_SERVER


def require_server(interaction: discord.Interaction) -> None:
    """Refuse what cannot work outside a server."""
    if is_alone(interaction):
        raise Refusal(
            Text("That works only in a server that has the bot. /help shows what works here.")
        )


def parent_of(channel: object) -> int | None:
    """The channel from which a thread or a forum post inherits its settings."""
    is_thread = isinstance(channel, discord.Thread | discord.app_commands.AppCommandThread)
    return getattr(channel, "parent_id", None) if is_thread else None
