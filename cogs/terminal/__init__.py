"""The terminal: `/hack`, and its board."""

from bot.play.cog import extension
from cogs.terminal.cog import TerminalCog

setup = extension(TerminalCog)
