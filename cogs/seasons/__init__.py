"""The daily announcement, and the events that keep it and the champion role on time."""

from bot.play.cog import extension
from cogs.seasons.cog import Announcer

setup = extension(Announcer)
