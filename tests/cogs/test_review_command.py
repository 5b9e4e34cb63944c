"""/review, through the real bot."""

import re

import pytest

from bot.art.tiles import draw_tiles
from bot.engine import RULES, Puzzle
from bot.games.times import DAY
from bot.words import ENGLISH
from db.reviews import MOST_KEPT
from tests.support.coaching import opened, play_guesses, set_secret
from tests.support.world import forget, labels, refusal, text

GAME = "crane route shore spore"
WORDLE = Puzzle.of_words(5, "colours")


async def review(world, guesses=GAME, **options):
    options = {"guesses": guesses, **options} if guesses else options
    result = await world.bob.slash(world.channel, "review", **options)
    page = (result.followups or [result.response])[-1]
    assert page.ephemeral
    return page


def screenshot(secret, *guesses):
    return "game.png", draw_tiles([(word, WORDLE.score(word, secret)) for word in guesses])


def marks(page):
    return re.findall(r"Skill \*\*\d+\*\* · Luck \*\*\d+", text(page))


@pytest.mark.parametrize("rule", RULES)
async def test_the_words_alone_are_enough_and_count_for_nothing(world, rule):
    page = await review(world, rule=rule)
    assert "Solved in 4 guesses" in text(page)
    assert "The solver" in text(page)
    assert len(marks(page)) == 4
    assert page.attachments
    for table in ("games", "results", "skills"):
        assert not world.sql(f"SELECT * FROM {table}")


async def test_it_works_in_a_direct_message_in_another_language(world):
    guesses = "слово книга место вечер время город земля песня"
    page = (await world.bob.user.slash("review", guesses=guesses, language="Russian")).response
    assert "Solved in 8 guesses" in text(page)
    await world.restart()
    await world.bob.user.click(page, label="Next ▶")
    assert "`ПЕСНЯ` 🟩🟩🟩🟩🟩" in text(page)


async def test_a_picture_gets_the_same_marks_as_its_words(world):
    pictured = await review(world, "", picture=screenshot("SPORE", *GAME.upper().split()))
    assert marks(pictured) == marks(await review(world)) != []


async def test_a_lost_game_takes_its_answer(world):
    picture = screenshot("SPORE", "CRANE", "ROUTE", "SHORE")
    typed = await review(world, "crane route shore", answer="spore")
    pictured = await review(world, "", picture=picture, answer="Spore")
    for page in (typed, pictured):
        assert "Unsolved after 3 guesses" in text(page)
        assert "`SPORE` 🟩🟩🟩🟩🟩" in text(page)
    assert "cannot be the answer" in text(await review(world, "", picture=picture, answer="tiger"))


async def test_what_cannot_be_used_is_named(world):
    assert "Give the words" in text(await review(world, ""))
    assert "4 letters" in text(await review(world, "crane rout spore"))
    assert "Not used" in text(await review(world, "crane spore tiger moist", answer="spore tiger"))
    assert "Only the colours" in text(await review(world, answer="shore spore", rule="jotto"))
    picture = screenshot("SPORE", "SPORE")
    assert "leave the rule out" in text(await review(world, "", picture=picture, rule="jotto"))


async def test_share_posts_no_word_unless_asked_and_each_once(world):
    page, other = await review(world), await review(world)
    shared = await opened(world.bob, page, "Share")
    assert not shared.ephemeral
    assert marks(shared) == marks(page)
    assert "🟩🟩🟩🟩🟩" in text(shared)
    assert not re.search("[A-Z]{5}", text(shared))
    assert not shared.attachments
    assert labels(page) == ["Share with words"]
    await world.admin.slash(world.channel, "config words block", words="ROUTE")
    shared = await opened(world.bob, page, "Share with words")
    assert re.findall("`(.*)`", text(shared)) == ["CRANE", "?????", "SHORE", "SPORE"]
    assert not labels(page)
    await world.admin.slash(world.channel, "referee ban", member=world.bob)
    assert "banned" in refusal(await world.bob.click(other, label="Share"))


@pytest.mark.parametrize(("boards", "length"), [(4, 5), (16, 5), (16, 12)])
async def test_several_boards_fit_in_discords_messages(world, boards, length):
    words = ENGLISH.secrets(length)[: boards + 4]
    page = await review(world, " ".join(words), answer=" ".join(words[4:]))
    assert f"Solved in {boards + 4} guesses" in text(page)
    while "Next ▶" in labels(page):
        await world.bob.click(page, label="Next ▶")
    assert "The solver" in text(page)
    assert words[-1] in text(await opened(world.bob, page, "Share with words"))


async def test_a_pasted_game_of_two_boards(world):
    page = await review(world, "CRANE bybbg bybby, SPORE ggggg bbbyy, TIGER - ggggg")
    assert "Solved in 3 guesses" in text(page)
    assert "`2` 🟩🟩🟩🟩🟩" in text(page)


async def test_a_members_own_live_daily_is_refused(world):
    await world.configure(rule="colours")
    board = (await world.bob.slash(world.channel, "daily")).response
    set_secret(world, "SPORE")
    await play_guesses(world, board, "CRANE", "ROUTE")
    picture = screenshot("SPORE", "CRANE", "ROUTE")
    for page in (
        await review(world, "crane route", answer="shore"),
        await review(world, "crane route shore", rule="classic"),
        await review(world, "", picture=picture, answer="shore"),
        await review(world, "", picture=picture),
    ):
        assert "your own daily" in text(page)
    assert not world.sql("SELECT * FROM outside_games")


async def test_a_stored_game_expires_and_goes_with_its_member(world):
    page = await review(world)
    await world.wait(32 * DAY)
    assert not world.sql("SELECT * FROM outside_games")
    assert "no longer kept" in refusal(await world.bob.click(page, label="Share"))
    for _ in range(MOST_KEPT + 2):
        await world.bot.services.stores.reviews.add_outside(world.bob.id, "{}", "{}", 1e12)
    assert len(world.sql("SELECT * FROM outside_games")) == MOST_KEPT
    await forget(world, world.bob)
    assert not world.sql("SELECT * FROM outside_games")
