"""Keeping within the 1,000 gateway sessions a day, past which Discord resets a bot's token."""

import discord

from bot.settings import TryLater

SPARE = 10
"""Sessions that are never spent: Discord's count may lag, or another bot may share the token."""


async def shards_allowed(client: discord.Client, *, at_least: int) -> int:
    """How many shards to run, provided that each of them may start a session now."""
    recommended, _, sessions = await client.http.get_bot_gateway()
    shards = max(recommended, at_least)
    if sessions["remaining"] - shards < SPARE:
        raise TryLater(
            "This bot has all but used up its connections for today, and going over would make "
            "Discord reset its token.",
            sessions["reset_after"] / 1000,
        )
    return shards
