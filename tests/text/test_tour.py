"""Every command, control and fullest page: in a pseudo-locale, and then in each real one."""

import pytest

from bot.cli.tour import GUESSES, Tour
from tests.support import scenes
from tests.support.recording import Recording

SCRIPTED = {
    scenes.setup_refused_and_mended: {"setup", "setup-open"},
}


def check(recording):
    found = recording.english(GUESSES)
    assert not found, "\n".join(f"{word}: {text[:200]!r}" for word, text in found.items())
    assert recording.too_long() == []


async def test_tour(world):
    with Recording(world).in_pseudo_locale() as recording:
        tour = Tour(world.env, world.bot)
        await tour.take()
    print(
        "MISSED",
        set(world.bot.cogs["Router"].handlers) - recording.handlers,
        [x for x in tour.uses.items() if x[1] < 4],
        recording.pictures.keys(),
        len(recording._longest),
    )
    check(recording)


@pytest.mark.parametrize("scene", scenes.SCENES)
async def test_scene(world, scene):
    await world.workers.solver.run(int)
    with Recording(world).in_pseudo_locale() as recording:
        await scene(world)
    print(
        "USED",
        scene.__name__,
        recording.handlers,
        [x.__name__ for x in recording.pictures],
        max(x[0] for x in recording._longest.values()),
    )
    check(recording)
