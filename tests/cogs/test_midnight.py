"""A daily that is begun on one day and finished on the next."""

import pytest

from tests.support.dailies import RARE_WORDS, go_to
from tests.support.terminals import stored
from tests.support.world import labels, refusal, said, text

TODAYS = {"word": "Today's word", "terminal": "Today's terminal"}
each_daily = pytest.mark.parametrize("game", TODAYS)


async def open_across_midnight(world, game):
    """Begin the daily at 23:45, and give what `/daily` shows at 00:10."""
    await go_to(world, "2026-03-04 23:45")
    await world.alice.slash(world.channel, "daily", game=game)
    await go_to(world, "2026-03-05 00:10")
    return (await world.alice.slash(world.channel, "daily", game=game)).response


@each_daily
async def test_the_open_daily_is_shown_and_takes_the_guess_and_then_todays_is_offered(world, game):
    board = await open_across_midnight(world, game)
    assert "4 Mar" in text(board)
    assert TODAYS[game] in labels(board)
    secret = stored(world).secret
    won = (await world.alice.slash(world.channel, "guess", word=secret, which="daily")).response
    assert world.sql("SELECT live FROM games") == [(0,)]
    assert "🏆" in text(won)
    assert "A new day has begun" in text(won)
    assert "The next one comes" not in text(won)
    assert "5 Mar" in refusal(await world.alice.click(won, label=TODAYS[game]))
    assert "Review" in labels(won)


@each_daily
async def test_with_both_days_open_yesterdays_answer_is_not_spent_on_today(world, game):
    w = world
    await w.alice.click(await open_across_midnight(w, game), label=TODAYS[game])
    result = await w.alice.slash(w.channel, "guess", word=stored(w, 0).secret, which="daily")
    if stored(w, 1).as_guess(stored(w, 0).secret):
        days = sorted(labels(result.response))
        assert days == [f"Daily {game} · {day} Mar" for day in (4, 5)]
        await w.alice.click(result.response, label=days[0])
    assert stored(w, 0).winner
    assert stored(w, 1).tried == ()


async def test_a_guess_for_a_daily_that_has_closed_is_not_spent_on_todays(world):
    w = world
    await w.alice.click(await open_across_midnight(w, "word"), label=TODAYS["word"])
    await go_to(w, "2026-03-05 01:01")
    result = await w.alice.slash(w.channel, "guess", word=RARE_WORDS[0], which="daily")
    assert f"The word was {stored(w, 0).secret}" in text(result.response)
    assert "was not used" in refusal(result)
    assert stored(w, 1).tried == ()
    await w.alice.click(result.followups[-1], label="Daily word · 5 Mar")
    assert stored(w, 1).tried == (RARE_WORDS[0],)


@each_daily
async def test_two_presses_that_arrive_together_both_show_the_board(world, game):
    w, topic = world, {"word": "deduction", "terminal": "terminal"}[game]
    pages = [(await w.alice.slash(w.channel, "help", topic=topic)).response for _ in range(2)]
    for result in await w.together(*(w.alice.click(p, label=TODAYS[game]) for p in pages)):
        assert "Daily for" in said(result)
    assert w.sql("SELECT count(*) FROM games") == [(1,)]
