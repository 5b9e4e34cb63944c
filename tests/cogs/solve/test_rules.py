"""/solve wordle, jotto and bulls, rows, languages and a server's words."""

import re

import pytest

from bot.engine import Puzzle, score
from tests.support.solving import field, letters, marks, menus, options, tap_in, tapping
from tests.support.world import labels, refusal


def turns(done):
    for turn in range(20):
        if done():
            return
        yield turn
    pytest.fail("The run did not end.")


@pytest.mark.parametrize(
    ("secret", "hard"), [("TEETH", False), ("MIGHT", True), ("BLANKET", False)]
)
async def test_a_wordle_is_solved_by_tapping(world, alice, secret, hard):
    puzzle = Puzzle.of_words(len(secret), "colours")
    await alice.start("wordle", length=len(secret), hard=hard)
    assert "Chance of winning with 6 rows left" in alice.text
    await tap_in(alice, puzzle.score(alice.guess, secret))
    await world.restart()
    for _ in turns(lambda: alice.guess == secret):
        await tap_in(alice, puzzle.score(alice.guess, secret))
    await alice.press("All green")
    assert re.search("Solved in [2-6] guesses", alice.text)


async def test_quick_taps_all_count(world, alice):
    await alice.start("wordle")
    results = await world.together(*(tapping(alice, at) for at in (0, 0, 3)))
    assert marks(alice.turn_to(results[-1])) == "GBBYB"
    assert "🟩⬛⬛🟨⬛" in alice.text
    await world.restart()
    await alice.press("Enter")
    assert "` 🟩⬛⬛🟨⬛" in alice.text


async def test_impossible_colours_are_refused_and_the_taps_stay(alice):
    await alice.start("wordle")
    await alice.fill("I played another", "geese")
    alice.turn_to(await tapping(alice, 2))
    assert "A later E is yellow only if" in refusal(await alice.open("Enter"))
    await tap_in(alice, "BYYBB")
    assert "1. `GEESE` ⬛🟨🟨⬛⬛" in alice.text


async def test_a_wrong_colour_is_found_and_a_clue_corrected(alice):
    await alice.start("wordle", clues="CRANE bbbbb, CLOUT gbbbb")
    assert "The likeliest slip is in clue" in alice.text
    await alice.press("Clue 2 was ⬛⬛⬛⬛⬛")
    await alice.choose("Correct a clue", "2.")
    await tap_in(alice, "BYBBB")
    assert "2. `CLOUT` ⬛🟨⬛⬛⬛\nFor guess 3" in alice.text


async def test_a_rejected_word_is_replaced(alice):
    await alice.start("wordle", clues="crane 01002")
    first = alice.guess
    await alice.press("Word not accepted")
    assert alice.guess != first
    assert f"Not accepted: {first}" in alice.text
    await alice.press("Undo")
    assert alice.guess == first


async def test_refused_clues_are_mended_with_the_same_options(alice):
    await alice.start("wordle", clues="planet bybbg", length=6, hard=True, rows=8)
    assert "5 marks, and the word needs 6" in alice.text
    await alice.fill("Edit what I typed", "planet bybbgb")
    assert "Wordle: 6 letters, hard mode" in alice.text
    assert "7 rows left" in alice.text


async def test_jotto_tells_an_anagram_from_the_word(alice):
    await alice.start("jotto", clues="LEAST 5")
    assert "Solved" not in alice.text
    assert options(alice.page, "score")[-2:] == [
        "5 in common, but not the word",
        "That was the word: solved!",
    ]
    for _ in turns(lambda: alice.guess == "STALE"):
        await alice.choose("score", f"{score(alice.guess, 'STALE').common} ")
    await alice.choose("score", "That was")
    assert "` win\nSolved in" in alice.text
    await alice.press("Undo")
    form = await alice.open("Edit clues")
    await alice.submit(form, f"{field(form)['value']}\nstale win")
    assert "Solved in" in alice.text


@pytest.mark.parametrize("secret", ["0974", "0123498"])
async def test_bulls_and_cows(alice, secret):
    await alice.start("bulls", length=len(secret), rows=12)
    assert "Chance of winning with 12 rows left" in alice.text
    for _ in turns(lambda: "Solved" in alice.text):
        guess = alice.guess
        common, bulls = score(guess, secret)
        if "Choose its score" in menus(alice.page):
            await alice.choose("score", f"{bulls} bull{'s' * (bulls != 1)}, {common - bulls} cow")
        elif (await alice.choose("bulls", f"{bulls} ")).guess == guess and bulls < len(secret):
            await alice.choose("cows", f"{common - bulls} ")
    assert alice.guess == secret


async def test_bulls_reads_clues_and_plays_itself(alice):
    await alice.start("bulls", clues="0123 1A2B, 4567 0 bulls 1 cow")
    assert "1. `0123` 1 bull, 2 cows\n2. `4567` 0 bulls, 1 cow" in alice.text
    await alice.start("bulls", secret="0123")
    assert "`0123` 4 bulls, 0 cows\nSolved" in alice.text


async def test_names_alone_set_the_colours_and_rows_run_out(alice):
    await alice.start("mastermind", length=2, names="red green blue", rows=1)
    assert "2 pegs, colours 1 to 3" in alice.text
    assert "1 row left: 11.1%" in alice.text
    await alice.choose("score", "0 black, 0 white")
    assert "no rows are left" in alice.text


async def test_each_kind_is_resumed(alice):
    kinds = ["mastermind", "bulls", "word", "wordle", "jotto"]
    for kind in kinds:
        await alice.start(kind)
    await alice.start("resume")
    assert options(alice.page, "Resume") == ["Wordle", "Word", "Bulls and Cows", "Mastermind"]
    await alice.choose("Resume", "Bulls")
    assert "Bulls and Cows: 4 digits, no repeats" in alice.text


async def test_the_words_are_those_of_the_place(world, alice):
    clues = "ZORBA 4::4, XORBQ 4::4"
    await alice.start("word", clues=clues)
    assert "No word fits" in alice.text
    await world.admin.slash(world.channel, "config words allow", words="zorbq")
    await alice.start("resume")
    assert alice.guess == "ZORBQ"
    await alice.start("word", length=5)
    opener = alice.guess
    await world.admin.slash(world.channel, "config words block", words=opener)
    await alice.start("resume")
    assert alice.guess != opener


@pytest.mark.parametrize(
    ("language", "secret"), [("es", "SUEÑO"), ("Turkish", "KİTAP"), ("ru", "КНИГА")]
)
async def test_other_languages(alice, language, secret):
    await alice.start("word", language=language)
    for _ in turns(lambda: "Solved" in alice.text):
        await alice.answer(secret)
    assert alice.guess == secret
    await alice.press("Undo")
    form = await alice.open("Edit clues")
    await alice.submit(form, field(form)["value"])
    assert alice.guess == secret


async def test_an_unknown_language_is_refused(world):
    result = await world.alice.slash(world.channel, "solve jotto", language="Klingon")
    assert "“Klingon” is not" in refusal(result)


async def test_the_largest_wordle_fits_in_a_message(alice):
    await alice.start("mastermind")
    await alice.start("wordle", clues="CHARACTERISTICS bbbbbbbbbbbbbbg junk")
    await alice.start("resume")
    assert "Undo" in labels(alice.page)
    await alice.start("wordle", length=15)
    await alice.start("resume")
    assert len(letters(alice)) == 15
