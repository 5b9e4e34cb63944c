from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.games.attempts import ABANDONED_AFTER, Outcome
from bot.games.base import Player
from bot.games.codes import show_code
from bot.games.mastermind import Mastermind, Size

ALICE, BOB = Player(1, "alice"), Player(2, "bob")
counts = st.integers(1, 15)


def begin(size, secret):
    return Mastermind.begin(size, secret, ALICE, 0, hosted=False, picture=False)


@given(counts, counts, st.booleans(), st.integers())
def test_the_bots_code_is_legal_and_wins_when_typed(length, colours, repeats, seed):
    size = Size(length, colours, repeats or length > colours)
    secret = size.random_code(Random(seed))
    game = begin(size, secret).guess(BOB, show_code(secret, size.puzzle), 1)
    assert game.winner == BOB
    assert game.pegs(secret) == (length, 0)
    assert game.attempts_left == length + colours - 1


def test_a_winner_who_changed_their_name_is_counted_once():
    game = begin(Size(1, 3, True), (2,)).guess(BOB, "1", 0).guess(replace(BOB, name="b"), "3", 10)
    assert [(result.guesses, result.won) for result in game.results()] == [(2, True)]


def test_an_abandoned_game_ends_by_itself():
    game = begin(Size(4, 6, True), (0, 0, 0, 0))
    assert game.tick(ABANDONED_AFTER - 1).live
    assert game.tick(ABANDONED_AFTER).outcome is Outcome.STOPPED
