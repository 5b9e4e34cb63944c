from types import SimpleNamespace

import discord
import pytest

from bot.runtime.backoff import back_off
from bot.runtime.discord_errors import AddressBanned


def answer(status, code=0, **headers):
    response = SimpleNamespace(status=status, reason="", headers=headers)
    return discord.HTTPException(response, {"code": code})


@pytest.mark.parametrize(
    ("error", "waits"),
    [
        (answer(503), [3, 6, 3600]),
        (answer(403), [60, 120, 3600]),
        (answer(400, 40058), [3, 6, 3600]),
        (answer(429), [600, 600, 3600]),
        (answer(429, **{"Retry-After": "7200"}), [7200] * 3),
        (answer(503, **{"Retry-After": "5"}), [5, 6, 3600]),
        (AddressBanned(100), [100, 100, 3600]),
    ],
)
def test_waits_double_and_are_never_shorter_than_discord_asks(error, waits):
    assert [back_off("It failed", error, n, first=3, refused=60) for n in (1, 2, 5000)] == waits
