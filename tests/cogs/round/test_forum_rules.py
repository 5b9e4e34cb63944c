"""Rounds at a forum's pace, and what a round counts."""

import pytest

from bot.games.times import HOUR
from tests.support.rounds import guess, host
from tests.support.world import refusal, said, state, text


@pytest.fixture(params=[{"pace": "forum"}, {"update_after": "6h"}], ids=str)
async def forum(world, request):
    await world.configure(typed_guesses="everywhere", **request.param)
    await host(world)
    return world


def mentions(world, member):
    return sum(user.id == member.id for each in world.public() for user in each.mentions)


async def signs(world, member, content):
    await member.send(world.channel, content)
    sent = next(m for m in reversed(world.channel.history()) if m.author.id == member.id)
    return "".join(str(each.emoji) for each in sent.reactions)


async def test_a_winner_who_is_away_is_told_once_and_has_time_to_host(forum):
    w = forum
    await guess(w, w.bob, "TEETH")
    await w.wait(7 * HOUR)
    assert mentions(w, w.bob) == 1
    await w.restart()
    await w.wait(12 * HOUR)
    assert mentions(w, w.bob) == 1
    assert "bob has the seat" in refusal(await w.carol.slash(w.channel, "round host"))
    assert "Your secret" in said(await host(w, "VAULT", w.bob))


async def test_a_win_that_fell_due_while_the_bot_was_down_is_told_once(forum):
    w = forum
    await guess(w, w.bob, "TEETH")
    async with w.down():
        await w.wait(7 * HOUR)
    await w.wait(HOUR)
    await w.restart()
    assert mentions(w, w.bob) == 1


async def test_a_mention_that_was_cut_short_is_sent_after_a_restart(forum):
    w = forum
    await guess(w, w.bob, "TEETH")
    await w.wait(HOUR)
    w.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await w.alice.slash(w.channel, "round update")
    assert mentions(w, w.bob) == 0
    for _ in range(2):
        await w.restart()
        assert mentions(w, w.bob) == 1


async def test_a_winner_who_is_watching_is_not_mentioned(forum):
    await guess(forum, forum.bob, "TEETH")
    await forum.alice.slash(forum.channel, "round update")
    assert mentions(forum, forum.bob) == 0


async def test_one_member_cannot_take_every_slot(forum):
    w = forum
    await guess(w, w.bob, "BEANS")
    for word in ("EATEN", "TELLS"):
        await w.wait(31)
        assert "guess again in" in refusal(await guess(w, w.bob, word))
        assert await signs(w, w.bob, word) == "⏳"
    assert "has slot 2" in refusal(await guess(w, w.carol, "EATEN"))


async def test_two_people_alone_can_play(forum):
    w = forum
    for word in ("BEANS", "EATEN", "TELLS", "TEETH"):
        assert "has slot 1" in refusal(await guess(w, w.bob, word))
        await w.alice.click(w.board(), label="Update")
    assert "bob wins" in text(w.board())


async def test_a_word_inside_a_sentence_gets_a_sign_and_no_slot(forum):
    w = forum
    for content in ("Is it beans?", "My guess: BEANS", "my guess:beans", "I say BEANS"):
        assert await signs(w, w.bob, content) == "💬"
    assert await signs(w, w.bob, "I like beans") == ""
    assert state(w)["guesses"] == []
    assert "💬 means" in text(w.board())


@pytest.mark.parametrize(
    ("code", "secret", "laugh"), [("es", "señor", "jajaj"), ("de", "tisch", "jaaaa")]
)
@pytest.mark.parametrize("dictionary_only", ["on", "off"])
async def test_laughter_takes_no_slot(world, code, secret, laugh, dictionary_only):
    await world.configure(
        language=code, typed_guesses="everywhere", pace="forum", dictionary_only=dictionary_only
    )
    await host(world, secret)
    assert await signs(world, world.bob, laugh) == "💬"
    assert state(world)["guesses"] == []


async def test_guesses_are_counted_up_to_the_winning_one(world):
    w = world
    await w.configure(patience=0)
    await host(w)
    for words in (("BEANS", "EATEN", "TELLS"), ("TEETH", "TESTY")):
        for word in words:
            await guess(w, w.bob, word)
        await w.alice.click(w.board(), label="Update")
    assert "found on guess 4" in text(w.board())
    review = await w.bob.click(w.board(), label="Review")
    assert "4 guesses" in said(review)
    assert "TESTY" not in said(review)
    await w.bob.click((review.followups or [review.response])[-1], label="Share")
    assert "4 guesses" in text(w.public()[-1])
    assert "Guesses per win: 4.0" in said(await w.bob.slash(w.channel, "stats"))


async def test_a_teammates_win_ends_no_streak(world):
    w = world
    await w.configure(update_after=0)
    for secret, winner in (("TEETH", w.bob), ("VAULT", w.carol), ("GHOUL", w.bob)):
        holder = w.alice if secret == "TEETH" else w.dave
        await host(w, secret, holder)
        await guess(w, w.carol if winner is w.bob else w.bob, "BEANS")
        await guess(w, winner, secret)
        await w.wait(HOUR)
    assert w.sql("SELECT sum(lost) FROM results") == [(0,)]
    assert "Streak: 2" in said(await w.bob.slash(w.channel, "stats"))


@pytest.mark.parametrize("scored", [False, True])
@pytest.mark.parametrize("votes_first", [False, True])
async def test_a_banned_guesser_holds_up_no_vote(world, scored, votes_first):
    w = world
    await host(w)
    await guess(w, w.bob, "BEANS")
    await guess(w, w.carol, "EATEN")
    await w.wait(60 if scored else 0)
    steps = [
        w.admin.slash(w.channel, "referee ban", member=w.carol),
        w.bob.slash(w.channel, "quit"),
    ]
    for step in reversed(steps) if votes_first else steps:
        await step
    assert "voted to end" in text(w.board())


async def test_a_banned_guessers_vote_does_not_count(world):
    w = world
    await host(w)
    for member, word in ((w.bob, "BEANS"), (w.carol, "EATEN"), (w.dave, "TELLS")):
        await guess(w, member, word)
    await w.carol.slash(w.channel, "quit")
    await w.admin.slash(w.channel, "referee ban", member=w.carol)
    assert "1 of 2" in refusal(await w.bob.slash(w.channel, "quit"))
