import pytest

from tests.support.solving import Solver


@pytest.fixture
async def alice(world):
    await world.workers.solver.run(int)  # Past the warming up, which has a test of its own.
    return Solver(world, world.alice)
