"""`/stats` and `/leaderboard`."""

from bot.play.cog import extension
from cogs.stats.cog import StatsCog

setup = extension(StatsCog)
