"""The daily announcement, when the real process is killed while Discord has the request."""

import pytest

from tests.support.loopback.world import until
from tests.support.world import labels

POST = "POST /channels/*/messages"


@pytest.mark.parametrize("arrived", [True, False])
async def test_a_kill_neither_doubles_it_nor_loses_it(club, bot, discord, arrived):
    admin = club.newcomer()
    form = await club.command(club.here, "config setup", admin)  # Its payload is checked too.
    if arrived:
        discord.latency = 5
    else:
        discord.inject(POST, 503)
    await admin.submit_modal(
        form, {"channel": [club.there], "language": ["en"], "time": "0:00", "zone": "UTC"}
    )
    await until(lambda: discord.calls_like(POST))
    await bot.kill()
    assert club.query("SELECT done_day FROM announcements")[0][0] is None
    discord.latency = 0
    discord.faults.clear()
    discord.sent_by_nonce.clear()  # As after a few minutes.
    await bot.start()
    await until(lambda: club.query("SELECT done_day FROM announcements")[0][0])
    assert sum("Leaderboard" in labels(each) for each in club.there.history()) == 1
