"""Rounds played with commands and buttons."""

import json

import pytest

from bot.words import ENGLISH, Tier
from tests.support.rounds import guess, host, pass_seat
from tests.support.world import World, labels, refusal, said, text


def seen_by(world, member):
    """Everything that a member's client has been sent, as one string."""
    messages = world.channel.history(viewer=member)
    return json.dumps([[m.content, [c.to_dict() for c in m.components]] for m in messages])


async def test_the_teeth_round(world):
    w, channel = world, world.channel
    assert "**TEETH**" in refusal(await host(w, "teeth"))
    for member, word in ((w.bob, "BEANS"), (w.carol, "EATEN"), (w.dave, "TELLS")):
        assert "has slot" in refusal(await guess(w, member, word))
    await w.wait(31)
    assert "ignored" in refusal(await guess(w, w.bob, "TEETH"))

    before_restart = w.board()
    await w.restart()
    await w.alice.click(before_restart, label="Update")
    for clue in ("BEANS - 1::1", "EATEN - 3::0", "TELLS - 2::2"):
        assert clue in text(w.board())
    await guess(w, w.bob, "BIRTH")
    await guess(w, w.dave, "TESTY")
    for member in (w.carol, w.dave):
        assert "TEETH" not in seen_by(w, member)
    await guess(w, w.carol, "TEETH")
    assert "`TEETH - ?::?` carol" in text(w.board())
    await w.alice.slash(channel, "round update")

    for line in ("BIRTH - 2::2", "TESTY - 3::3", "TEETH - 5::5", "carol wins"):
        assert line in text(w.board())
    assert [bool(labels(message)) for message in w.public()] == [False, False, True]
    for member in (w.alice, w.bob, w.dave):
        assert "carol has the seat" in refusal(await member.slash(channel, "round host"))
        assert "carol has the seat" in refusal(await member.slash(channel, "round start"))
        assert "carol has the seat" in refusal(await member.click(w.board(), label="Host"))
    won = w.board()
    await w.carol.submit_modal(await w.carol.click(won, label="Host"), {"secret": "vault"})
    assert "Host: carol" in text(w.board())
    assert labels(w.public()[-2]) == ["Play again", "Review"]


async def test_of_twenty_overlapping_guesses_the_first_three_delivered_are_accepted(world):
    order = ENGLISH.words(5, Tier.EVERYDAY)[20:0:-1]
    members = [world.member(f"member{n}") for n in range(20)]
    await host(world)
    results = await world.together(*map(guess, [world] * 20, members, order))
    assert ["has slot" in refusal(result) for result in results] == [True] * 3 + [False] * 17
    assert [word for word in order if word in text(world.board())] == [*order[:3]]


async def test_nothing_before_the_update_depends_on_the_secret(tmp_path, workers, errors):
    async def play(secret):
        async with World.running(tmp_path / secret, workers) as w:
            await w.configure(typed_guesses="everywhere")
            await host(w, secret)
            requests = len(w.env.http_requests)
            await guess(w, w.bob, "TEETH")
            await guess(w, w.carol, "TEETH")
            await guess(w, w.carol, "TEETX")
            await w.carol.send(w.channel, "VAULT")
            await w.dave.submit_modal(
                await w.dave.click(w.board(), label="Guess"), {"word": "BEANS"}
            )
            await guess(w, w.admin, "TESTY")
            await w.admin.send(w.channel, "TESTY")
            await w.bob.slash(w.channel, "quit")
            await w.bob.slash(w.channel, "board")
            views = [seen_by(w, member) for member in (w.bob, w.carol, w.dave, w.admin)]
            traffic = sorted(
                f"{r.method} {r.path} {r.json}" for r in w.env.http_requests[requests:]
            )
            await w.alice.slash(w.channel, "round update")
            return views, traffic, text(w.board())

    in_a_slot, in_excess, unguessed = await play("TEETH"), await play("TESTY"), await play("ZEBRA")
    assert in_a_slot[:2] == in_excess[:2] == unguessed[:2]
    assert len({in_a_slot[2], in_excess[2], unguessed[2]}) == 3


async def test_a_guess_from_the_board_answers_with_the_board_alone(world):
    await host(world)
    form = await world.bob.click(world.board(), label="Guess")
    await world.restart()
    await world.bob.submit_modal(form, {"word": "  **Béans**? "})
    [only] = world.channel.history(viewer=world.bob)
    assert "`BEANS - ?::?` bob" in text(only)
    assert "2 slots free" in text(only)


@pytest.mark.parametrize(
    ("secret", "why"),
    [
        ("at", "3 to 7 letters"),
        ("elephants", "3 to 7 letters"),
        ("ice cream", "no spaces"),
        ("teeht", "Did you mean TEETH"),
    ],
)
async def test_a_bad_secret_starts_nothing(world, secret, why):
    assert why in refusal(await host(world, secret))
    assert not world.public()


async def test_the_host_is_told_of_a_rare_word_and_reminded_of_it(world):
    assert "rare" in refusal(await host(world, "xylem"))
    assert "XYLEM" in refusal(await world.alice.slash(world.channel, "board"))
    assert "XYLEM" not in said(await world.bob.slash(world.channel, "board"))
    assert "XYLEM" not in seen_by(world, world.bob)
    assert [bool(labels(message)) for message in world.public()] == [False, False, True]


async def test_the_first_secret_stored_wins(world):
    first, second = [await m.slash(world.channel, "round host") for m in (world.alice, world.bob)]
    results = await world.together(
        world.bob.submit_modal(second, {"secret": "cat"}),
        world.alice.submit_modal(first, {"secret": "teeth"}),
    )
    assert "already in play" in refusal(results[1])
    assert "3-letter word" in text(world.board())


async def test_refusals_cost_nothing(world):
    w = world
    assert "No game is in play" in refusal(await guess(w, w.bob, "BEANS"))
    await host(w)
    assert "nothing to score" in refusal(await w.alice.click(w.board(), label="Update"))
    await guess(w, w.bob, "BEANS")
    before = text(w.board())
    assert "cannot guess" in refusal(await guess(w, w.alice, "EATEN"))
    assert "cannot guess" in refusal(await w.alice.click(w.board(), label="Guess"))
    assert "waiting" in refusal(await guess(w, w.carol, "beans"))
    assert "30 s" in refusal(await guess(w, w.bob, "EATEN"))
    assert "must have 5 letters" in refusal(await guess(w, w.carol, "bean"))
    assert "Did you mean" in refusal(await guess(w, w.carol, "beanz"))
    assert "Only the host" in refusal(await w.bob.click(w.board(), label="Update"))
    assert "Only the host" in refusal(await w.admin.slash(w.channel, "round update"))
    assert "have guessed" in refusal(await w.carol.slash(w.channel, "quit"))
    assert text(w.board()) == before
    await w.alice.slash(w.channel, "round update")
    assert "1::1" in refusal(await guess(w, w.carol, "BEANS"))


async def test_the_timer_updates_for_a_host_who_has_left(world):
    await host(world)
    world.guild.remove_member(world.alice)
    await guess(world, world.bob, "BEANS")
    await world.wait(30)
    await guess(world, world.bob, "EATEN")
    await world.restart()
    await world.wait(29)
    assert "1::1" not in text(world.board())
    await world.wait(1)
    assert "BEANS - 1::1" in text(world.board())
    assert "EATEN - 3::0" in text(world.board())


async def test_the_bot_hosts_and_scores_at_once(world):
    w = world
    assert "must be 3–7" in refusal(await w.alice.slash(w.channel, "round start", length=9))
    await w.alice.slash(w.channel, "round start", length=4)
    assert "Update" not in labels(w.board())
    [(secret,)] = w.sql("SELECT state ->> 'secret' FROM games")
    miss = "ADZE"  # Too rare for the bot to pick.
    assert not (await guess(w, w.alice, miss)).ephemeral
    assert f"{miss} - ?" not in text(w.board())
    assert "3 s" in refusal(await guess(w, w.alice, secret))
    await w.wait(3)
    await guess(w, w.alice, secret)
    assert "alice wins" in text(w.board())


async def test_ending_scores_the_waiting_guesses_first(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    await world.alice.slash(world.channel, "quit")
    for line in ("The word was TEETH", "BEANS - 1::1", "Anyone can host next"):
        assert line in text(world.board())
    await host(world, "VAULT", world.dave)
    await guess(world, world.bob, "VAULT")
    await world.dave.slash(world.channel, "quit")
    assert "bob wins" in text(world.board())


async def test_guessers_vote_a_round_to_an_end(world):
    await host(world)
    for member, word in ((world.bob, "BEANS"), (world.carol, "EATEN"), (world.dave, "TELLS")):
        await guess(world, member, word)
    assert "1 of 2" in refusal(await world.bob.slash(world.channel, "quit"))
    assert "voted already" in refusal(await world.bob.slash(world.channel, "quit"))
    assert "Votes to end the round: 1 of 2" in text(world.board())
    await world.carol.slash(world.channel, "quit")
    assert "voted to end" in text(world.board())


async def win(world):
    await host(world)
    await guess(world, world.bob, "TEETH")
    await world.alice.slash(world.channel, "round update")


async def test_a_passed_seat_keeps_its_deadline(world):
    w = world
    await win(w)
    await w.wait(20 * 60)
    assert "Only the seat's holder" in refusal(await w.carol.click(w.board(), label="Pass"))
    menu = (await w.bob.click(w.board(), label="Pass")).response
    robot = w.guild.add_member(w.env.create_user("robot", bot=True))
    assert "not to a bot" in refusal(await w.bob.select(menu, [robot]))
    assert "bob passed the seat to carol" in said(await w.bob.select(menu, [w.carol]))
    await pass_seat(w, w.carol, w.dave)
    await w.restart()
    await w.wait(10 * 60 - 1)
    assert "dave hosts next" in text(w.board())
    await w.wait(1)
    assert "Anyone can host next" in text(w.board())
    assert (await w.alice.slash(w.channel, "round host")).modal


async def test_the_seat_can_be_opened_to_anyone(world):
    await win(world)
    menu = (await world.bob.click(world.board(), label="Pass")).response
    await world.bob.click(menu, label="Open it to anyone")
    assert labels(world.board()) == ["Host", "Play again", "Review"]
    assert (await world.dave.click(world.board(), label="Host")).modal


async def test_downtime_uses_up_neither_idle_time_nor_a_seat(world):
    w, day = world, 86400
    await host(w)
    await w.wait(day)
    async with w.down():
        await w.wait(10 * day)
    await w.wait(2 * day - 1)
    assert "TEETH" not in text(w.board())
    await w.wait(1)
    assert "Nobody was playing" in text(w.board())

    await win(w)
    await w.wait(600)
    async with w.down():
        await w.wait(day)
    assert f"<t:{int(w.env.now().timestamp()) + 1200}:R>" in text(w.board())
    await w.wait(1199)
    assert "bob has the seat" in refusal(await w.dave.slash(w.channel, "round host"))
    await w.wait(1)
    assert (await w.dave.slash(w.channel, "round host")).modal


async def test_at_a_forums_pace_the_host_is_pinged_when_the_slots_fill(world):
    await world.configure(update_after="2h", guesses_per_update=2)
    await host(world)
    await guess(world, world.bob, "BEANS")
    assert len(world.public()) == 1
    await guess(world, world.carol, "EATEN")
    assert [user.id for user in world.public()[-1].mentions] == [world.alice.id]


async def test_three_hundred_guesses_by_awkward_names_fit_and_ping_nobody(world):
    w = world
    await w.configure(max_length=15, guesses_per_update=10)
    names = ["@everyone" + "*_`~|" * 4 + "___", f"<@{w.alice.id}>".ljust(32, "*"), "😀" * 32]
    names += ["*" * 32, "[a](https://a.b) # @here ||x||>>", "\u202e" + "\\" * 31]
    members = [w.member(f"m{n}", nick=names[n % len(names)]) for n in range(10)]
    secret, *guesses = ENGLISH.words(15, Tier.KNOWN)[:301]
    await host(w, secret, members[0])
    members[0] = w.bob
    for start in range(0, 300, 10):
        await w.together(*map(guess, [w] * 10, members, guesses[start : start + 10]))
        assert len(text(w.board()).encode("utf-16-le")) // 2 <= 4000
        await w.wait(60)

    page = (await w.carol.click(w.board(), label="Earlier")).response
    shown = text(page)
    while "Next ▶" in labels(page):
        page = (await w.carol.click(page, label="Next ▶")).response
        shown += text(page)
    assert all(word in shown for word in guesses)
    assert "@everyone" not in shown
    assert "<@" not in shown.replace("\\<@\u200b", "")
    for message in w.channel.history():
        assert not any([message.mentions, message.role_mentions, message.mention_everyone])
    bodies = [r.json.get("data") or r.json for r in w.env.http_requests if isinstance(r.json, dict)]
    assert all(
        body["allowed_mentions"] == {"parse": []}
        for body in bodies
        if "components" in body and "title" not in body
    )


async def test_time_cut_off_from_discord_does_not_use_up_a_seat(world):
    await win(world)
    with world.env._bot_scope():
        world.bot.dispatch("shard_disconnect", 0)
    await world.wait(7200)
    with world.env._bot_scope():
        world.bot.dispatch("shard_resumed", 0)
    await world.wait(1799)
    assert "bob hosts the next round" in refusal(await guess(world, world.dave, "BEANS"))
    await world.wait(1)
    assert "Anyone can host next" in text(world.board())


async def test_a_sign_of_life_is_left_on_the_way_to_a_deadline(world):
    await host(world)
    await world.wait(2 * 86400)
    [(alive_at,)] = world.sql("SELECT value FROM meta WHERE name = 'alive_at'")
    assert world.env.now().timestamp() - alive_at < 86400 / 8
