import discord

from tests.support.races import secret, solve, stored_match
from tests.support.rounds import guess
from tests.support.world import labels, refusal, said, text

HOUR = 3600


def pings(world):
    return [message.content for message in world.public() if message.content.startswith("<@")]


async def test_each_plays_when_they_like_and_both_are_told(world):
    w = world
    await w.alice.slash(w.channel, "race", opponent=w.bob, rounds=2)
    assert pings(w) == [f"<@{w.bob.id}> alice challenges you to a duel."]
    assert "two others" in refusal(await w.carol.click(w.board(), label="Accept"))
    assert "whom you challenged" in refusal(await w.alice.click(w.board(), label="Accept"))
    await w.wait(5 * HOUR)
    await w.bob.click(w.board(), label="Accept")
    assert "two others" in refusal(await w.carol.click(w.board(), label="Play"))
    await solve(w, w.bob, 1, 2)
    done = (await solve(w, w.bob, 2, 2)).response
    assert "played every round" in said(await w.bob.click(done, label="Results"))
    assert secret(w, 1) not in text(w.board())

    await w.wait(20 * HOUR)
    await w.restart()
    await solve(w, w.alice, 1, 3)
    await solve(w, w.alice, 2, 3)
    assert "bob wins!" in text(w.board())
    assert pings(w)[-1].startswith(f"<@{w.alice.id}> <@{w.bob.id}> Your duel is over.")
    await w.restart()
    assert len(pings(w)) == 3
    await w.bob.click(w.board(), label="Rematch")
    assert "bob challenges alice" in text(w.board())


async def test_a_round_has_its_own_clock_and_the_duel_a_day(world):
    w = world
    await w.alice.slash(w.channel, "race", opponent=w.bob, rounds=2)
    await w.bob.click(w.board(), label="Accept")
    await solve(w, w.alice, 1, 1, win=False)
    await w.wait(181)
    late = said(await guess(w, w.alice, secret(w, 1)))
    assert "Time ran out" in late
    assert secret(w, 1) not in late
    await solve(w, w.alice, 2)
    await w.wait(24 * HOUR)
    assert "alice wins!" in text(w.board())
    assert not stored_match(w).ranked  # Bob never played.


async def test_a_duel_leaves_the_channel_free_and_can_be_declined(world):
    w = world
    challenge = (await w.alice.slash(w.channel, "race", opponent=w.bob)).response
    assert "already" in refusal(await w.bob.slash(w.channel, "race", opponent=w.alice))
    assert "somebody else" in refusal(await w.bob.slash(w.channel, "race", opponent=w.bob))
    assert "Join" in labels((await w.carol.slash(w.channel, "race")).response)
    await w.bob.click(challenge, label="Decline")
    assert "declined" in text(w.board())


async def test_friends_duel_by_user_install_with_no_request_to_their_channel(world):
    w = world
    deliver = w.env.backend.subscribers[0]

    def as_a_user_install(event, data):
        if event == "INTERACTION_CREATE":
            data["authorizing_integration_owners"] = {"1": data["member"]["user"]["id"]}
            data["member"]["permissions"] = str(discord.Permissions.all().value)
        deliver(event, data)

    w.env.backend.subscribers[0] = as_a_user_install
    assert "name an opponent" in refusal(await w.alice.slash(w.channel, "race"))
    await w.alice.slash(w.channel, "race", opponent=w.bob, rounds=1)
    await w.bob.click(w.board(), label="Accept")
    await solve(w, w.alice, 1, 2)
    await w.bob.click(w.board(), label="Play")
    await solve(w, w.bob, 1, 3)
    assert "alice wins!" in text(w.board())
    assert not [each for each in w.env.http_requests if f"/channels/{w.channel.id}" in each.path]
