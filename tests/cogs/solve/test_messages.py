"""Direct messages that go on with a run, texts that fit two kinds, and what is kept of them."""

import pytest

from tests.support.solving import Solver, direct
from tests.support.world import labels, refusal, text

WORDS = "MANNED JACKET LISTEN CAUSED WARNED WANTED CHASED MINDED"


async def test_a_reply_goes_on_with_a_terminal(world, alice):
    await direct(world, WORDS)
    solver = await direct(world, "WANTED 3")
    assert "1. `WANTED` 3/6" in solver.text
    assert "3 attempts left" in solver.text
    assert "LISTEN" in (await direct(world, "dud: LISTEN")).text.partition("Removed as duds")[2]
    assert "Terminal: 4 words" in (await direct(world, "LANTERN CAPTAIN MONSTER PATTERN")).text


async def test_a_reply_goes_on_with_a_wordle_unless_it_is_a_new_one(world, alice):
    advised = (await direct(world, "CRANE bybbg")).guess
    assert f"2. `{advised}` ⬛⬛⬛⬛🟩" in (await direct(world, "bbbbg")).text
    assert "2." not in (await direct(world, "CRANE bbbbb")).text.partition("For guess")[0]
    solver = await direct(world, "MOIST bgbgb")
    assert "2. `MOIST`" in solver.text
    await solver.open("That is a new puzzle")
    assert "1. `MOIST`" in text(world.alice.user.dm_channel.history()[-1])


@pytest.mark.parametrize(
    ("choice", "answer"), [("A finished game to review", "luck"), ("Terminal", "4 words")]
)
async def test_where_two_kinds_fit_the_member_is_asked(world, alice, choice, answer):
    message = await world.bob.send(world.channel, "crane route shore spore")
    alice.turn_to(await world.alice.context_menu(world.channel, "Solve this", message))
    assert labels(alice.page) == ["A finished game to review", "Terminal"]
    assert world.sql("SELECT * FROM games") == []
    await world.restart()
    await alice.press(choice)
    assert answer in alice.text.lower()


async def test_nothing_of_a_refused_message_is_stored(world, alice):
    message = await world.bob.send(world.channel, "ZEBEDEE CAPTAIN MONSTR PATTERN")
    result = await world.alice.context_menu(world.channel, "Solve this", message)
    assert "“MONSTR” has 6" in refusal(result)
    assert world.sql("SELECT * FROM drafts") == world.sql("SELECT * FROM games") == []


async def test_a_language_that_is_named_outside_a_server_is_kept(world, alice):
    private = Solver(world, world.alice.user)
    private.turn_to(await private.member.slash("solve wordle", language="es"))
    await world.restart()
    assert "Spanish" in private.turn_to(await private.member.slash("solve jotto")).text
    assert "Spanish" in (await direct(world, "SUEÑO 2::1")).text
    assert "Spanish" not in (await alice.start("wordle")).text


async def test_a_new_puzzle_forgets_rejected_words(alice):
    await alice.start("wordle")
    opener = alice.guess
    await alice.press("Word not accepted")
    await alice.press("All green")
    await alice.press("Solve another")
    assert alice.guess == opener


async def test_pasted_clues_set_the_length_of_an_empty_run(alice):
    await alice.start("word")
    await alice.fill("Paste clues", "MONSTER - 3::1\nPLAYING - 2::0")
    assert "Word: 7 letters" in alice.text
    await alice.start("word", clues="MONSTER 1::2")
    await alice.fill("Edit what I typed", "MONSTER 2::1")
    assert "1. `MONSTER` 2::1" in alice.text


async def test_the_next_days_clue_starts_a_new_wordle(world, alice):
    await direct(world, "CRANE bybbg")
    await world.wait(20 * 3600)
    assert "1. `MOIST`" in (await direct(world, "MOIST bgbgb")).text
