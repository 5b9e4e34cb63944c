import logging
import math
import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest_plugins = ["tests.support.slow"]

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

# Word lists take seconds to build, so they are kept between runs, but not in the user's cache.
os.environ["CODEBREAKER_CACHE"] = str(Path(__file__).parents[1] / ".pytest_cache")


@pytest.fixture(autouse=True)
def _no_job_gives_way(monkeypatch):
    """A test's process is always busy, and other tests would starve its workers."""
    monkeypatch.setattr("bot.runtime.courtesy.BUSY_SHARE", math.inf)


@pytest.fixture(scope="session")
def workers():
    """Real worker processes, shared by all tests because each takes a second to start."""
    from bot.app import create_workers

    workers = create_workers()
    yield workers
    workers.close()


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)

    def take(self):
        """The errors so far, which then no longer fail the test."""
        taken, self.records = self.records, []
        return [self.format(record) for record in taken]


@pytest.fixture
def errors():
    """Fails a test that logs an error and does not `take` it."""
    log = ErrorLog()
    logging.getLogger().addHandler(log)
    yield log
    logging.getLogger().removeHandler(log)
    assert not (logged := log.take()), "\n".join(logged)


@pytest.fixture
async def world(tmp_path, workers, errors):
    """The real bot in a simulated server. An interaction left unanswered fails the test."""
    from tests.support.world import World

    async with World.running(tmp_path / "codebreaker.sqlite3", workers) as world:
        yield world
