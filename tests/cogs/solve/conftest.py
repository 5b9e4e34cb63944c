import pytest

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
