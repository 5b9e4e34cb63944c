"""Runs and reviews from pictures of tiles."""

import pytest

from bot.art.tiles import draw_tiles
from bot.vision import RowDoubt, TileRow, UnreadRow
from tests.support.solving import direct, field, tiles
from tests.support.world import labels, refusal

PNG = ("board.png", b"\x89PNG")
LOST = "ROBIN BBBBB, SPEAK BBBBB, TUMMY BGGGG, MUMMY BGGGG, DUMMY BGGGG, YUMMY BGGGG"


def is_review(text):
    return "luck" in text.lower()


async def test_a_real_picture_is_read_by_every_way_in(world, alice):
    file = ("board.png", draw_tiles([("CRANE", "BYBBG"), ("MOIST", "BGBGB")]))
    message = await world.bob.send(world.channel, attachments=[file])
    answers = [
        (await alice.start("wordle", picture=file)).text,
        (await alice.start("terminal", picture=file)).text,
        (await direct(world, files=[file])).text,
        refusal(await world.alice.context_menu(world.channel, "Solve this", message)),
    ]
    for answer in answers:
        assert "2. `MOIST` ⬛🟩⬛🟩⬛" in answer
        assert "For guess 3" in answer
        assert "replaces" not in answer


@pytest.mark.parametrize("board", ["CRANE BYBBG, HORSE GGGGG", LOST])
async def test_a_finished_game_gets_its_review_in_one_message(world, alice, readings, board):
    readings.append(tiles(board))
    solver = await direct(world, files=[PNG])
    assert is_review(solver.text)
    assert len(world.alice.user.dm_channel.history()) == 2


async def test_one_tap_mends_a_row_and_the_review_follows(world, alice, readings):
    doubt = RowDoubt(0, 0, (TileRow("CRANE", "BYBBG"),))
    readings.append(tiles("CRANE BBBBG, HORSE GGGGG", doubtful=(doubt,)))
    await alice.start("wordle", picture=PNG)
    assert "I may have misread: CRANE" in alice.text
    await world.restart()
    await alice.press("CRANE → ⬛🟨⬛⬛🟩")
    assert is_review(alice.text)
    assert "misread" not in alice.text


async def test_nothing_is_dropped_in_silence_or_promised(alice, readings):
    facts = {"unread": (UnreadRow(0, 1, "MO?ST", "BGBGB"),), "typed": ("WOR",)}
    doubt = RowDoubt(0, 1, maybe_unscored=True)
    readings.append(tiles("CRANE BYBBG, JUMPY BBBBB", doubtful=(doubt,), **facts))
    await alice.start("wordle", picture=PNG)
    assert "no clue: WOR" in alice.text
    assert "100%" not in alice.text
    await alice.press("JUMPY is not played yet")
    assert "could not read: MO?ST" in alice.text
    assert "4 rows left" in alice.text
    form = await alice.open("Edit clues")
    await alice.submit(form, f"{field(form)['value']}\nMOIST bgbgb")
    assert "⚠️" not in alice.text
    assert "4 rows left" in alice.text


async def test_strange_colours_can_be_swapped_or_confirmed(alice, readings):
    readings.append(tiles("CRANE BGBBY", colours_doubtful=True))
    await alice.start("wordle", picture=PNG)
    await alice.press("Swap green and yellow")
    assert "1. `CRANE` ⬛🟨⬛⬛🟩" in alice.text
    await alice.press("Undo")
    await alice.press("It is right as it is")
    assert "⚠️" not in alice.text


async def test_colours_that_no_word_gives_get_fixes(alice, readings):
    readings.append(tiles("CRANE GGGGY"))
    await alice.start("wordle", picture=PNG)
    await alice.press("Clue 1 was 🟩🟩🟩🟩⬛")
    assert "For guess 2" in alice.text


async def test_a_later_picture_keeps_the_options_and_the_rejected_words(alice, readings):
    readings += [tiles("CRANE BYBBG"), tiles("CRANE BYBBG, MOIST BGBGB", empty_rows=4)]
    await alice.start("wordle", picture=PNG, hard=True, rows=8)
    await alice.press("Word not accepted")
    await alice.start("wordle", picture=PNG)
    for kept in "hard mode", "6 rows left", "Not accepted":
        assert kept in alice.text


async def test_several_boards_in_one_picture(alice, readings):
    readings.append(tiles("CRANE GGGGG", "CRANE BYBBG, MOIST BGBGB"))
    await alice.start("wordle", picture=PNG)
    assert "**1** ✅ `CRANE`" in alice.text
    assert "5 rows left" in alice.text


@pytest.mark.parametrize(
    ("kind", "clues"),
    [("word", "BEANS 1::1"), ("jotto", "BEANS 1"), ("bulls", "0123 1A2B"), ("terminal", None)],
)
async def test_every_finished_run_has_a_review(alice, kind, clues):
    await alice.start(kind, **({"clues": clues} if clues else {"words": "MIND MEND BOLT BOND"}))
    value = {"word": "5::5", "jotto": "That was", "bulls": "4 bulls", "terminal": "4/4"}[kind]
    if kind in ("word", "jotto"):
        await alice.fill("I played another", "TEETH")
    elif kind == "bulls":
        await alice.fill("I played another", "0215")
    await alice.choose("Choose its", value)
    assert "Review" in labels(alice.page)
    assert is_review(refusal(await alice.open("Review")))


async def test_a_guess_that_was_played_twice_costs_two_rows(alice, readings):
    readings.append(tiles("CRANE BYBBG, CRANE BYBBG"))
    await alice.start("wordle", picture=PNG)
    for said in "shown once", "For guess 3", "4 rows left":
        assert said in alice.text
