"""Where a member's terminals are kept: the channel's, their solo one, and today's daily."""

from discord import Interaction

from bot.games.terminal import Daily, Terminal
from bot.games.terminal.daily import day_of
from bot.service.game_cog import channel_place
from bot.service.services import now, whereabouts
from db.records import Place


def solo_place(interaction: Interaction) -> Place:
    return _private_place(interaction, "solo")


def daily_place(interaction: Interaction, day: int) -> Place:
    return _private_place(interaction, f"{Daily.kind}:{day}")


def slots(interaction: Interaction) -> dict[str, str]:
    """By the names that a command's `which` takes, in the order that they are tried without it."""
    return {
        "channel": channel_place(Terminal.kind, *whereabouts(interaction)).slot,
        "solo": solo_place(interaction).slot,
        "daily": daily_place(interaction, day_of(now())).slot,
    }


def _private_place(interaction: Interaction, prefix: str) -> Place:
    (guild_id, channel_id), member_id = whereabouts(interaction), interaction.user.id
    return Place(guild_id, channel_id, f"{prefix}:{guild_id}:{member_id}", owner_id=member_id)
