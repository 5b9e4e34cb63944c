"""`/hack`: the terminal, for a channel, for one member, and as a daily puzzle."""

from bot.play.cog import extension
from cogs.terminal.cog import TerminalCog

setup = extension(TerminalCog)
