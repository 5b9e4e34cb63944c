"""What happens by a server's timetable: the daily announcement, race night and a season's end."""

from bot.play.cog import extension
from cogs.seasons.cog import SeasonsCog

setup = extension(SeasonsCog)
