from datetime import date

import pytest
from pydantic import TypeAdapter

from bot.games.attempts import Outcome
from bot.games.base import DAY, HOUR, Player
from bot.games.terminal import Daily, deal_daily
from bot.games.terminal.daily import day_of
from bot.refusal import Refusal

ANN = Player(1, "Ann")
TODAY = 20_000
NOON = TODAY * DAY + 12 * HOUR
MIDNIGHT = (TODAY + 1) * DAY
SCREEN = deal_daily(b"key", 1, TODAY)
DAILY = Daily(starter=ANN, secret=SCREEN.words[0], screen=SCREEN, day=TODAY, active_at=NOON)
WON = DAILY.guess(ANN, DAILY.secret, NOON)


def test_days_are_utc_days():
    assert [day_of(MIDNIGHT - 0.5), day_of(MIDNIGHT)] == [TODAY, TODAY + 1]
    assert DAILY.date == date(2024, 10, 4)


def test_the_words_depend_on_the_key_the_server_and_the_day():
    assert deal_daily(b"key", 1, TODAY) == SCREEN
    for other in ((b"other", 1, TODAY), (b"key", 2, TODAY), (b"key", 1, TODAY + 1)):
        assert set(deal_daily(*other).words) != set(SCREEN.words)


def test_blocking_a_word_changes_the_day_only_if_it_is_on_the_screen():
    others = {word for day in range(20) for word in deal_daily(b"other", 1, day).words}
    assert deal_daily(b"key", 1, TODAY, others - set(SCREEN.words)) == SCREEN
    assert SCREEN.words[0] not in deal_daily(b"key", 1, TODAY, {SCREEN.words[0]}).words


@pytest.mark.parametrize("game", [DAILY, WON, DAILY.quit(ANN, NOON)])
def test_a_daily_keeps_its_place_until_the_day_ends(game):
    with pytest.raises(Refusal, match="next one comes in 12 h"):
        game.make_way(ANN, NOON)
    assert game.tick(MIDNIGHT - 1) == game
    assert game.deadline == game.paused(HOUR).deadline == MIDNIGHT
    over = game.tick(MIDNIGHT)
    assert (over.deadline, over.outcome) == (None, game.outcome or Outcome.STOPPED)


def test_only_a_daily_win_is_ranked(game):
    assert [(r.won, r.ranked) for r in WON.results()] == [(True, True)]
    assert [r.ranked for r in game.guess(ANN, game.secret, 0).results()] == [False]


def test_a_daily_survives_json():
    stored = TypeAdapter(Daily)
    assert stored.validate_json(stored.dump_json(WON)) == WON
