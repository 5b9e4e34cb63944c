"""Guesses typed as plain messages, and forum posts."""

import pytest

from tests.support.rounds import host
from tests.support.world import labels, refusal, text

ONE, TWO, THREE = (f"{n}\ufe0f\u20e3" for n in (1, 2, 3))


@pytest.fixture
async def thread(world):
    thread = await world.thread()
    await host(world, channel=thread)
    return thread


def reactions(world, channel):
    """The signs on each member's message, oldest first."""
    return [
        "".join(str(reaction.emoji) for reaction in message.reactions)
        for message in channel.history()
        if message.author.id != world.env.backend.bot_user.id
    ]


async def test_reactions_answer_each_typed_guess(world, thread):
    w = world
    script = [
        (w.bob, "beans?", ONE),
        (w.bob, "eaten", "⏳"),
        (w.carol, "BEANS", "🔁"),
        (w.carol, "qwert", "❓"),
        (w.carol, "is it eaten", ""),
        (w.carol, "cat", ""),
        (w.carol, "maybe", "💬"),
        (w.alice, "eaten", ""),
        (w.carol, "MAYBE", TWO),
        (w.dave, "**tells**", THREE),
        (w.admin, "teeth", "⏳"),
    ]
    for member, content, _ in script:
        await member.send(thread, content)
    assert reactions(w, thread) == [sign for *_, sign in script]
    await w.wait(60)
    assert "MAYBE - 1::0" in text(w.board(thread))
    assert "TEETH" not in text(w.board(thread))


async def test_bots_webhooks_and_banned_members_only_chat(world):
    w = world
    await w.configure(typed_guesses="everywhere")
    await host(w)
    await w.admin.slash(w.channel, "referee ban", member=w.dave)
    await w.guild.add_member(w.env.create_user("robot", bot=True)).send(w.channel, "beans")
    await w.guild.create_webhook(w.channel).send("eaten")
    await w.dave.send(w.channel, "tells")
    await w.bob.send(w.channel, "birth")
    assert reactions(w, w.channel) == ["", "", "", ONE]


async def test_by_default_a_text_channel_is_chat(world):
    await host(world)
    await world.bob.send(world.channel, "beans")
    assert reactions(world, world.channel) == [""]
    assert "Type your word" not in text(world.board())


async def test_a_thread_inherits_typed_guesses_off(world):
    await world.configure(world.channel, typed_guesses="off")
    thread = await world.thread()
    await host(world, channel=thread)
    await world.bob.send(thread, "beans")
    assert reactions(world, thread) == [""]


async def test_editing_or_deleting_a_guess_changes_nothing(world, thread):
    message = await world.bob.send(thread, "beans")
    chat = await world.carol.send(thread, "no idea at all")
    await world.bob.edit(message, "teeth")
    await world.carol.edit(chat, "teeth")
    await world.bob.delete(message)
    await world.restart()
    assert "BEANS" in text(world.board(thread))
    assert "TEETH" not in text(world.board(thread))


async def test_without_message_content_the_buttons_still_work(world, thread):
    assert "Type your word" in text(world.board(thread))
    await world.restart(message_content=False)
    await world.bob.send(thread, "beans")
    await world.bob.slash(thread, "guess", word="eaten")
    assert reactions(world, thread) == [""]
    assert "EATEN" in text(world.board(thread))
    assert "Type your word" not in text(world.board(thread))


async def test_chat_costs_no_query_where_no_round_is_live(world, thread):
    statements = []
    database = world.bot.services.stores.database
    for connection in (database._reader, database._writer):
        await connection.set_trace_callback(statements.append)
    await world.bob.send(world.channel, "beans")
    await world.bob.send(thread, "just chatting here")
    assert not statements
    await world.bob.send(thread, "beans")
    assert statements


async def test_guesses_typed_while_the_bot_was_down_are_read_in_order_and_once(world, thread):
    w = world
    await w.bob.send(thread, "beans")
    async with w.down():
        await w.carol.send(thread, "eaten")
        await w.carol.send(thread, "birth")
        await w.dave.send(thread, "tells")
        await w.admin.send(thread, "teeth")
        await w.wait(120)  # The timer would have fired, and freed the slots.
        await w.carol.send(thread, "testy")
    expected = [ONE, TWO, "⏳", THREE, "⏳", ONE]
    assert reactions(w, thread) == expected
    board = text(w.board(thread))
    assert board.index("BEANS - 1::1") < board.index("EATEN - 3::0") < board.index("TESTY - ?::?")

    await w.wait(60)
    await w.restart()
    assert reactions(w, thread) == expected
    assert "TEETH" not in text(w.board(thread))
    assert "BIRTH" not in text(w.board(thread))


@pytest.mark.parametrize("update_after", ["0", "1 min"])
async def test_a_round_won_during_downtime_gives_the_whole_seat(world, update_after):
    await world.configure(update_after=update_after)
    thread = await world.thread()
    await host(world, channel=thread)
    async with world.down():
        for member, word in ((world.carol, "beans"), (world.bob, "teeth"), (world.dave, "tells")):
            await member.send(thread, word)
            await world.wait(4 * 86400)
    await world.wait(1799)
    assert "bob hosts next" in text(world.board(thread))
    assert "TELLS" not in text(world.board(thread))


async def test_missed_guesses_wait_for_history_that_fails_at_first(world, thread):
    async with world.down():
        await world.bob.send(thread, "beans")
        world.env.inject_error("GET", "/channels/*/messages", status=503)
    await world.carol.send(thread, "eaten")
    assert reactions(world, thread) == [ONE, TWO]


async def test_where_scores_come_at_once_a_guess_gets_a_tick(world):
    await world.configure(update_after=0)
    thread = await world.thread()
    await host(world, channel=thread)
    await world.bob.send(thread, "beans")
    assert reactions(world, thread) == ["✅"]
    assert "BEANS - 1::1" in text(world.board(thread))


async def test_a_new_forum_post_gives_its_author_the_seat(world):
    w = world
    forum, other = w.guild.create_forum_channel("rounds"), w.guild.create_forum_channel("other")
    await w.configure(forum, host_on_post="on")
    assert not w.public(await w.thread(other))
    post = await w.thread(forum, w.carol)
    assert "carol hosts next" in text(w.board(post))
    assert "carol has the seat" in refusal(await w.bob.click(w.board(post), label="Host"))

    await w.restart()
    await w.carol.submit_modal(await w.carol.click(w.board(post), label="Host"), {"secret": "cat"})
    assert labels(w.public(post)[0]) == ["Rules"]
    await w.bob.send(post, "cat")
    await w.wait(60)
    await host(w, "vault", w.bob, post)
    assert "Host: bob" in text(w.board(post))


async def test_chat_from_before_the_intent_was_granted_stays_chat(world):
    await world.restart(message_content=False)
    thread = await world.thread()
    await host(world, channel=thread)
    await world.bob.send(thread, "lunch")
    await world.restart()
    assert reactions(world, thread) == [""]


async def test_a_missed_guess_is_found_behind_more_chat_than_is_read_back(
    world, thread, monkeypatch
):
    monkeypatch.setattr("cogs.round.typed.MOST_MISSED", 3)
    for _ in range(5):
        await world.bob.send(thread, "just some chat")
    async with world.down():
        await world.bob.send(thread, "beans")
    assert reactions(world, thread)[-1] == ONE
