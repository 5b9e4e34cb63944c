"""/solve: a private, step-by-step solver for Mastermind, terminals and words."""

from bot.service.cog import extension
from cogs.solve.cog import SolveCog

setup = extension(SolveCog)
