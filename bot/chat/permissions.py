"""The permissions that the bot needs, and what it has in a channel."""

from contextlib import suppress

import discord

from bot.chat.context import is_alone, parent_of, server_and_channel
from bot.text import Refusal, Said, Text, in_context

NEEDED = {
    "view_channel": Text("It is needed to keep boards up to date."),
    "send_messages": Text("It is needed to post boards."),
    "send_messages_in_threads": Text("It is needed to post boards in threads and forum posts."),
    "read_message_history": Text(
        "It is needed to react to typed guesses, and to read missed ones."
    ),
    "add_reactions": Text("It is needed to answer typed guesses."),
    "attach_files": Text("It is needed to show pictures. Without it, boards are text."),
}
"""The bot's permissions, and why it asks for each."""
LABELS = {
    "view_channel": in_context("Discord permission", "View Channel"),
    "send_messages": in_context("Discord permission", "Send Messages"),
    "send_messages_in_threads": in_context("Discord permission", "Send Messages in Threads"),
    "read_message_history": in_context("Discord permission", "Read Message History"),
    "add_reactions": in_context("Discord permission", "Add Reactions"),
    "attach_files": in_context("Discord permission", "Attach Files"),
    "manage_guild": in_context("Discord permission", "Manage Server"),
    "manage_messages": in_context("Discord permission", "Manage Messages"),
    "manage_roles": in_context("Discord permission", "Manage Roles"),
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(NEEDED, True))
ESSENTIAL = ("view_channel", "send_messages", "send_messages_in_threads")


def title(permission: str) -> str:
    """A permission as Discord's English settings name it."""
    return permission.replace("_", " ").title().replace(" In ", " in ").replace("Guild", "Server")


def permission_label(permission: str) -> Said:
    """A permission as the reader's own Discord names it, for those that the bot deals with."""
    return LABELS.get(permission) or title(permission)


def lacking(granted: discord.Permissions, *, in_thread: bool) -> list[str]:
    irrelevant = "send_messages" if in_thread else "send_messages_in_threads"
    return [name for name in NEEDED if name != irrelevant and not getattr(granted, name)]


def granted_in(bot: discord.Client, guild_id: int, channel_id: int) -> discord.Permissions:
    """The bot's permissions as far as the cache can tell. Where it cannot, assume the best."""
    guild = bot.get_guild(guild_id)
    channel = guild and guild.get_channel_or_thread(channel_id)
    if guild and channel and guild.me:
        with suppress(discord.ClientException):  # A thread whose parent is not cached.
            return channel.permissions_for(guild.me)
    return PERMISSIONS


def lacking_to_post(bot: discord.Client, guild_id: int, channel_id: int) -> list[str]:
    """What the bot needs before it can post in a channel, as far as the cache can tell."""
    guild = bot.get_guild(guild_id)
    in_thread = guild is not None and guild.get_thread(channel_id) is not None
    missing = lacking(granted_in(bot, guild_id, channel_id), in_thread=in_thread)
    return [name for name in missing if name in ESSENTIAL]


def require_may_post(interaction: discord.Interaction) -> None:
    """Refuse a Share that the member may not post, or that Discord would show to nobody else."""
    in_thread = parent_of(interaction.channel) is not None
    needed = "send_messages_in_threads" if in_thread else "send_messages"
    if interaction.guild_id and not getattr(interaction.permissions, needed):
        raise Refusal(
            Text("You cannot post here. Use the command in another channel, and share there.")
        )
    if (
        interaction.guild_id
        and is_alone(interaction)
        and not interaction.permissions.use_external_apps
    ):
        raise Refusal(
            Text(
                "This server keeps the answers of your own apps private, so nobody would see it. "
                "Share it somewhere else."
            )
        )


def require_permission(interaction: discord.Interaction, permission: str) -> None:
    """Refuse a member who lacks a permission. A server can change who is offered a command."""
    if not getattr(interaction.permissions, permission):
        raise Refusal(
            Text("That needs this permission: {name}.", name=permission_label(permission))
        )


def admins_server(interaction: discord.Interaction) -> int:
    """The server's id, if the member may change its settings."""
    require_permission(interaction, "manage_guild")
    return server_and_channel(interaction)[0]
