"""Mentioning members or a role. These are the only messages of the bot's that notify anyone."""

import secrets
from collections.abc import Collection

import discord

from bot.text import Said, render


async def ping(
    channel: discord.abc.Messageable,
    text: Said,
    locale: str,
    *,
    members: Collection[int] = (),
    role: int = 0,
    nonce: str | None = None,
) -> None:
    """Post a sentence after the mentions. Discord drops a second one with the same `nonce`."""
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(each) for each in members] or False
    allowed.roles = [discord.Object(role)] if role else False
    mentions = [f"<@&{role}>"] if role else [f"<@{each}>" for each in members]
    content = " ".join([*mentions, render(text, locale)])
    await channel.send(content, allowed_mentions=allowed, nonce=nonce or secrets.token_hex(8))
