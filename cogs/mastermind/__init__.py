"""`/mastermind`: the channel breaks a code together."""

from bot.play.cog import extension
from cogs.mastermind.cog import MastermindCog

setup = extension(MastermindCog)
