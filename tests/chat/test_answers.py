"""Every interaction gets an answer, once."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from discord import app_commands

from bot.chat import replies
from bot.games.round import moves
from tests.support.rounds import guess, host
from tests.support.world import refusal, said, text


async def test_every_command_goes_through_the_error_path(world):
    commands = [c for c in world.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    assert commands
    assert [c.qualified_name for c in commands if c.callback.__code__.co_name != "run"] == []


async def test_a_bug_is_logged_and_the_member_told(world, errors, monkeypatch):
    await host(world)
    monkeypatch.setattr(moves, "guess", lambda *_: 1 / 0)
    assert "went wrong" in refusal(await guess(world, world.bob, "BEANS"))
    [logged] = errors.take()
    assert "ZeroDivisionError" in logged


async def test_a_locked_database_takes_no_move_and_says_so(world, errors):
    await host(world)
    with closing(sqlite3.connect(world.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "not taken" in refusal(await guess(world, world.bob, "BEANS"))
    assert len(errors.take()) == 1
    assert "has slot 1" in refusal(await guess(world, world.bob, "BEANS"))


async def test_an_event_delivered_twice_is_applied_once(world):
    backend = world.env.backend
    feed = backend.subscribers[0]

    def again(event, data):
        if event in ("INTERACTION_CREATE", "MESSAGE_CREATE"):
            feed(event, data)

    backend.subscribers.append(again)
    thread = await world.thread()
    await host(world, channel=thread)
    assert not (await guess(world, world.bob, "BEANS", thread)).followups
    await world.carol.send(thread, "eaten")
    assert len(thread.last_message.reactions) == 1


@pytest.fixture
def slow(world, monkeypatch):
    """Makes every answer late, so that it follows a deferral."""
    start = replies.Reply.__init__

    def start_deferred(self, interaction, locales):
        start(self, interaction, locales)
        self._defer(thinking=self.source is None)

    return lambda: monkeypatch.setattr(replies.Reply, "__init__", start_deferred)


async def test_a_member_who_waits_a_second_for_their_turn_is_deferred(world):
    await host(world)
    async with world.bot.services.games.turn(world.channel.id):
        world.env._settle_internal = lambda **_: asyncio.sleep(0)
        result = await guess(world, world.bob, "BEANS")
        await asyncio.sleep(0.01)
        assert not result.acknowledged
        world.env.backend.advance_clock(replies.DEFER_AFTER)
        del world.env._settle_internal
        settling = asyncio.create_task(world.env.settle())
        async with asyncio.timeout(30):
            while not result.acknowledged:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert result.deferred
    await settling
    assert "has slot 1" in refusal(result)


async def test_late_answers_keep_their_audience(world, slow):
    w = world
    await host(w)
    form = await w.bob.click(w.board(), label="Guess")
    slow()
    await w.bob.submit_modal(form, {"word": "BEANS"})
    assert "BEANS" in text(w.board())
    assert "Only the host" in refusal(await w.bob.click(w.board(), label="Update"))
    assert "too long" in refusal(await w.carol.click(w.board(), label="Guess"))
    assert "TEETH" in refusal(await w.alice.slash(w.channel, "board"))
    await w.alice.slash(w.channel, "round update")
    assert "BEANS - 1::1" in text(w.board())
    assert "Word game" in said(await w.bob.slash(w.channel, "help"))
    await w.admin.slash(w.channel, "referee ban", member=w.dave)
    assert "banned dave" in text(w.public()[-1])
    assert not any("TEETH" in text(message) for message in w.public())
