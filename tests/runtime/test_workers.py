import asyncio
import os
import time

import psutil
import pytest

from bot.runtime.workers import Worker, WorkerTrouble


@pytest.fixture
def pool():
    pool = Worker(os.getpid, limit=2)
    yield pool
    pool.close()


async def test_a_full_queue_says_so(pool):
    results = await asyncio.gather(*(pool.run(abs, -n) for n in range(3)), return_exceptions=True)
    assert results[:2] == [0, 1]
    assert "queue is full" in str(results[2])
    assert await pool.run(abs, -3) == 3


async def test_a_worker_that_dies_is_replaced_and_its_job_done(pool):
    assert pool.warming
    first = await pool.run(os.getpid)
    assert not pool.warming
    job = asyncio.create_task(pool.run(time.sleep, 0.2))
    await asyncio.sleep(0.05)
    psutil.Process(first).kill()
    await job
    assert await pool.run(os.getpid) != first


async def test_a_job_that_kills_every_worker_is_given_up(pool):
    with pytest.raises(WorkerTrouble):
        await pool.run(os._exit, 1)
    assert await pool.run(abs, -1) == 1


async def test_closing_ends_a_busy_worker(pool):
    worker = psutil.Process(await pool.run(os.getpid))
    pool.start().executor.submit(time.sleep, 600)
    pool.close()
    async with asyncio.timeout(30):
        while worker.is_running():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert not worker.is_running()
