"""The permissions that the bot needs, and what it has in a channel."""

from contextlib import suppress

import discord

from bot.chat.context import parent_of
from bot.text import Refusal

NEEDED = {
    "view_channel": "to keep boards up to date",
    "send_messages": "to post boards",
    "send_messages_in_threads": "to post boards in threads and forum posts",
    "read_message_history": "to react to typed guesses, and to read those it missed",
    "add_reactions": "to answer typed guesses",
    "attach_files": "to show pictures; without it, boards are text",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(NEEDED, True))
ESSENTIAL = ("view_channel", "send_messages", "send_messages_in_threads")


def title(permission: str) -> str:
    """A permission as Discord's settings name it."""
    return permission.replace("_", " ").title().replace(" In ", " in ").replace("Guild", "Server")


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
    """Share must not let a member write in a channel that they can only read."""
    in_thread = parent_of(interaction.channel) is not None
    needed = "send_messages_in_threads" if in_thread else "send_messages"
    if interaction.guild_id and not getattr(interaction.permissions, needed):
        raise Refusal("You cannot post here. Use the command in another channel, and share there.")


def require_permission(interaction: discord.Interaction, permission: str) -> None:
    """Check the member here too, since a server can change who is offered a command."""
    if not getattr(interaction.permissions, permission):
        raise Refusal(f"That needs the {title(permission)} permission.")
