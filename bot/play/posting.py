"""Posting a message once, even if the bot crashes or Discord's answer is lost.

A nonce makes Discord drop a repeat for a few minutes. After that, the sender must look for it.
"""

from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime

import discord

from bot.chat.pages import Page
from bot.games.times import Time

MOST_SEARCHED = 1000
"""Messages read in search of one that may have been posted."""
CLOCK_SKEW = 60
"""Seconds by which this machine's clock may be ahead of Discord's."""
LONGEST_NONCE = 25


async def post_once(channel: discord.PartialMessageable, page: Page, locale: str, key: str) -> int:
    """Post a page, and give its id. A repeat with the same short `key` soon after posts nothing."""
    nonce = f"{channel.id}.{key}"[-LONGEST_NONCE:]
    return (await channel.send(**page.as_new(locale), nonce=nonce)).id


async def posted_since(
    bot: discord.Client, channel_id: int, since: Time, after_id: int = 0
) -> AsyncIterator[discord.Message]:
    """The bot's public messages since a time by this machine's clock, or a little before it.

    This needs Read Message History.
    """
    earliest = discord.utils.time_snowflake(datetime.fromtimestamp(since - CLOCK_SKEW, UTC))
    after = discord.Object(max(earliest, after_id))
    channel = bot.get_partial_messageable(channel_id)
    async for message in channel.history(after=after, limit=MOST_SEARCHED):
        if message.author == bot.user and not message.flags.ephemeral:
            yield message


async def find_posted(
    bot: discord.Client,
    channel_id: int,
    since: Time,
    is_it: Callable[[discord.Message], bool],
    *,
    after_id: int = 0,
) -> int | None:
    """The id of the first of `posted_since` that `is_it`, if there is one."""
    async for message in posted_since(bot, channel_id, since, after_id):
        if is_it(message):
            return message.id
    return None
