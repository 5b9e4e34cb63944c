"""The daily announcement, and the events that keep it and the champion role on time."""

from bot.service.cog import extension
from cogs.announcements.cog import Announcer

setup = extension(Announcer)
