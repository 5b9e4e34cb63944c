import asyncio

from bot.runtime import scheduler
from bot.runtime.tasks import Tasks


async def test_a_job_that_fails_runs_again_and_stops_no_other(errors, monkeypatch):
    monkeypatch.setattr(scheduler, "RETRY_AFTER", 0.01)
    timer = scheduler.Scheduler(asyncio.get_running_loop().time, Tasks())
    runs, done = [], asyncio.Event()

    async def flaky(now):
        if "flaky" not in runs:
            runs.append("flaky")
            raise ValueError
        done.set()

    async def steady(now):
        runs.append("steady")

    timer.add(flaky)
    timer.add(steady)
    timer.start()
    await asyncio.wait_for(done.wait(), 30)
    assert runs == ["flaky", "steady", "steady"]
    assert len(errors.take()) == 1
