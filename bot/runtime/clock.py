"""The time, from the one clock that tests and the playground can move."""

import discord

from bot.games.times import Time


def now() -> Time:
    return discord.utils.utcnow().timestamp()
