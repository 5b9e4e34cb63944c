from random import Random

import pytest

from bot.games.players import Player
from bot.games.terminal import Terminal, deal


@pytest.fixture
def game():
    """A fresh terminal that member 1 started at time 0."""
    screen, password = deal(3, Random(1))
    return Terminal(
        starter=Player(1, "Ann"), secret=password, screen=screen, difficulty=3, active_at=0
    )
