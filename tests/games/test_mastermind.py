from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Puzzle
from bot.games.attempts import ABANDONED_AFTER, REPLACEABLE_AFTER, Outcome
from bot.games.mastermind import Mastermind, random_code
from bot.games.players import Player
from bot.text import Refusal

ALICE, BOB, CAROL = Player(1, "alice"), Player(2, "bob"), Player(3, "carol")
counts = st.integers(1, 15)
GAME = Mastermind.begin(Puzzle.of_colours(1, 4), (3,), ALICE, 0)


@given(counts, counts, st.booleans(), st.integers())
def test_the_bots_code_is_legal_and_wins_when_typed(length, colours, repeats, seed):
    puzzle = Puzzle.of_colours(length, colours, repeats or length > colours)
    secret = random_code(puzzle, Random(seed))
    game = Mastermind.begin(puzzle, secret, ALICE, 0).guess(BOB, puzzle.alphabet.show(secret), 1)
    assert game.winner == BOB
    assert str(game.answer(secret)) == f"{length} black, 0 white"
    assert game.attempts_left == length + colours - 1


def test_a_winner_who_changed_their_name_is_counted_once():
    game = GAME.guess(BOB, "1", 0).guess(replace(BOB, name="b"), "4", 10)
    assert [(result.guesses, result.won) for result in game.results()] == [(2, True)]


def test_an_abandoned_game_ends_by_itself():
    assert GAME.tick(ABANDONED_AFTER - 1).live
    assert GAME.tick(ABANDONED_AFTER).outcome is Outcome.STOPPED


def test_downtime_counts_toward_neither_abandoning_nor_replacing_a_game():
    game = GAME.paused(500)
    assert game.tick(ABANDONED_AFTER + 499).live
    with pytest.raises(Refusal, match="another 1 s"):
        game.make_way(BOB, REPLACEABLE_AFTER + 499)


def test_the_wait_counts_from_a_members_last_attempt():
    game = GAME.guess(BOB, "1", 0).guess(BOB, "2", 10)
    with pytest.raises(Refusal, match="try again in 1 s"):
        game.guess(BOB, "3", 19)
    assert len(game.guess(BOB, "3", 20).attempts) == 3


def test_a_host_is_credited_only_if_somebody_guessed():
    hosted = replace(GAME, hosted=True)
    assert hosted.quit(ALICE, 1).results() == ()
    credited = hosted.guess(BOB, "1", 0).quit(ALICE, 1).results()
    assert [result.player for result in credited if result.hosted] == [ALICE]


def losers(game):
    return {result.player for result in game.results() if result.lost}


def test_only_running_out_or_quitting_oneself_is_a_loss():
    game = GAME.guess(ALICE, "1", 0).guess(BOB, "2", 0)
    assert losers(game.guess(CAROL, "4", 0)) == losers(game.stop(0)) == set()
    assert losers(game.quit(ALICE, 0)) == {ALICE}
    assert losers(replace(game, attempts_left=1).guess(CAROL, "3", 0)) == {ALICE, BOB, CAROL}
