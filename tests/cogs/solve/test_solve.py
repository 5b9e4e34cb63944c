"""/solve through the real bot."""

import os
import re
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine import score
from tests.support import terminals
from tests.support.solving import Solver, field, options
from tests.support.world import World, labels, parts, refusal, said, text

WORDS = "LANTERN CAPTAIN MONSTER PATTERN BLANKET MORNING"
OUT_OF_DATE = "had moved on"


@pytest.mark.parametrize(
    ("kind", "given", "secret"),
    [
        ("mastermind", {"length": 4, "colours": 6}, (6, 2, 2, 5)),
        ("mastermind", {"length": 7, "colours": 12, "repeats": False}, (12, 1, 7, 3, 10, 4, 5)),
        ("terminal", {"words": "BOLT BELT MELT MINT MIND MEND BAND HAND"}, "HAND"),
        ("word", {"length": 5}, "TEETH"),
        ("word", {"length": 7}, "BLANKET"),
    ],
)
async def test_each_kind_is_solved_across_restarts_with_the_menus_from_before(
    world, alice, kind, given, secret
):
    await alice.start(kind, **given)
    for turn in range(12):
        if turn < 2:
            await world.restart()
        await alice.answer(secret)
        if "Solved" in alice.text:
            break
    assert f"Solved in {turn + 1} guess" in alice.text
    assert alice.guess == (secret if isinstance(secret, str) else " ".join(map(str, secret)))
    assert world.public() == []
    await alice.press("Undo")
    assert f"For guess {turn + 1}, play" in alice.text


async def test_the_menu_has_every_legal_score_and_no_other(alice):
    await alice.start("mastermind", length=4, colours=6)
    assert "1,296 codes fit" in alice.text
    assert len(options(alice.page, "score")) == 14
    assert "3 black, 1 white" not in options(alice.page, "score")
    await alice.start("mastermind", length=5, colours=8)
    assert len(options(alice.page, "score")) == 20


async def test_two_menus_narrow_each_other_in_either_order(alice):
    await alice.start("mastermind", length=6, colours=9)
    await alice.choose("white", "4 ")
    assert options(alice.page, "black") == ["0 black", "1 black", "2 black"]
    await alice.choose("white", "3 ")
    await alice.choose("black", "1 ")
    assert "` 1 black, 3 white" in alice.text
    await alice.choose("black", "5 ")
    assert "` 5 black, 0 white" in alice.text


async def test_the_smallest_and_the_largest(alice):
    await alice.start("mastermind", length=1, colours=1)
    await alice.answer((1,))
    assert "Solved in 1 guess." in alice.text
    await alice.press("Solve another")
    assert "only code that fits" in alice.text
    await alice.start("mastermind", length=15, colours=15)
    await alice.answer(tuple(range(1, 16)))
    assert "(an estimate)" in alice.text


async def test_own_guesses_by_name(alice):
    await alice.start("mastermind", length=3, colours=3, names="Red, Green, @everyone")
    assert "@everyone" not in re.sub("`.*?`", "", alice.text)
    await alice.fill("I played another", "r r green")
    assert alice.guess == "red red green"
    await alice.press("Back")
    assert "For guess 1" in alice.text
    await alice.fill("I played another", "112")
    await alice.choose("score", "1 black, 0 white")
    await alice.fill("I played another", "green red red 0 1")
    assert "1. `red red green` 1 black, 0 white\n2. `green red red` 0 black, 1 white" in alice.text


async def test_any_clue_can_be_corrected_or_deleted(alice):
    await alice.start("word", length=6, clues="planet 2 1, custom 2 0")
    await alice.choose("Correct a clue", "1. PLANET")
    assert "You gave 2::1" in alice.text
    await alice.choose("right", "3 ")
    assert "You gave 2::1" in alice.text
    await alice.choose("place", "0 ")
    assert "1. `PLANET` 3::0\n2. `CUSTOM` 2::0" in alice.text
    await alice.choose("Correct a clue", "1. PLANET")
    await alice.press("Delete this clue")
    assert "1. `CUSTOM` 2::0" in alice.text
    await alice.press("Undo")
    form = await alice.open("Edit clues")
    assert field(form)["value"] == "PLANET - 3::0\nCUSTOM - 2::0"
    await alice.submit(form, "")
    assert "For guess 1" in alice.text


async def test_a_wrong_clue_is_named_and_fixed(alice):
    await alice.start("mastermind", length=4, colours=6)
    await alice.fill("Paste clues", "1111 1 0\n2222 1 0\n1122 0 0\n3456 1 1")
    assert "No code fits" in alice.text
    assert "likeliest slip is in clue 3" in alice.text
    fix = labels(alice.page)[0]
    await alice.press(fix)
    assert f"3. `1 1 2 2` {fix.removeprefix('Clue 3 was ')}" in alice.text
    assert "For guess 5" in alice.text


async def test_a_terminal_conflict_also_blames_the_words(alice):
    await alice.start("terminal", words=f"{WORDS} LANTERN 6")
    assert "likeliest slip is in clue 1" in alice.text
    assert labels(alice.page)[0] == "Clue 1 was 5/7"
    assert "misspelt or missing word" in alice.text
    form = await alice.open("Edit words")
    await alice.submit(form, field(form)["value"].replace("PATTERN", "PANTERN"))
    assert alice.guess == "PANTERN"


async def test_a_terminal_with_own_words_duds_and_restored_attempts(world, alice):
    form = await world.alice.slash(world.channel, "solve terminal")
    await world.restart()
    await alice.submit(form, "BAT\nCAT\nHAT\nMAT\nRAT\nSAT")
    assert "4 attempts left: 66.7%" in alice.text
    assert "Restore attempts" not in labels(alice.page)
    await alice.choose("I tried another", "SAT")
    await alice.choose("likeness", "2/3")
    assert "3 attempts left: 60%" in alice.text
    await alice.choose("dud", "BAT")
    assert "4 words fit. `CAT`, `HAT`, `MAT`, `RAT`" in alice.text
    assert "BAT" not in options(alice.page, "I tried another")
    await alice.press("Restore attempts")
    assert "4 attempts left: 100%" in alice.text
    await alice.press("Undo")
    assert "3 attempts left: 75%" in alice.text
    await alice.choose("likeness", "3/3")
    await alice.fill("New terminal", WORDS)
    assert "6 words, 7 letters each" in alice.text


async def test_a_terminal_out_of_attempts_says_so(alice):
    await alice.start("terminal", words="BAT 2 CAT 2 HAT 2 MAT 2 RAT SAT")
    assert "no attempts are left" in alice.text
    await alice.press("Restore attempts")
    assert "100%" in alice.text


async def test_a_guess_that_cannot_win_is_explained(alice):
    await alice.start("word", length=5, clues="MIGHT 4 4")
    assert "cannot be the word, and that is on purpose" in alice.text


async def test_a_board_copied_from_the_bot(world, alice):
    form = await world.alice.slash(world.channel, "round host")
    await world.alice.submit_modal(form, {"secret": "TEETH"})
    members = [world.member(name) for name in ("Carol 2 1", "`HELLO - 5::5`", "x_y 12")]
    for member, word in zip(members, ["BEANS", "EATEN", "TELLS"], strict=True):
        await member.slash(world.channel, "guess", word=word)
    await world.alice.slash(world.channel, "round update")
    await world.bob.slash(world.channel, "guess", word="BIRTH")
    board = text(world.board())
    rendered = re.sub(r"(?<!\\)[`*]|^-?#+ |\\", "", board, flags=re.MULTILINE)
    clues = "1. `BEANS` 1::1\n2. `EATEN` 3::0\n3. `TELLS` 2::2\nFor guess 4"
    for copy in board, rendered:
        await alice.start("word", length=5)
        await alice.fill("Paste clues", copy)
        assert clues in alice.text
    await alice.start("word", length=5, clues=board.replace("\n", " "))
    assert clues in alice.text


async def test_a_terminal_copied_from_the_bot(world, alice):
    await world.configure(look="text")
    await terminals.start(world, difficulty=4)
    await world.alice.click(world.board(), label=terminals.duds(terminals.stored(world))[0])
    game = terminals.stored(world)
    await alice.start("terminal", words=text(world.board()).replace("\n", " "))
    assert f"{len(game.words)} words" in alice.text
    assert f"1. `{game.tried[0]}` {game.answer(game.tried[0])}\nFor guess 2" in alice.text


async def test_offensive_words_are_not_suggested(alice):
    await alice.start("word", length=6, clues="FUCKEX 5 5, XUCKED 5 5")
    assert "ones that I don't say" in alice.text
    assert "FUCKED" not in alice.text


async def test_self_play_leaves_a_run_in_progress_alone(alice):
    await alice.start("mastermind", length=3, colours=4)
    await alice.start("mastermind", length=4, colours=6, secret="6,2,2,5")
    assert re.search(r"`6 2 2 5` 4 black, 0 white\nSolved in [2-6] guesses", alice.text)
    await alice.start("resume")
    assert "3 pegs, colours 1 to 4" in alice.text


async def test_the_longest_names_and_the_most_clues_fit_in_a_message(alice):
    names = " ".join("#" * 19 + letter for letter in "abcdefghijklmno")
    secret = " ".join(map(str, range(15, 0, -1)))
    await alice.start("mastermind", length=15, colours=15, names=names, secret=secret)
    assert "\n1. `" in alice.text
    assert re.search("15 = .*#o", alice.text)
    await alice.start("mastermind", length=15, colours=15, names=names)
    guesses = [(a,) * 8 + (b,) * 7 for a in range(1, 9) for b in range(1, 9)]
    scored = [(guess, score(guess, range(1, 16))) for guess in guesses]
    lines = [f"{' '.join(map(str, g))} = {p} {c - p}" for g, (c, p) in scored]
    await alice.fill("Paste clues", "\n".join(lines))
    assert "earlier clues" in alice.text
    assert len(field(await alice.open("Edit clues"))["value"].splitlines()) == 64
    await alice.fill("I played another", "15 " * 15 + "1 0")
    assert "The limit is 64" in alice.text
    await alice.start("resume")
    await alice.fill("Edit clues", "\n".join([*lines[:-1], lines[-1].replace("= 1", "= 9")]))
    assert "fits all of these clues" in alice.text


async def test_resume_offers_each_kind_and_only_ones_own(world, alice):
    assert "no saved run" in refusal(await world.alice.slash(world.channel, "solve resume"))
    await alice.start("word", length=5, clues="BEANS - 1::1")
    await alice.start("terminal", words=WORDS)
    await world.restart()
    await alice.start("resume")
    assert "Terminal: 6 words" in alice.text
    await alice.choose("Resume another", "Word")
    assert "1. `BEANS` 1::1" in alice.text
    result = await world.alice.slash(world.channel, "solve resume", kind="mastermind")
    assert "no such run saved" in refusal(result)
    assert "no saved run" in refusal(await world.bob.slash(world.channel, "solve resume"))


async def test_direct_messages_work_while_a_server_has_it_off(world, alice):
    await alice.start("terminal", words=WORDS)
    form = await alice.open("Edit words")
    await world.configure(solve="off")
    for result in [
        await world.alice.slash(world.channel, "solve terminal"),
        await world.alice.slash(world.channel, "solve word", length=5, clues="BEANS 1 1"),
        await world.alice.slash(world.channel, "solve mastermind"),
        await world.alice.slash(world.channel, "solve resume"),
        await alice.choosing("likeness", "0/"),
        await world.alice.submit_modal(form, {"text": WORDS}),
    ]:
        assert "switched /solve off" in refusal(result)
    private = Solver(world, world.alice.user)
    private.turn_to(await private.member.slash("solve resume"))
    await private.answer("PATTERN")
    assert "1. `" in private.text


async def test_an_old_page_changes_nothing_and_catches_up(world, alice):
    await alice.start("word", length=5)
    old = Solver(world, world.alice)
    for use in [
        lambda: old.choose("score", "0::0"),
        lambda: old.press("I played another"),
        lambda: old.press("Undo"),
        lambda: old.choose("Correct a clue", "1."),
    ]:
        await old.start("resume")
        await alice.answer("QUEUE")
        stored = world.sql("SELECT state FROM games")
        await use()
        assert OUT_OF_DATE in old.text
        assert old.guess == alice.guess
        assert world.sql("SELECT state FROM games") == stored


async def test_a_doubled_press_counts_once(world, alice):
    await alice.start("mastermind", length=4, colours=6)
    presses = [alice.choosing("score", "1 black, 1 white") for _ in range(2)]
    first, second = await world.together(*presses)
    assert "still working" in refusal(second)
    assert "For guess 2" in said(first)
    await alice.start("resume")
    assert "For guess 2" in alice.text


async def test_a_refused_paste_is_kept(world, alice):
    paste = WORDS.replace("MONSTER", "MONSTR").replace(" ", "\n") + "\n" * 3000 + "**"
    await alice.submit(await world.alice.slash(world.channel, "solve terminal"), paste)
    assert "“MONSTR” has 6" in alice.text
    await world.restart()
    form = await alice.open("Edit what I typed")
    assert field(form)["value"] == paste
    await alice.submit(form, WORDS)
    assert "6 words fit" in alice.text
    assert world.sql("SELECT * FROM drafts") == []


async def test_refused_options_and_late_forms_are_kept_too(world, alice):
    await alice.start("word", length=5, clues="BEANS 1::2")
    assert "1::2 is impossible" in alice.text
    refused = alice.page
    await alice.start("word", length=5, clues="BEANS 1::1")
    await alice.press("Undo")
    assert "no longer kept" in refusal(await world.alice.click(refused, label="Edit what I typed"))
    form = await alice.open("Paste clues")
    await alice.answer("TEETH")
    await alice.submit(form, "EATEN 3 0")
    assert OUT_OF_DATE in alice.text
    form = await alice.open("Edit what I typed")
    await alice.submit(form, field(form)["value"])
    assert "1. `EATEN` 3::0" in alice.text


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"length": 7, "colours": 6, "repeats": False}, "at most 6, not 7"),
        ({"names": "red green", "colours": 6}, "Give 6 names"),
        ({"colours": 12, "secret": "1122"}, "ambiguous"),
    ],
)
async def test_bad_options_are_refused_and_store_nothing(world, given, cause):
    assert cause in refusal(await world.alice.slash(world.channel, "solve mastermind", **given))
    assert world.sql("SELECT * FROM games") == []


async def test_a_full_queue_says_so_and_keeps_the_clue(world, alice, monkeypatch):
    await alice.start("word", length=5)
    with monkeypatch.context() as patch:
        patch.setattr(world.workers.solver, "limit", 0)
        await alice.answer("TEETH")
        assert "queue is full" in alice.text
        result = await world.bob.slash(world.channel, "solve mastermind", secret="1234")
        assert "queue is full" in refusal(result)
    await alice.press("Try again")
    assert "For guess 2" in alice.text


@pytest.mark.parametrize("given", [{}, {"secret": "1234"}])
async def test_a_solve_during_warm_up_says_so_and_then_answers(world, monkeypatch, given):
    solver, seen = world.workers.solver, []
    run = solver.run

    async def watched(*job, **options):
        seen.extend(map(text, world.channel.history(viewer=world.alice)))
        return await run(*job, **options)

    monkeypatch.setattr(type(solver), "warming", True)
    monkeypatch.setattr(solver, "run", watched)
    result = await world.alice.slash(world.channel, "solve mastermind", **given)
    assert ["warming up" in message for message in seen] == [True]
    assert ("Solved" if given else "For guess 1") in said(result)
    assert "warming up" not in said(result)


async def test_a_dead_worker_is_replaced_and_the_run_is_kept(world, alice):
    await alice.start("word", length=5, clues="BEANS 1 1")
    worker = await world.workers.solver.run(os.getpid)
    os.kill(worker, signal.SIGKILL)
    await alice.answer("TEETH")
    assert "For guess 3" in alice.text
    assert await world.workers.solver.run(os.getpid) != worker


async def test_starting_again_says_so_and_can_be_undone(alice):
    await alice.start("word", length=5)
    await alice.start("word", length=5, clues="BEANS 1 1")
    assert "replaces" not in alice.text
    await alice.start("word", length=6)
    assert "Undo brings that back" in alice.text
    await alice.press("Undo")
    assert "1. `BEANS` 1::1" in alice.text


async def test_what_was_not_used_is_shown_and_not_stored(world, alice):
    await alice.start("word", length=5, clues="BEANS - 1::1 **Zebedee** @everyone")
    assert "Not used: “ZEBEDEE" in alice.text
    assert "@EVERYONE" not in alice.text
    assert "ZEBEDEE" not in str(world.sql("SELECT * FROM games"))


async def test_a_win_that_the_clues_rule_out_is_named(alice):
    await alice.start("word", length=5, clues="BEANS 2 1")
    await alice.fill("I played another", "teeth")
    await alice.choose("score", "5::5")
    assert "TEETH cannot be the answer if every clue is right" in alice.text
    await alice.press("Clue 1 was 1::1")
    assert "Solved in 2 guesses" in alice.text


@pytest.mark.parametrize("look", ["text", "picture"])
@pytest.mark.parametrize("joint", ["\n", " "])
async def test_our_own_terminal_with_its_buttons(world, alice, look, joint):
    await world.configure(look=look)
    await terminals.start(world, difficulty=3)
    await world.alice.click(world.board(), label=terminals.duds(terminals.stored(world))[0])
    game, board = terminals.stored(world), world.board()
    buttons = [part["label"] for part in parts(board) if "label" in part]
    copy = "\n".join([text(board), *buttons]).replace("\n", joint)
    await alice.start("terminal", words=copy)
    assert f"{len(game.words)} words" in alice.text
    assert f"1. `{game.tried[0]}` {game.answer(game.tried[0])}\nFor guess 2" in alice.text
    assert "3 attempts left" in alice.text


async def test_runs_of_the_first_release_resume(tmp_path, workers):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parents[2] / "db/formats/1.sql").read_text())
    async with World.running(path, workers) as world:
        world.sql(
            "UPDATE games SET owner_id = ?1, place = 'solve:' || substr(kind, 7) || ':' || ?1 "
            "WHERE kind LIKE 'solve-%'",
            world.alice.id,
        )
        alice = Solver(world, world.alice)
        for kind, shown in {"word": "BEANS", "terminal": "BOLT", "mastermind": "red"}.items():
            alice.turn_to(await world.alice.slash(world.channel, "solve resume", kind=kind))
            assert shown in alice.text
            assert "For guess" in alice.text
