"""A board ends up matching the database, whatever Discord does."""

import discord
import pytest
from simcord.backend import serializers

from bot.runtime.discord_errors import USUAL_BAN_SECONDS
from tests.support.rounds import guess, host
from tests.support.world import labels, refusal, text

MESSAGES, MESSAGE = "/channels/*/messages", "/channels/*/messages/*"


def tries(world, method):
    return sum(r.method == method and "/channels/" in r.path for r in world.env.http_requests)


def live_boards(world, channel=None):
    return [message for message in world.public(channel) if labels(message)]


@pytest.mark.parametrize(
    ("status", "wait"), [(429, USUAL_BAN_SECONDS), (500, 3), (502, 3), (503, 3)]
)
async def test_a_failed_edit_stays_owed(world, status, wait):
    await host(world)
    world.env.inject_error("PATCH", MESSAGE, status=status)
    assert "has slot 1" in refusal(await guess(world, world.bob, "BEANS"))
    assert "BEANS" not in text(world.board())
    await world.wait(wait)
    assert "BEANS" in text(world.board())


async def test_an_owed_board_is_drawn_after_a_restart(world):
    world.env.inject_error("POST", MESSAGES, status=503)
    await host(world)
    assert not world.public()
    await world.restart()
    assert len(live_boards(world)) == 1


async def test_an_old_board_is_retired_after_a_restart(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    world.env.inject_error("PATCH", MESSAGE, status=503)
    await world.alice.slash(world.channel, "round update")
    assert len(live_boards(world)) == 2
    await world.restart()
    assert len(world.public()) == 2
    assert len(live_boards(world)) == 1
    await guess(world, world.bob, "EATEN")
    assert "EATEN" in text(world.board())


async def test_a_lost_permission_backs_off_and_recovers(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    world.env.inject_error("POST", MESSAGES, status=403, code=50013, times=None)
    before = tries(world, "POST")
    await world.wait(6 * 3600)
    assert 5 <= tries(world, "POST") - before <= 12
    world.env.backend.faults.clear()
    await world.wait(3600)
    assert "BEANS - 1::1" in text(world.board())


async def test_a_restored_permission_is_noticed_at_once(world):
    w, me = world, world.bot.user
    await host(w)
    await guess(w, w.bob, "BEANS")

    async def allow_sending(allowed):
        with w.env.time_context():
            overwrite = discord.PermissionOverwrite(send_messages=allowed)
            await w.bot.get_channel(w.channel.id).set_permissions(
                w.bot.get_guild(w.guild.id).get_member(me.id), overwrite=overwrite
            )
        await w.env.settle()

    await allow_sending(False)
    await w.wait(61)
    assert "1::1" not in text(w.board())
    assert "Send Messages" in refusal(await w.bob.slash(w.channel, "mastermind start"))
    await allow_sending(None)
    assert "BEANS - 1::1" in text(w.board())


async def test_a_deleted_board_is_posted_again(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    await world.admin.delete(world.board())
    assert "BEANS" in text(world.board())


async def test_a_board_deleted_while_the_bot_was_down_returns_with_the_next_move(world):
    await host(world)
    async with world.down():
        await world.admin.delete(world.board())
    await guess(world, world.bob, "BEANS")
    assert "BEANS" in text(world.board())


async def test_an_archived_thread_is_reopened_by_posting(world):
    thread = await world.thread()
    await host(world, channel=thread)
    world.bot.get_guild(world.guild.id)._remove_thread(thread)  # Archived threads leave the cache.
    await guess(world, world.bob, "TEETH", thread)
    await world.wait(60)
    world.env.inject_error("PATCH", MESSAGE, status=400, code=50083)
    await world.wait(1800)
    [board] = live_boards(world, thread)
    assert "Anyone can host next" in text(board)


async def test_a_locked_thread_holds_up_no_other_channel_and_frees_itself(world):
    thread = await world.thread()
    for channel in (thread, world.channel):
        await host(world, channel=channel)
        await guess(world, world.bob, "BEANS", channel)
    world.env.inject_error("*", f"/channels/{thread.id}/*", status=403, code=160005, times=None)
    await world.wait(60)
    assert "BEANS - 1::1" in text(world.board())
    await world.wait(3 * 86400)
    assert world.sql("SELECT count(*) FROM games WHERE place NOT NULL") == [(0,)]
    world.env.backend.faults.clear()
    await world.wait(3600)
    assert "The word was TEETH" in text(world.board(thread))


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channel_ends_its_games(world, while_down):
    await host(world)
    await guess(world, world.bob, "BEANS")
    await world.bob.slash(world.channel, "mastermind start")
    if while_down:
        async with world.down():
            world.env.backend.delete_channel(world.channel.id)
    else:
        world.env.backend.delete_channel(world.channel.id)
    await world.wait(60)
    assert world.sql("SELECT count(*) FROM games WHERE live") == [(0,)]
    await world.restart()
    before = len(world.env.http_requests)
    await world.wait(86400)
    assert len(world.env.http_requests) == before


async def test_a_move_stands_though_its_interaction_has_expired(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    world.may_go_unanswered = 2
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await world.alice.slash(world.channel, "round update")
    await guess(world, world.bob, "EATEN")
    [board] = live_boards(world)
    assert "BEANS - 1::1" in text(board)
    assert "EATEN" in text(board)


async def test_after_a_refused_post_a_command_still_gets_the_board(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    world.env.inject_error("POST", MESSAGES, status=403, code=50013, times=None)
    await world.wait(60)
    await world.bob.slash(world.channel, "board")
    [board] = live_boards(world)
    assert "BEANS - 1::1" in text(board)


async def test_posting_a_board_again_leaves_each_score_in_the_channel_once(world):
    await host(world)
    for word in ("BEANS", "EATEN"):
        await guess(world, world.bob, word)
        await world.wait(60)
        await world.bob.slash(world.channel, "board")
    *retired, _ = world.public()
    assert [text(message) for message in retired if "::" in text(message)] == ["`BEANS - 1::1`"]


async def test_a_forum_post_that_is_still_uploading_is_tried_again_soon(world):
    forum = world.guild.create_forum_channel("rounds")
    await world.configure(forum, host_on_post="on")
    world.env.inject_error("POST", MESSAGES, status=403, code=40058)
    post = await world.thread(forum)
    await world.wait(3)
    assert "Host" in labels(world.board(post))


async def test_an_unlocked_thread_is_noticed_though_it_is_not_in_the_cache(world):
    thread = await world.thread()
    await host(world, channel=thread)
    world.env.inject_error("PATCH", MESSAGE, status=403, code=160005)
    await guess(world, world.bob, "BEANS", thread)
    world.bot.get_guild(world.guild.id)._remove_thread(thread)
    with world.env.time_context():
        await world.bot.http.edit_channel(thread.id, locked=False)
    await world.env.settle()
    assert "BEANS" in text(world.board(thread))


async def test_boards_catch_up_when_the_bot_is_added_again(world):
    backend = world.env.backend
    await host(world)
    await guess(world, world.bob, "BEANS")
    backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.wait(60)
    assert "1::1" not in text(world.board())
    backend.emit(
        "GUILD_CREATE", serializers.guild_create_payload(backend, backend.guilds[world.guild.id])
    )
    await world.env.settle()
    assert "BEANS - 1::1" in text(world.board())
    assert world.sql("SELECT left_at FROM guilds") == [(None,)]
