"""Notes, Hint and Review for every game, and /review for games from elsewhere."""

from bot.play.cog import extension
from cogs.coach.command import ReviewCommand
from cogs.coach.helping import HelpingCog
from cogs.coach.outside import OutsideCog
from cogs.coach.reviewing import ReviewingCog

setup = extension(HelpingCog, ReviewingCog, OutsideCog, ReviewCommand)
