"""The Review button, for all games."""

from bot.play.cog import extension
from cogs.review.cog import ReviewCog

setup = extension(ReviewCog)
