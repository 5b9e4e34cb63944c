# ruff: noqa: RUF001
import re
from pathlib import Path

import pytest

from bot.art.chart import short
from bot.coach.figures import commonest_mistake
from bot.coach.judging import review
from bot.coach.remarks import Mistake
from bot.coach.solver_game import solver_guesses
from bot.engine import RULES, Puzzle, score
from bot.games.times import DAY, HOUR
from bot.words import ENGLISH
from tests.support import races
from tests.support.coaching import opened, play_guesses, set_secret, solo
from tests.support.rounds import guess, host
from tests.support.world import forget, labels, refusal, state, text, void

UPDATES = [("BEANS", "EATEN", "TELLS"), ("BIRTH", "TESTY", "TEETH")]


async def teeth_round(world):
    await host(world)
    for words in UPDATES:
        for member, word in zip((world.bob, world.carol, world.dave), words, strict=True):
            await guess(world, member, word)
        await world.alice.slash(world.channel, "round update")


def fitting(guesses):
    return [
        entry.word
        for entry in ENGLISH.entries(5)
        if all(score(word, entry.word) == score(word, "TEETH") for word in guesses)
    ]


async def press(world, member):
    result = await member.click(world.board(), label="Review")
    page = (result.followups or [result.response])[-1]
    assert page.ephemeral
    return page


async def test_the_teeth_rounds_counts_match_a_plain_filter(world):
    await teeth_round(world)
    await world.restart()
    page = await press(world, world.admin)
    expected, public = [], []
    for words in UPDATES:
        before = len(fitting(public))
        for word, member in zip(words, ("bob", "carol", "dave"), strict=True):
            expected.append((member, word, f"{before:,}", f"{len(fitting([*public, word])):,}"))
        public += words
    entry = r"#\d\*\* (\w+) `(\w+)` .*\nSkill .* Luck .*\n.*\.\n-# ([\d,]+) → ([\d,]+)"
    assert re.findall(entry, text(page)) == expected
    assert "→ 1: `TEETH`" in text(page)
    assert "bits" not in text(page)
    count = solver_guesses(Puzzle.of_words(5), "TEETH")
    assert re.search(rf"takes {count} guesses.\*\*\n(`.*\n){{{count - 1}}}`TEETH` 5::5", text(page))
    assert page.attachments


async def test_the_best_guess_is_not_the_lucky_one(world):
    await host(world, "FUZZY")
    await guess(world, world.bob, "TEARS")
    await guess(world, world.carol, "FUZZY")
    await world.alice.slash(world.channel, "round update")
    assert "**Best guess:** `TEARS` by bob" in text(await press(world, world.bob))


async def test_a_review_is_computed_once(world, monkeypatch):
    await teeth_round(world)
    solver, jobs = world.workers.solver, []
    run = solver.run
    monkeypatch.setattr(solver, "run", lambda job, *args: jobs.append(job) or run(job, *args))
    board = world.board()
    await world.together(
        *(member.click(board, label="Review") for member in (world.bob, world.dave))
    )
    await world.restart()
    await press(world, world.carol)
    assert jobs == [review]


async def test_mastermind_is_reviewed_in_pages(world):
    await world.alice.slash(world.channel, "mastermind start", length=15, colours=15)
    for colour in range(1, 16):
        await world.alice.slash(world.channel, "guess", word=f"{colour} " * 15)
    await world.alice.slash(world.channel, "quit")
    page = await press(world, world.bob)
    assert "438 quadrillion" in text(page)
    await world.bob.click(page, label="Next ▶")
    await world.bob.click(page, label="Next ▶")
    assert f"`{' '.join(['15'] * 15)}`\n" in text(page)  # The score has a line of its own.
    await world.bob.click(page, label="Next ▶")
    assert "The solver takes" in text(page)
    assert labels(page) == ["◀ Back", "Share"]
    assert "#15" in text(await opened(world.bob, page, "Share"))


def test_the_chart_writes_every_size_briefly():
    counts = [*(10**power for power in range(18)), 999_999, 15**15]
    assert all(len(short(count, "en")) <= 7 for count in counts)
    assert [short(count, "en") for count in (11_597, 999_999)] == ["11,597", "10⁶"]


async def test_a_solo_terminals_review_leaves_its_board_in_place(world):
    board = (await world.bob.slash(world.channel, "hack start", difficulty=1, solo=True)).response
    [(secret,)] = world.sql("SELECT state ->> 'secret' FROM games")
    words = [label for label in labels(board) if label.isupper()]
    for word in (next(word for word in words if word != secret), secret):
        board = (await world.bob.click(board, label=word)).response
    result = await world.bob.click(board, label="Review")
    page = (result.followups or [result.response])[-1]
    assert page.id != board.id
    assert f"from {len(words)} to 1" in text(page)
    assert f"`{secret}` {len(secret)}/{len(secret)}" in text(page)


async def test_a_game_without_guesses_has_no_review(world):
    await world.alice.slash(world.channel, "mastermind start")
    await world.alice.slash(world.channel, "quit")
    assert "Review" not in labels(world.public()[-1])


@pytest.mark.parametrize("rule", RULES)
async def test_it_says_what_a_guess_overlooked_under_every_rule(world, rule):
    board = await solo(world, "STORY", "EMAIL", "MEDIC", "LLAMA", "STORY", rule=rule)
    page = text(await opened(world.bob, board, "Review"))
    assert "M, E and I were already ruled out by EMAIL." in page
    assert "Skill **0** · Luck **50**\nL, A and M were already ruled out by EMAIL." in page
    assert re.search(r"`STORY` .*\nSkill \*\*[1-9].* Luck \*\*(9\d|100)", page)


def offered(page):
    return set(re.findall(r"`([A-Z]+)`", text(page))) - {w for words in UPDATES for w in words}


async def test_it_follows_the_servers_words_even_once_stored(world):
    await teeth_round(world)
    usual = offered(await press(world, world.bob))
    await world.admin.slash(world.channel, "config words block", words=" ".join([*usual, "TESTY"]))
    page = await press(world, world.bob)
    assert offered(page)
    assert not usual & offered(page)
    assert "TESTY" not in text(await opened(world.bob, page, "Share"))
    await world.admin.slash(world.channel, "config words allow", words="ZQZQZ")
    count = len(ENGLISH.entries(5)) - len(usual) - 1 + 1
    assert f"from {count:,} to 1" in text(await press(world, world.bob))


async def test_it_counts_the_operators_words(world, tmp_path):
    (tmp_path / "words.txt").write_text("ZQZQZ\nQZQZQ\n")
    await world.restart(words_file=tmp_path / "words.txt")
    await teeth_round(world)
    assert f"from {len(ENGLISH.entries(5)) + 2:,} to 1" in text(await press(world, world.bob))


async def test_a_review_that_the_first_version_stored_opens(world):
    await teeth_round(world)
    sample = (Path(__file__).parents[1] / "db/formats/1.sql").read_text(encoding="utf-8")
    world.sql(re.search(r'INSERT INTO "reviews".*', sample)[0])
    assert "Skill" in text(await press(world, world.bob))


async def test_it_is_shared_once_without_the_forgotten_and_not_by_the_banned(world):
    await teeth_round(world)
    bobs, carols, admins = [await press(world, m) for m in (world.bob, world.carol, world.admin)]
    await forget(world, world.dave)
    await void(world)
    await world.admin.slash(world.channel, "referee ban", member=world.carol)
    assert "banned" in refusal(await world.carol.click(carols, label="Share"))
    await world.restart()
    shared = await opened(world.bob, bobs, "Share")
    assert not shared.ephemeral
    assert "Someone `TEETH` 5::5" in text(shared)
    assert "void" in text(shared)
    assert "Share" not in labels(bobs)
    assert "shared already" in refusal(await world.admin.click(admins, label="Share"))


async def test_a_dailys_words_are_not_shared_while_anyone_can_play(world):
    board = (await world.bob.slash(world.channel, "daily", game="terminal")).response
    secret, words = state(world)["secret"], [label for label in labels(board) if label.isupper()]
    for word in (next(word for word in words if word != secret), secret):
        await world.bob.click(board, label=word)
    await world.wait(DAY)  # The day is over, but a game that was begun can still be finished.
    page = await opened(world.bob, board, "Review")
    shared = await opened(world.bob, page, "Share without words")
    assert "Skill" in text(shared)
    assert not [word for word in words if word in text(shared)]
    assert not shared.attachments
    assert not labels(page)
    await world.wait(DAY)
    page = await opened(world.bob, board, "Review")
    assert secret in text(await opened(world.bob, page, "Share"))


async def test_the_daily_word_is_not_shared_until_its_overtime_ends(world):
    board = (await world.bob.slash(world.channel, "daily")).response
    secret = state(world)["secret"]
    await play_guesses(world, board, secret)
    await world.wait(DAY + HOUR - 60)
    shared = await opened(
        world.bob, await opened(world.bob, board, "Review"), "Share without words"
    )
    assert secret not in text(shared)
    await world.wait(60)
    shared = await opened(world.bob, await opened(world.bob, board, "Review"), "Share")
    assert secret in text(shared)


async def test_notes_hints_and_a_review_in_another_alphabet_with_a_theme(world):
    await world.configure(language="ru")
    await world.admin.slash(world.channel, "config words theme", name="t", words="ЖЫЖЫК ЖЫЖЫЦ")
    await world.configure(theme="t")
    board = await solo(world, "ЖЫЖЫК", "СЛОВО", "ЖЫЖЫЦ")
    assert "`В Л О С` · by СЛОВО" in text(await opened(world.bob, board, "Notes"))
    await world.bob.click(board, label="Hint")
    assert "**1** word still fits" in text(board)
    await play_guesses(world, board, "ЖЫЖЫК")
    page = text(await opened(world.bob, board, "Review"))
    assert "→ 1: `ЖЫЖЫК`" in page
    assert "The solver takes" in page


async def history(world, member):
    return await world.bot.services.reviews.history(world.guild.id, member.id)


async def test_the_chart_is_drawn_from_the_counts_in_the_text(world, monkeypatch):
    await teeth_round(world)
    boards, drawn = world.workers.boards, []
    run = boards.run
    monkeypatch.setattr(boards, "run", lambda job, *args: drawn.append(args) or run(job, *args))
    arrows = re.findall(r"-# ([\d,]+) → ([\d,]+)", text(await press(world, world.bob)))
    assert [tuple(f"{count:,}" for count in fall) for fall in drawn[-1][0]] == arrows


async def test_each_members_figures_follow_a_void_and_forgetting(world):
    await teeth_round(world)
    assert not await history(world, world.bob)
    skills = re.findall(r"bob `.*\nSkill \*\*(\d+)", text(await press(world, world.admin)))
    [figures] = await history(world, world.bob)
    assert figures.skill == sum(map(int, skills)) / 2
    await forget(world, world.dave)
    await world.admin.slash(world.channel, "config words allow", words="ZQZQZ")
    await press(world, world.admin)
    assert {*world.sql("SELECT user_id FROM skills")} == {(world.bob.id,), (world.carol.id,)}
    await void(world)
    assert not await history(world, world.bob)


async def test_a_daily_is_reviewed_unasked_even_if_the_bot_stopped_first(world):
    board = (await world.bob.slash(world.channel, "daily")).response
    await play_guesses(world, board, "MUMMY", state(world)["secret"])
    [figures] = await history(world, world.bob)
    assert commonest_mistake([figures]) == (Mistake.WEAK_OPENING, 1)
    async with world.down():
        world.sql("DELETE FROM reviews")
        world.sql("DELETE FROM skills")
    await world.wait(61)
    assert await history(world, world.bob) == [figures]


async def test_a_daily_that_was_given_up_has_no_review_until_its_day_ends(world):
    board = (await world.bob.slash(world.channel, "daily")).response
    await play_guesses(world, board, "MUMMY")
    question = (await world.bob.slash(world.channel, "quit")).response
    ended = await opened(world.bob, question, "End it")
    assert "Review" not in labels(ended)
    await world.wait(2 * DAY)
    ended = (await world.bob.slash(world.channel, "board")).response
    page = await opened(world.bob, ended, "Review")
    world.sql("UPDATE games SET state = json_set(state, '$.daily.past', json('false'))")
    assert "give the answer away" in refusal(await world.bob.click(page, label="Share"))


async def test_a_mastermind_board_gives_the_reviews_count(world):
    await world.alice.slash(world.channel, "mastermind start")
    set_secret(world, (5, 0, 3, 3))
    await world.alice.slash(world.channel, "guess", word="6144")
    [count] = re.findall(r"solver \D+(\d+) guesses", text(world.board()))
    assert f"The solver takes {count} guesses" in text(await press(world, world.bob))


async def test_the_daily_announcements_count_is_the_reviews(world):
    await world.configure(announce="9:00")
    board = (await world.bob.slash(world.channel, "daily")).response
    await play_guesses(world, board, state(world)["secret"])
    [count] = re.findall(r"takes (\d+)", text(await opened(world.bob, board, "Review")))
    await world.wait(DAY + 10 * HOUR)
    assert re.search(rf"solver \w+ {count} guesses", "\n".join(map(text, world.public())))


async def test_figures_are_read_where_stored_and_worked_out_where_not(world):
    await solo(world, "STORY", "CRANE", "STORY")
    board = await solo(world, "TIGER", "MUMMY", "TIGER")
    page = text(await opened(world.bob, board, "Review"))
    await solo(world, "HAVOC")
    services = world.bot.services
    records = [await services.games.read(game_id) for game_id in (1, 2, 3)]
    figures = await services.reviews.figures(records)
    assert figures.keys() == {1, 2}
    assert f"**{figures[2].skill:.0f}** for skill" in page
    assert await services.reviews.figures(records) == figures


async def test_a_struck_guess_leaves_the_stored_review(world):
    await teeth_round(world)
    assert "EATEN" in text(await press(world, world.bob))
    await world.admin.slash(world.channel, "referee strike", word="EATEN")
    page = text(await press(world, world.bob))
    assert "EATEN" not in page
    assert "Solved in 5 guesses" in page


async def test_a_race_has_no_help_and_guards_its_words_until_the_round_is_over(world):
    await races.begin(world, world.bob, world.carol, world.dave, rounds=1)
    racers = (world.bob, world.carol, world.dave)
    play = labels(world.board())[0]
    boards = [await opened(member, world.board(), play) for member in racers]
    assert all("Guess" in labels(board) for board in boards)
    assert not {"Notes", "Hint"} & {label for board in boards for label in labels(board)}
    secret = races.secret(world, 1)
    won = (await races.solve(world, world.bob, 1, 2)).response
    assert len(await history(world, world.bob)) == 1
    shared = await opened(world.bob, await opened(world.bob, won, "Review"), "Share without words")
    assert not re.search("[A-Z]{5}", text(shared))
    await races.solve(world, world.carol, 1, 1, win=False)
    question = (await world.carol.slash(world.channel, "quit")).response
    assert "Review" not in labels(await opened(world.carol, question, "End it"))
    await races.solve(world, world.dave, 1)
    page = await opened(world.bob, won, "Review")
    assert secret in text(await opened(world.bob, page, "Share"))
