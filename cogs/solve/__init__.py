"""`/solve`: the solver's advice, step by step."""

from bot.play.cog import extension
from cogs.solve.commands import SolveCommands
from cogs.solve.controls import SolveControls
from cogs.solve.messages import SolveMessages


class Solve(SolveCommands, SolveControls, SolveMessages):
    """One cog, so that all its parts share the solver's latest answers."""


setup = extension(Solve)
