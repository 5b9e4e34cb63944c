"""Where the real Discord differs from one that agrees to everything."""

import discord

from bot.app import PERMISSIONS
from tests.support.rounds import guess
from tests.support.world import labels, refusal, text

STARTS = [
    ("round start", {}),
    ("round host", {}),
    ("hack start", {"difficulty": 1}),
    ("mastermind start", {}),
    ("mastermind host", {}),
]


def channel_requests(world):
    return [each for each in world.env.http_requests if each.path.startswith("/channels/")]


async def test_a_private_thread_that_the_bot_is_not_in(world):
    backend, thread = world.env.backend, await world.thread(owner=world.admin)
    stored = backend.get_channel(thread.id)
    stored.type = discord.ChannelType.private_thread.value
    world.bot.get_guild(world.guild.id)._remove_thread(thread)  # It is never told of it.
    world.env.inject_error("*", f"/channels/{thread.id}*", status=403, code=50001, times=None)
    for name, options in [*STARTS, ("config show", {}), ("referee seat", {"member": world.bob})]:
        assert "Mention it there first" in refusal(await world.admin.slash(thread, name, **options))
    assert world.sql("SELECT * FROM games") == []

    backend.faults.clear()
    await world.admin.slash(thread, "round start")
    assert "Guess" in labels(world.board(thread))


async def test_a_server_that_has_the_commands_but_not_the_bot(world):
    backend = world.env.backend
    subscribers, backend.subscribers[:] = list(backend.subscribers), []
    guild = world.env.create_guild()
    channel, admin = guild.create_text_channel("games"), world.add_admin(guild)
    backend.subscribers[:] = subscribers
    for name, options in [*STARTS, ("config show", {})]:
        answer = refusal(await admin.slash(channel, name, **options))
        assert discord.utils.oauth_url(backend.application_id, permissions=PERMISSIONS) in answer

    assert labels((await admin.slash(channel, "hack start", difficulty=1, solo=True)).response)
    await world.wait(29 * 86400)
    assert world.sql("SELECT count(*) FROM games") == [(1,)]
    await world.wait(2 * 86400)
    assert world.sql("SELECT * FROM games") == world.sql("SELECT * FROM members") == []


async def test_every_command_says_where_it_can_be_used(world):
    commands = [command.to_dict(world.bot.tree) for command in world.bot.tree.get_commands()]
    assert all(command["contexts"] for command in commands)
    private = {command["name"] for command in commands if command["contexts"] != [0]}
    assert private >= {"help", "forget-me", "solve"}
    assert not private & {"config", "referee", "leaderboard"}


async def test_a_webhooks_forum_post_gets_no_seat(world):
    forum = world.guild.create_forum_channel("rounds")
    await world.configure(forum, host_on_post="on")
    post = await world.thread(forum, owner=world.env.create_user("A webhook"))
    assert world.public(post) == world.sql("SELECT * FROM games") == []


async def test_a_board_is_edited_through_its_interaction_while_that_lasts(world):
    await world.alice.slash(world.channel, "round start")
    await guess(world, world.bob, "BEANS")
    assert "BEANS" in text(world.board())
    assert channel_requests(world) == []
    await world.wait(15 * 60)
    await guess(world, world.bob, "EATEN")
    assert "EATEN" in text(world.board())
    assert channel_requests(world)


async def test_an_interaction_that_fails_early_gives_way_to_the_channel(world):
    await world.alice.slash(world.channel, "round start")
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await guess(world, world.bob, "BEANS")
    assert "BEANS" in text(world.board())
