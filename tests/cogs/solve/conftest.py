import pytest

from bot.advisor import BoardsRun, CodeRun, TerminalRun, WordRun, pictures
from tests.support.solving import Solver


@pytest.fixture
async def alice(world):
    await world.workers.solver.run(int)  # Past the warming up, which has a test of its own.
    return Solver(world, world.alice)


@pytest.fixture
def readings(world, monkeypatch):
    """What the next pictures will be read as."""
    queue = []

    async def read(*_):
        return queue.pop(0)

    monkeypatch.setattr(world.workers.pictures, "run", read)
    return queue


@pytest.fixture(autouse=True)
def texts_are_read_only_in_workers(monkeypatch):
    """An odd text can take a fifth of a second, for which the whole bot would stand still."""

    def guard(owner, name, place_of_text):
        read = getattr(owner, name)

        def read_if_blank(*arguments):
            assert not arguments[place_of_text].strip(), f"{name} ran in the bot's own process"
            return read(*arguments)

        monkeypatch.setattr(owner, name, read_if_blank)

    for kind in (BoardsRun, CodeRun, TerminalRun, WordRun):
        guard(kind, "edited", 1)
        guard(kind, "continued", 1)
    guard(pictures, "read_terminal_clues", 0)
