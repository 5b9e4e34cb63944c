"""The only two pings that the bot ever sends. An admin asks for each through a setting."""

import discord

from bot.chat.errors import explain
from bot.config.options import Config
from bot.games.base import MINUTE
from bot.games.round import Round
from bot.play.records import Record
from bot.play.services import Services
from bot.runtime.clock import now
from bot.runtime.discord_errors import best_effort
from db.database import StorageError

FORUM_PACE = 10 * MINUTE
"""With updates further apart than this, the host is not expected to be watching."""


async def new_round(services: Services, record: Record[Round], config: Config) -> None:
    """For a round that a member hosts."""
    try:
        due = config.ping_role and await services.stores.servers.claim_ping(record.guild_id, now())
    except StorageError as error:  # The round has started all the same.
        explain(error)
        return
    if due:
        text = f"<@&{config.ping_role}> A new round has begun: {record.game.length} letters."
        await _ping(services, record, text, roles=[discord.Object(config.ping_role)])


async def slots_full(services: Services, record: Record[Round]) -> None:
    round = record.game
    if round.slots_full and round.settings.update_after > FORUM_PACE and not round.starter_banned:
        text = f"<@{round.starter.id}> Every slot is taken. Press Update to post the scores."
        await _ping(services, record, text, users=[discord.Object(round.starter.id)])


async def _ping(
    services: Services, record: Record[Round], text: str, **whom: list[discord.Object]
) -> None:
    mentions = discord.AllowedMentions.none()
    mentions.users, mentions.roles = whom.get("users", False), whom.get("roles", False)
    with best_effort("send a ping"):
        channel = services.bot.get_partial_messageable(record.channel_id)
        await channel.send(text, allowed_mentions=mentions)
