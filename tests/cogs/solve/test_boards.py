"""/solve wordle with several boards, and with Sutom's first letter."""

import re

import pytest

from bot.engine import Puzzle
from tests.support.solving import direct, field, options, tap_in, tiles
from tests.support.world import labels, refusal

SECRETS = ["HORSE", "CHILL", "TODAY", "BEGUM"]
score = Puzzle.of_words(5, "colours").score


def typed(guess, secrets):
    return " ".join([guess, *(score(guess, secret).lower() for secret in secrets)])


async def test_a_quordle_is_solved_by_taps_and_typing_and_reviewed(world, alice):
    await alice.start("wordle", boards=4)
    assert "4 boards" in alice.text
    assert "9 rows left" in alice.text
    first = alice.guess
    for number, secret in enumerate(SECRETS, 1):
        assert (alice.guess, f"Board {number}:" in alice.text) == (first, True)
        await tap_in(alice, score(first, secret))
        if number == 2:
            await world.restart()
    assert len(re.findall(r"\*\*\d\*\* `[A-Z_ ]{9}` .*\w", alice.text)) == 4
    unsolved = SECRETS
    for _ in range(8):
        guess, form = alice.guess, await alice.open("Type all")
        assert field(form)["value"] == f"{guess} "
        await alice.submit(form, typed(guess, unsolved))
        if not (unsolved := [secret for secret in unsolved if secret != guess]):
            break
    assert re.search("Solved in [5-9] guesses", alice.text)
    assert "luck" in refusal(await alice.open("Review")).lower()
    await alice.press("Undo")
    assert "For guess" in alice.text


async def test_undo_takes_back_one_board_and_a_solved_board_is_passed_over(alice):
    await alice.start("wordle", clues=typed("CHILL", SECRETS[:3]))
    assert "**2** ✅ `CHILL`" in alice.text
    await tap_in(alice, "BBBBB")
    assert "Board 3:" in alice.text
    await alice.press("Undo")
    assert "Board 1:" in alice.text
    assert "For guess 2" in alice.text


async def test_a_mistyped_clue_is_named_by_its_board_and_fixed(alice):
    await alice.start("wordle", clues="CRANE bybbg bbbbb\nCLOUT bbybb gbbbb")
    assert "Board 2: No word fits" in alice.text
    await alice.press("Clue 2 was ⬛⬛⬛⬛⬛")
    assert field(await alice.open("Edit clues"))["value"] == "CRANE bybbg bbbbb\nCLOUT bbybb bbbbb"
    await alice.choose("Correct a clue", "2.")
    assert options(alice.page, "board") == ["Board 1", "Board 2"]
    await alice.choose("board", "Board 2")
    await tap_in(alice, "BYBBB")
    assert field(await alice.open("Edit clues"))["value"].endswith("CLOUT bbybb bybbb")


@pytest.mark.parametrize("length", [5, 15])
async def test_sixteen_boards_fit_in_a_message(alice, readings, length):
    words = [letter * length for letter in "ABCDEFGHIJKLMNOPQRST"]
    await alice.start("mastermind")
    await alice.start("wordle", boards=16, length=length)
    await alice.start("resume")
    assert "21 rows left" in alice.text
    assert "**16**" in alice.text
    rows = ", ".join(f"{word} {'B' * length}" for word in words)
    readings.append(tiles(*[rows] * 16, colours_doubtful=True))
    await alice.start("wordle", picture=("a.png", b"\x89PNG"))
    assert "Swap green and yellow" in labels(alice.page)


async def test_boards_go_on_in_a_direct_message(world, alice):
    solver = await direct(world, typed("CRANE", SECRETS))
    assert "4 boards" in solver.text
    solver = await direct(world, typed("HORSE", SECRETS))
    assert "✅ `HORSE`" in solver.text
    assert "For guess 3" in solver.text


async def test_hard_mode_is_for_one_board(world):
    result = await world.alice.slash(world.channel, "solve wordle", boards=2, hard=True)
    assert "only for one board" in refusal(result)


async def test_sutoms_first_letter_holds_until_another_puzzle(alice):
    await alice.start("wordle", clues="M......")
    assert "7 letters, first letter M" in alice.text
    assert alice.guess[0] == "M"
    form = await alice.open("Paste clues")
    await alice.submit(form, f"{field(form)['value']}\nMONSTER gbbbbbb")
    assert alice.guess[0] == "M"
