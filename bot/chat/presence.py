"""Where the bot is a member. Commands also reach it from servers and threads where it is not."""

import discord
from discord.ext import commands

from bot.chat.context import parent_of, server_and_channel
from bot.chat.permissions import ESSENTIAL, PERMISSIONS, lacking, permission_label
from bot.text import Listed, Refusal, Text

NOT_IN_THREAD = Text(
    "The bot is not in this private thread. Mention it there first, then try again."
)


class OutOfReach(Refusal):
    """A place that the bot cannot reach. The text is all ours, so its link is not escaped."""


class Presence:
    """Knows which servers and threads the bot is a member of."""

    def __init__(self, bot: commands.AutoShardedBot) -> None:
        self.bot = bot
        self._before_outage: dict[int, list[discord.Guild]] = {}
        self._left: dict[int, discord.Guild] = {}
        """Servers that removed the bot during a lost session. discord.py keeps them cached."""
        bot.add_listener(self._on_outage, "on_shard_disconnect")
        bot.add_listener(self._on_fresh_session, "on_shard_connect")

    def has(self, guild_id: int) -> bool:
        return (guild := self.bot.get_guild(guild_id)) is not None and (
            guild is not self._left.get(guild_id)
        )

    async def obstacle(self, guild_id: int, channel: object) -> Text | None:
        """What keeps the bot out of a channel, whatever its permissions say."""
        if not self.has(guild_id):
            assert self.bot.application_id
            invite = discord.utils.oauth_url(self.bot.application_id, permissions=PERMISSIONS)
            return Text(
                "This server has the app's commands but not its bot, which keeps the boards up to "
                "date. An admin can add it with {link}",
                link=invite,
            )
        if getattr(channel, "type", None) is discord.ChannelType.private_thread:
            assert isinstance(channel, discord.abc.Snowflake)
            try:
                await self.bot.fetch_channel(channel.id)
            except discord.Forbidden:
                return NOT_IN_THREAD
        return None

    async def require_boards_possible(self, interaction: discord.Interaction) -> None:
        """Refuse a shared game where the bot could not keep its board up to date."""
        if obstacle := await self.obstacle(server_and_channel(interaction)[0], interaction.channel):
            raise OutOfReach(obstacle)
        in_thread = parent_of(interaction.channel) is not None
        if missing := set(lacking(interaction.app_permissions, in_thread=in_thread)) & set(
            ESSENTIAL
        ):
            names = Listed(map(permission_label, sorted(missing)))
            raise Refusal(
                Text(
                    "The bot needs these permissions here to run a game: {names}. Ask an admin.",
                    names=names,
                )
            )

    async def _on_outage(self, shard_id: int) -> None:
        guilds = self.bot.guilds
        self._before_outage[shard_id] = [guild for guild in guilds if guild.shard_id == shard_id]

    async def _on_fresh_session(self, shard_id: int) -> None:
        """Each server that the session lists has been given a new object."""
        for guild in self._before_outage.pop(shard_id, ()):
            if self.has(guild.id) and self.bot.get_guild(guild.id) is guild:
                self._left[guild.id] = guild
                self.bot.dispatch("guild_remove", guild)
