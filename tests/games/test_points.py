import pytest

from bot.engine import RULES
from bot.games.points import TERMINAL_SCALE, Scale, for_place

SCALES = [TERMINAL_SCALE, *(Scale(rule.par, rule.rows) for rule in RULES.values())]


@pytest.mark.parametrize("scale", SCALES)
def test_a_daily_earns_more_for_fewer_guesses_and_nothing_extra_for_a_fluke(scale):
    points = [scale.points(guesses) for guesses in range(1, scale.rows + 1)]
    assert points == sorted(points, reverse=True)
    assert (points[:3], points[scale.par - 1], points[-1]) == ([8, 8, 8], 6, 2)


@pytest.mark.parametrize("players", range(2, 51))
def test_every_racer_earns_and_the_winner_earns_most(players):
    points = [for_place(place, players) for place in range(1, players + 1)]
    assert points == sorted(points, reverse=True)
    assert points[0] > points[1] >= points[-1] == 1
