"""The loopback Discord enforces what the real one does."""

import time
from datetime import timedelta

import discord

from tests.support.loopback.limits import Limits
from tests.support.loopback.transport import Call


def statuses(limits, method, paths, at=0):
    return [limits.judge(Call(method, path, {}, None, [], at))[0] for path in paths]


def test_the_global_limit_spares_interactions():
    limits = Limits({"token": 0})
    posts = [f"/channels/{n}/messages" for n in range(51)]
    assert statuses(limits, "POST", posts) == [None] * 50 + [429]
    assert statuses(limits, "POST", ["/interactions/1/token/callback"]) == [None]
    assert statuses(limits, "POST", posts[:1], at=1) == [None]


def test_each_channel_has_its_own_bucket():
    posts = ["/channels/1/messages"] * 6 + ["/channels/2/messages"]
    assert statuses(Limits({}), "POST", posts) == [None] * 5 + [429, None]


def test_old_messages_take_few_edits():
    old = discord.utils.time_snowflake(discord.utils.utcnow() - timedelta(minutes=61))
    edit = Call("PATCH", f"/channels/1/messages/{old}", {}, None, [], time.perf_counter())
    limits = Limits({})
    *allowed, (status, error, headers) = (limits.judge(edit) for _ in range(4))
    assert [verdict[0] for verdict in allowed] == [None] * 3
    assert (status, error["code"], headers["X-RateLimit-Remaining"]) == (429, 30046, "1")


def test_the_deadlines():
    limits = Limits({"token": 0})
    answer, edit = ["/interactions/1/token/callback"], ["/webhooks/1/token/messages/@original"]
    assert [*statuses(limits, "POST", answer, 2.9), *statuses(limits, "POST", answer, 3.1)] == [
        None,
        404,
    ]
    assert [*statuses(limits, "PATCH", edit, 899), *statuses(limits, "PATCH", edit, 901)] == [
        None,
        401,
    ]
