"""The Notes and Hint buttons, for all games."""

from bot.play.cog import extension
from cogs.coach.cog import CoachCog

setup = extension(CoachCog)
