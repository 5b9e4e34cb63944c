"""Notes and Hint, through the real bot."""

import re

import pytest

from bot.engine import RULES, Puzzle
from bot.games.times import DAY
from bot.words import ENGLISH
from tests.support.coaching import opened, play_guesses, set_secret, solo
from tests.support.rounds import guess, host
from tests.support.world import forget, labels, refusal, said, state, text


async def take_hints(world, board, count=3):
    for _ in range(count):
        await world.bob.click(board, label=next(x for x in labels(board) if x.startswith("Hint")))


def suggested(board):
    return re.search(r"Try `([^`]+)`", text(board))[1]


async def test_notes_say_what_is_certain_and_why_and_leave_the_board_alone(world):
    board = await solo(world, "STORY")
    page = await opened(world.bob, board, "Notes")
    assert page.ephemeral
    assert "Nothing is certain yet" in text(page)
    await play_guesses(world, board, "EMAIL", "TIMES", "SMILE")
    await world.restart()
    await world.bob.click(page, label="Refresh")
    for line in (
        "`S _ _ _ _`",
        "`S` in place 1 · by EMAIL and SMILE",
        "`T` · by EMAIL and TIMES",
        "`A E I L M` · by EMAIL",
    ):
        assert line in text(page)
    assert "Guess" in labels(board)
    assert not state(world)["hints"]


async def test_notes_on_digits_name_guesses_by_number(world):
    board = await solo(world, (0, 1, 2, 3), "4567", "0456", digits=True)
    page = text(await opened(world.bob, board, "Notes"))
    assert "`4 5 6 7` · by #1" in page
    assert "`0` in place 1 · by #1 and #2" in page


async def test_a_shared_game_has_notes_only_by_a_setting_and_only_from_posted_scores(world):
    await world.alice.slash(world.channel, "mastermind start")
    assert not {"Notes", "Hint"} & set(labels(world.board()))
    await world.alice.slash(world.channel, "quit")
    await world.configure(notes="on")
    await host(world, "STORY")
    await guess(world, world.bob, "EMAIL")
    assert "Hint" not in labels(world.board())
    page = await opened(world.carol, world.board(), "Notes")
    assert page.ephemeral
    assert "Nothing is certain yet" in text(page)
    await world.alice.slash(world.channel, "round update")
    assert "by EMAIL" in said(await world.carol.click(page, label="Refresh"))

    bobs = await opened(world.bob, world.board(), "Notes")
    await world.admin.slash(world.channel, "referee ban", member=world.carol)
    assert "banned" in refusal(await world.carol.click(page, label="Refresh"))
    await world.alice.slash(world.channel, "quit")
    assert "Notes" not in labels(world.board())
    assert "is over" in refusal(await world.bob.click(bobs, label="Refresh"))


async def test_a_daily_has_neither(world):
    await world.configure(notes="on")
    for game in ("terminal", "word"):
        board = (await world.bob.slash(world.channel, "daily", game=game)).response
        assert "Rules" in labels(board)
        assert not {"Notes", "Hint"} & set(labels(board))


@pytest.mark.parametrize("rule", RULES)
async def test_a_hint_goes_by_steps_and_marks_the_game(world, rule):
    puzzle = Puzzle.of_words(5, rule)
    clues = [("SPEED", puzzle.score("SPEED", "STORY"))]
    fitting = [entry.word for entry in ENGLISH.entries(5) if puzzle.fits(entry.word, clues)]
    board = await solo(world, "STORY", "SPEED", rule=rule)
    assert "💡" not in text(board)
    await world.bob.click(board, label="Hint")
    assert f"**{len(fitting):,}** words still fit" in text(board)
    await world.restart()
    await world.bob.click(board, label="Hint: a letter")
    place, letter = re.search(r"Letter (\d) is \*\*(.)", text(board)).groups()
    assert "STORY"[int(place) - 1] == letter
    assert (place == "1") == (rule != "colours")  # Which has shown the S already.
    await world.bob.click(board, label="Hint: a guess")
    assert suggested(board) in fitting
    assert suggested(board)[int(place) - 1] == letter
    assert not [label for label in labels(board) if "Hint" in label]

    await play_guesses(world, board, "JUMPY")
    assert "Try" not in text(board)
    await take_hints(world, board, 2)
    assert len(re.findall(r"etter \d is", text(board))) == 2
    await play_guesses(world, board, "STORY")
    review = await opened(world.bob, board, "Review")
    for message in (board, review, await opened(world.bob, review, "Share")):
        assert "Played with 5 hints" in text(message)
    assert "with hints" in said(await world.bob.slash(world.channel, "stats")).lower()


async def test_a_hint_never_offers_a_blocked_word(world):
    board = await solo(world, "STORY")
    await take_hints(world, board)
    usual = suggested(board)
    await world.bob.slash(world.channel, "quit", which="solo")
    await world.admin.slash(world.channel, "config words block", words=usual)
    board = await solo(world, "STORY")
    await take_hints(world, board)
    assert suggested(board) != usual


async def test_a_double_tap_or_an_old_board_takes_one_hint(world):
    board = await solo(world, (0, 1, 2, 3))
    old = (await world.bob.slash(world.channel, "board")).response
    await world.together(*(world.bob.click(board, label="Hint") for _ in range(2)))
    await world.bob.click(old, label="Hint")
    assert len(state(world)["hints"]) == 1
    assert "**1,296** codes still fit" in text(old)
    await forget(world, world.bob)
    assert "no longer exists" in refusal(await world.bob.click(old, label="Hint: a peg"))


async def test_hints_at_the_largest_code_estimate_and_do_not_give_it_away(world):
    secret = (*range(14), 3)
    board = await solo(world, secret, "1 2 " * 7 + "3", colours=15)
    for peg in (4, 5, 6):
        await take_hints(world, board)
        assert re.search(r"\*\*~[\d.]+ \w+illion\*\* codes", text(board))
        assert suggested(board) != " ".join(str(peg + 1) for peg in secret)
        await play_guesses(world, board, f"{peg} " * 15)


async def test_the_largest_solo_terminal_has_hints_and_no_notes(world):
    board = (await world.bob.slash(world.channel, "hack start", difficulty=5, solo=True)).response
    words = [label for label in labels(board) if label.isupper()]
    set_secret(world, words[-1])
    assert "Notes" not in labels(board)
    await take_hints(world, board)
    assert f"**{len(words)}** words still fit" in text(board)
    assert suggested(board) in words
    await world.bob.click(board, label="Brackets")
    await world.bob.click(board, label=words[-1])
    assert "Played with 3 hints" in text(board)


async def test_notes_use_the_hints(world):
    board = await solo(world, "FORGO", "CRANE", "MOIST")
    world.sql(
        "UPDATE games SET state = json_set(state, '$.hints', json(?))",
        '[{"progress": 2, "place": 0}]',
    )
    await play_guesses(world, board, "FLESH")
    page = text(await opened(world.bob, board, "Notes"))
    assert "`F` in place 1 · by a hint" in page
    assert "`E H L S` · by FLESH and a hint" in page


async def test_a_review_knows_the_hints(world):
    board = await solo(world, "STORY", "SPEED", "SHOUT", rule="colours")
    await take_hints(world, board)
    hint = suggested(board)
    await play_guesses(world, board, hint)
    if hint != "STORY":
        await take_hints(world, board)
        await play_guesses(world, board, suggested(board))
    page = text(await opened(world.bob, board, "Review"))
    assert re.search(r"`STORY` .*\nSkill [^⭐\n]*\nThis was the hint, and it won.\n.*→ 1\n", page)


@pytest.mark.parametrize("label", ["Notes", "Hint"])
@pytest.mark.parametrize("lapsed", [False, True])
async def test_help_on_an_ended_private_game_shows_its_board(world, label, lapsed):
    board = await solo(world, "STORY", "CRANE")
    if lapsed:
        await world.wait(40 * DAY)
    else:
        await world.bob.slash(world.channel, "guess", word="story")
    ended = await opened(world.bob, board, label)
    assert "STORY" in text(ended)
    assert "Review" in labels(ended)
