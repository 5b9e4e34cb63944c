"""`/config` for admins and `/referee` for moderators."""

from bot.play.cog import extension
from cogs.admin.config import ConfigCog
from cogs.admin.first_steps import FirstSteps
from cogs.admin.referee import RefereeCog
from cogs.admin.themes import Themes
from cogs.admin.word_lists import ServerWords

setup = extension(ConfigCog, FirstSteps, RefereeCog, Themes, ServerWords)
