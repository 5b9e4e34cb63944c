"""The tour that `doctor --channel` takes."""

from discord import app_commands

from bot.cli.tour import Tour
from bot.games.catalog import GAMES


async def test_the_tour_finds_its_own_way_to_every_command_and_most_controls(world):
    tour = Tour(world.env, world.bot)
    await tour.take()
    commands = world.bot.tree.walk_commands()
    names = {f"/{c.qualified_name}" for c in commands if isinstance(c, app_commands.Command)}
    assert names - set(tour.uses) == set()
    handlers = set(world.bot.cogs["Router"].handlers)
    assert len(handlers - set(tour.uses)) <= len(handlers) / 5, handlers - set(tour.uses)
    finished = world.sql("SELECT DISTINCT kind FROM games WHERE NOT live")
    assert {kind for (kind,) in finished} >= set(GAMES)
    pictures = [data for page in tour.pages.values() for data in page.pictures.values()]
    assert {data[:4] for data in pictures} == {b"\x89PNG"}
