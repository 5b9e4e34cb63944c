"""A refusal says what is true, and loses nothing that was typed."""

import pytest

from tests.support.rounds import guess, host
from tests.support.terminals import start
from tests.support.world import labels, parts, refusal, said, text


def box(form):
    return form.modal["components"][0]["component"]


async def mended(member, refused):
    """The text in the form that a refusal's button opens again."""
    return box(await member.click(refused.response, label="Edit it"))["value"]


@pytest.mark.parametrize(
    ("command", "typo"), [("round host", "teeht"), ("mastermind host", "1 2 3")]
)
async def test_a_refused_secret_is_kept_through_a_restart_until_one_is_taken(world, command, typo):
    form = await world.alice.slash(world.channel, command)
    refused = await world.alice.submit_modal(form, {"secret": typo})
    assert refused.response.ephemeral
    await world.restart()
    assert await mended(world.alice, refused) == typo
    assert "value" not in box(await world.bob.slash(world.channel, command))
    form = await world.alice.slash(world.channel, command)
    await world.alice.submit_modal(form, {"secret": "teeth" if "round" in command else "1234"})
    assert world.sql("SELECT * FROM drafts") == []


@pytest.mark.parametrize(
    ("command", "field", "typo"),
    [("round start", "word", "teeht"), ("mastermind start", "code", "1 2 3")],
)
async def test_a_refused_guess_is_kept(world, command, field, typo):
    await world.alice.slash(world.channel, command)
    form = await world.bob.click(world.board(), label="Guess")
    assert await mended(world.bob, await world.bob.submit_modal(form, {field: typo})) == typo


async def test_a_guess_that_loses_the_last_slot_is_kept(world):
    w = world
    await w.configure(guesses_per_update=1)
    await host(w)
    form = await w.bob.click(w.board(), label="Guess")
    await guess(w, w.carol, "BEANS")
    refused = await w.bob.submit_modal(form, {"word": "eaten"})
    assert "Every slot is taken" in refusal(refused)
    assert "Every slot is taken" in refusal(await w.dave.click(w.board(), label="Guess"))
    await w.wait(60)
    assert await mended(w.bob, refused) == "eaten"


async def test_no_form_opens_for_a_member_who_must_wait(world):
    w = world
    await host(w)
    await guess(w, w.bob, "BEANS")
    waiting = refusal(await w.bob.click(w.board(), label="Guess"))
    assert "guess again in" in waiting
    assert "others" not in waiting
    await w.alice.slash(w.channel, "mastermind start", length=8)
    await w.bob.slash(w.channel, "guess", word="11223344")
    assert "try again in 10 s" in refusal(await w.bob.click(w.board(), label="Guess"))


async def test_a_long_code_fits_its_form(world):
    await world.alice.slash(world.channel, "mastermind start", length=15, colours=15)
    code = " ".join(map(str, range(1, 16)))
    await world.alice.slash(world.channel, "guess", word=code)
    field = box(await world.bob.click(world.board(), label="Guess"))
    assert (field["value"], field["style"]) == (code, 2)


async def test_guess_is_refused_in_the_terms_of_the_game_that_is_in_play(world):
    await start(world)
    assert "not on the screen" in refusal(await guess(world, world.bob, "BEANS"))
    thread = await world.thread()
    await world.alice.slash(thread, "mastermind start")
    assert "4 pegs" in refusal(await guess(world, world.bob, "112", thread))


async def test_a_lone_guesser_is_not_told_to_wait_for_votes(world):
    await host(world)
    await guess(world, world.bob, "BEANS")
    assert "only guesser" in refusal(await world.bob.slash(world.channel, "quit"))
    assert "Votes" not in text(world.board())


async def test_rules_on_a_live_board_are_that_rounds(world):
    await world.configure(guesses_per_update=1)
    await host(world)
    await world.configure(guesses_per_update=5)
    assert "There is 1 slot" in said(await world.bob.click(world.board(), label="Rules"))
    assert "There are 5 slots" in said(
        await world.bob.slash(world.channel, "help", topic="deduction")
    )


async def test_a_guesss_receipt_holds_no_countdown_that_would_go_stale(world):
    await host(world)
    assert "within 1 min" in refusal(await guess(world, world.bob, "BEANS"))


async def test_the_board_command_reminds_the_host_of_the_code(world):
    form = await world.alice.slash(world.channel, "mastermind host")
    await world.alice.submit_modal(form, {"secret": "3141"})
    assert "3 1 4 1" in refusal(await world.alice.slash(world.channel, "board"))
    assert "3 1 4 1" not in said(await world.bob.slash(world.channel, "board"))


async def test_the_pass_menu_goes_once_it_is_used(world):
    await host(world)
    await guess(world, world.bob, "TEETH")
    await world.wait(60)
    menu = (await world.bob.click(world.board(), label="Pass")).response
    await world.bob.click(menu, label="Open it to anyone")
    assert not labels(menu)
    assert "bob passed the seat" in text(world.public()[-1])


async def test_a_terminals_buttons_keep_their_labels(world):
    def words():
        return [part["label"] for part in parts(world.board()) if part.get("label", "").isupper()]

    await start(world, difficulty=5)
    before = words()
    await world.bob.click(world.board(), label=before[0])
    assert words() in (before, [])  # The first word may be the password.


async def test_a_chat_word_gets_a_sign_and_counts_in_capitals(world):
    thread = await world.thread()
    await host(world, "GREAT", channel=thread)
    assert "send only the word, in capitals" in text(world.board(thread))
    for word in ("great", "gotta", "later", "agree"):
        await world.bob.send(thread, word)
        assert [str(each.emoji) for each in thread.last_message.reactions] == ["💬"]
    await world.bob.send(thread, "GREAT")
    assert "GREAT - ?::?" in text(world.board(thread))


async def test_one_member_cannot_fill_the_queue_with_reviews(world):
    w = world
    await host(w)
    await guess(w, w.bob, "TEETH")
    await w.wait(60)
    board = w.board()
    presses = [member.click(board, label="Review") for member in [w.bob] * 40 + [w.carol]]
    *bobs, carols = await w.together(*presses)
    assert "## Review" in said(carols)
    assert sum("## Review" in said(result) for result in bobs) >= 1
    assert not any("queue is full" in said(result) for result in bobs)
