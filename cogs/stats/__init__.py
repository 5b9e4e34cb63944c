"""`/stats` and `/leaderboard`."""

from bot.play.cog import extension
from cogs.stats.leaderboard import LeaderboardCog
from cogs.stats.member import StatsCog

setup = extension(StatsCog, LeaderboardCog)
