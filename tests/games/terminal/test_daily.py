import pytest
from pydantic import TypeAdapter

from bot.games.attempts import Outcome
from bot.games.modes import Daily, Mode
from bot.games.players import Player
from bot.games.terminal import Terminal, deal_daily
from bot.games.times import DAY, HOUR
from bot.text import Refusal

ANN = Player(1, "Ann")
TODAY = 20_000
NOON = TODAY * DAY + 12 * HOUR
MIDNIGHT = (TODAY + 1) * DAY
SCREEN = deal_daily(b"seed")
DAILY = Terminal(
    starter=ANN,
    secret=SCREEN.words[0],
    screen=SCREEN,
    difficulty=3,
    active_at=NOON,
    mode=Mode.DAILY,
    daily=Daily(TODAY, MIDNIGHT),
)
WON = DAILY.guess(ANN, DAILY.secret, NOON)


def test_the_words_depend_on_the_seed():
    assert deal_daily(b"seed") == SCREEN
    assert set(deal_daily(b"other").words) != set(SCREEN.words)


def test_blocking_a_word_changes_the_day_only_if_it_is_on_the_screen():
    others = {word for day in range(20) for word in deal_daily(bytes([day])).words}
    assert deal_daily(b"seed", others - set(SCREEN.words)) == SCREEN
    assert SCREEN.words[0] not in deal_daily(b"seed", {SCREEN.words[0]}).words


@pytest.mark.parametrize("game", [WON, DAILY.quit(ANN, NOON)])
def test_a_finished_daily_keeps_its_place_until_the_day_ends(game):
    with pytest.raises(Refusal, match="next comes in 12 h"):
        game.make_way(ANN, NOON)
    assert game.tick(MIDNIGHT - 1) == game
    assert game.deadline == game.paused(HOUR).deadline == MIDNIGHT
    assert game.tick(MIDNIGHT).deadline is None


def test_a_daily_that_was_begun_can_be_finished_on_the_next_day():
    assert DAILY.tick(MIDNIGHT + DAY - 1).live
    over = DAILY.tick(MIDNIGHT + DAY)
    assert (over.deadline, over.outcome, over.daily.timed_out) == (None, Outcome.STOPPED, True)


def test_only_a_daily_is_ranked(game):
    assert WON.ranked
    assert not game.guess(ANN, game.secret, 0).ranked


def test_a_daily_survives_json():
    stored = TypeAdapter(Terminal)
    assert stored.validate_json(stored.dump_json(WON)) == WON
