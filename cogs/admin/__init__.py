"""`/config` for admins and `/referee` for moderators."""

from bot.service.cog import extension
from cogs.admin.config import ConfigCog
from cogs.admin.referee import RefereeCog
from cogs.admin.themes import Themes

setup = extension(ConfigCog, RefereeCog, Themes)
