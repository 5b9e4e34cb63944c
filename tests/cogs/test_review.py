import re

from bot.engine import score, solve_word
from bot.games.review import review
from bot.words import entries
from tests.support.rounds import guess, host
from tests.support.world import labels, text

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
        for entry in entries(5)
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
        advice = solve_word(5, [(word, score(word, "TEETH")) for word in public]).guess
        for word, member in zip(words, ("bob", "carol", "dave"), strict=True):
            after = len(fitting([*public, word]))
            expected.append(
                (member, word, f"{before:,}", f"{after:,}", "" if advice == word else advice)
            )
        public += words
    entry = r"#\d (\w+).*\n`(\w+)` .*\n([\d,]+) → ([\d,]+)\n-# The solver(?:'s pick: `(\w+)`)?"
    assert re.findall(entry, text(page)) == expected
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
        await world.alice.slash(world.channel, "mastermind guess", code=f"{colour} " * 15)
    await world.alice.slash(world.channel, "mastermind quit")
    page = await press(world, world.bob)
    assert "438 quadrillion" in text(page)
    page = (await world.bob.click(page, label="Next ▶")).response
    assert "#15" in text(page)
    assert labels(page) == ["◀ Back"]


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
    await world.alice.slash(world.channel, "mastermind quit")
    assert "Review" not in labels(world.public()[-1])
