import asyncio
import os
import signal
import time
from functools import partial

import psutil
import pytest

from bot.runtime.fair_queue import FairQueue, work_for
from bot.runtime.pacing import background
from bot.runtime.worker_process import Bounds
from bot.runtime.workers import TooCostly, Worker, WorkerTrouble

spin = partial(sum, range(10**15))  # One call into C, which never lets go of the interpreter.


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
    job = asyncio.create_task(pool.run(spin))
    await asyncio.sleep(0.05)
    job.cancel()
    pool.close()
    async with asyncio.timeout(30):
        while worker.is_running():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert not worker.is_running()


@pytest.mark.parametrize(
    ("job", "cause"), [(spin, "too long"), (partial(bytes.ljust, b"", 400 * 10**6), "much memory")]
)
async def test_a_job_past_a_bound_is_refused_and_the_worker_replaced(pool, job, cause):
    first = await pool.run(os.getpid)
    pool.bounds = Bounds(cpu_seconds=0.2 if job is spin else 9, megabytes=100)
    with pytest.raises(TooCostly, match=cause):
        await pool.run(job)
    assert await pool.run(os.getpid) != first


async def test_time_without_the_processor_does_not_count(pool):
    pool.bounds = Bounds(cpu_seconds=0.1)
    assert await pool.run(time.sleep, 0.3) is None


async def test_a_worker_has_an_ordinary_share_and_ignores_ctrl_c(pool):
    assert await pool.run(os.nice, 0) <= os.nice(0) + 3
    assert await pool.run(signal.getsignal, signal.SIGINT) == signal.SIG_IGN
    if hasattr(os, "sched_getscheduler"):
        assert await pool.run(os.sched_getscheduler, 0) == os.sched_getscheduler(0)


on_linux = pytest.mark.skipif(not hasattr(os, "SCHED_IDLE"), reason="Linux's idle priority")


@on_linux
async def test_a_long_job_gives_way_only_while_the_bot_is_busy(pool, monkeypatch):
    monkeypatch.setattr("bot.runtime.courtesy.BUSY_SHARE", 0.05)
    monkeypatch.setattr("bot.runtime.courtesy.BUSY_FOR", 0.05)
    usual = await pool.run(os.sched_getscheduler, 0)
    sum(range(3 * 10**7))
    assert await pool.run(os.sched_getscheduler, 0) == os.SCHED_IDLE != usual
    await asyncio.sleep(0.5)
    assert await pool.run(os.sched_getscheduler, 0) == usual


@on_linux
async def test_a_starved_job_is_run_again_and_later_ones_do_not_give_way(pool, monkeypatch):
    first = await pool.run(os.getpid)
    monkeypatch.setattr("bot.runtime.courtesy.BUSY_SHARE", 0)
    monkeypatch.setattr("bot.runtime.worker_process.STARVED_FOR", 0.1)
    assert await pool.run(time.sleep, 1) is None
    assert await pool.run(os.getpid) != first
    assert await pool.run(os.sched_getscheduler, 0) != os.SCHED_IDLE


async def test_jobs_handed_over_together_outlive_one_that_passes_its_bound():
    pool = Worker(os.getpid, limit=9, bounds=Bounds(cpu_seconds=0.1), at_once=3)
    jobs = [pool.run(spin), *(pool.run(abs, -number) for number in range(5))]
    refused, *answers = await asyncio.gather(*jobs, return_exceptions=True)
    pool.close()
    assert (type(refused), answers) == (TooCostly, [0, 1, 2, 3, 4])


async def test_an_error_in_a_job_is_raised_as_it_is(pool):
    with pytest.raises(FileNotFoundError):
        await pool.run(os.stat, "no such file")


async def order_served(*requests, limit=99):
    """Queue (server, member) pairs at once. A member of None asks in the background."""
    queue, served = FairQueue(), []

    async def ask(server, member):
        work_for(server, member or 0)
        if queue.has_room(limit):
            async with queue.turn():
                served.append((server, member))
                await asyncio.sleep(0)

    async def ask_in_background(server):
        with background():
            await ask(server, None)

    await asyncio.gather(*(ask(s, m) if m else ask_in_background(s) for s, m in requests))
    return served


async def test_a_busy_server_does_not_keep_another_waiting():
    served = await order_served(*[(1, member) for member in range(1, 9)], (2, 9))
    assert served.index((2, 9)) == 1


@pytest.mark.parametrize("server", [1, None])
async def test_a_busy_member_does_not_keep_another_waiting(server):
    served = await order_served(*[(server, 1)] * 8, (server, 2))
    assert served.index((server, 2)) == 1


async def test_background_jobs_go_last_and_fill_no_queue():
    served = await order_served((1, 1), *[(2, None)] * 3, (1, 1), limit=3)
    assert served == [(1, 1)] * 2 + [(2, None)] * 3


async def test_a_full_queue_refuses_only_those_who_filled_it():
    served = await order_served(*[(1, 1)] * 9, (1, 2), (2, 3), limit=4)
    assert sorted(served) == [(1, 1)] * 4 + [(1, 2), (2, 3)]
