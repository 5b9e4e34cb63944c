"""The Review button, for all games."""

from bot.service.cog import extension
from cogs.review.cog import ReviewCog

setup = extension(ReviewCog)
