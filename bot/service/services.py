"""What start-up hands to every cog, and small facts that cogs read off Discord's objects."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.games.base import Player, Time
from bot.games.options import OPTIONS, Config
from bot.refusal import Refusal
from bot.service.recent import Recent
from bot.service.scheduler import Scheduler
from bot.service.tasks import Tasks
from bot.service.workers import Workers
from db.stores import Stores


@dataclass(frozen=True)
class Services:
    bot: commands.AutoShardedBot
    stores: Stores
    workers: Workers
    tasks: Tasks
    scheduler: Scheduler
    seen: Recent
    """The interactions and typed guesses that have been handled."""
    extra_words: frozenset[str]

    async def config(self, guild_id: int, channel_id: int, parent_id: int | None) -> Config:
        values = await self.stores.servers.settings(guild_id, channel_id, parent_id)
        return Config(**{name: value for name, (value, _) in values.items() if name in OPTIONS})  # type: ignore[arg-type]

    async def config_for(self, interaction: discord.Interaction) -> Config:
        """The settings where an interaction took place. A direct message has the defaults."""
        if interaction.guild_id is None:
            return Config()
        return await self.config(*whereabouts(interaction), parent_of(interaction.channel))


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
