"""The time, and small facts that are read off Discord's objects."""

import discord

from bot.games.base import Player, Time
from bot.refusal import Refusal


def now() -> Time:
    return discord.utils.utcnow().timestamp()


def player(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name)


def whereabouts(interaction: discord.Interaction) -> tuple[int, int]:
    """The ids of the server and the channel."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("That works only in a server.")
    return interaction.guild_id, interaction.channel_id


def parent_of(channel: object) -> int | None:
    """The channel from which a thread or a forum post inherits its settings."""
    is_thread = isinstance(channel, discord.Thread | discord.app_commands.AppCommandThread)
    return getattr(channel, "parent_id", None) if is_thread else None
