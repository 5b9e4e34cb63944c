import asyncio
from types import SimpleNamespace

from discord.http import HTTPClient

from bot import tuning


async def test_only_rate_limits_that_hold_nothing_back_are_dropped(monkeypatch):
    loop = asyncio.get_running_loop()
    http = HTTPClient(loop)
    limits = {name: http.get_ratelimit(name) for name in ("idle", "over", "in force", "in use")}
    limits["over"].expires = loop.time() - 1
    limits["in force"].expires = loop.time() + 600
    limits["in use"].outgoing = 1
    for limit in limits.values():
        limit._last_request -= 60
    tuning.keep_few_rate_limits(SimpleNamespace(http=http))
    monkeypatch.setattr(tuning, "SWEEP_EVERY_SECONDS", -1)
    http.get_ratelimit("new")
    assert set(http._buckets) == {"in force", "in use", "new"}
