"""`/race`: races and duels, in which everybody plays at once."""

from bot.play.cog import extension
from cogs.race.cog import RaceCog
from cogs.race.results import RaceResults
from cogs.race.steward import Steward

setup = extension(RaceCog, RaceResults, Steward)
