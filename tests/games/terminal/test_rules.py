from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.engine.terminal import likeness
from bot.games.attempts import Outcome
from bot.games.modes import Mode
from bot.games.players import Player, players_in, without
from bot.games.terminal import Terminal, deal
from bot.games.terminal.brackets import openers
from bot.games.times import HOUR
from bot.text import Refusal
from tests.support.terminals import decoy, duds, trick_rows

ANN, BOB = Player(1, "Ann"), Player(2, "Bob")


class Rigged(Random):
    """Its tricks restore the attempts whenever they may, or never."""

    def __new__(cls, restores):
        return super().__new__(cls)

    def __init__(self, restores):
        super().__init__(0)
        self.random = lambda: 0 if restores else 0.99


def test_four_misses_lock_the_terminal(game):
    for left in (3, 2, 1, 0):
        assert game.live
        game = game.guess(ANN, duds(game)[0], 0)
        assert game.attempts_left == left
    assert game.outcome is Outcome.LOST
    with pytest.raises(Refusal, match="is over"):
        game.guess(ANN, game.secret, 0)


def test_the_password_wins_however_it_is_typed(game):
    assert game.guess(BOB, f" **{game.secret.lower()}**! ", 0).winner == BOB


def test_a_miss_is_answered_with_its_likeness(game):
    word = duds(game)[0]
    assert game.answer(word) == f"{likeness(word, game.secret)}/{len(word)}"


def test_unplayable_words_are_refused_by_cause(game):
    game = game.guess(ANN, duds(game)[0], 0).pick(ANN, trick_rows(game)[0], Rigged(False), 0)
    causes = {
        "PASSWORDS": "not on the screen",
        "": "not on the screen",
        game.tried[0]: f"already tried: {game.answer(game.tried[0])}",
        game.removed[0]: "removed as a dud",
    }
    for word, cause in causes.items():
        with pytest.raises(Refusal, match=cause):
            game.guess(ANN, word, 0)


def test_only_the_starter_need_not_wait_between_attempts(game):
    game = game.guess(BOB, duds(game)[0], 0)
    with pytest.raises(Refusal, match="try again in 1 s"):
        game.guess(BOB, duds(game)[0], 59)
    assert game.guess(BOB, duds(game)[0], 60).attempts_left == 2


def test_a_shared_terminal_makes_way_after_an_hour_and_a_solo_one_at_once(game):
    with pytest.raises(Refusal, match="already in play"):
        game.make_way(BOB, HOUR - 1)
    assert not game.make_way(BOB, HOUR).live
    assert not replace(game, mode=Mode.SOLO).make_way(ANN, 0).live


def test_a_trick_turns_a_dud_and_its_opener_into_dots(game):
    row = trick_rows(game)[0]
    after = game.pick(BOB, row, Rigged(False), 5)
    [dud] = after.removed
    assert "".join(after.rows).count(".") == len(dud) + 1
    assert dud not in "".join(after.rows)
    assert after.rows[row][openers(game.rows[row])[0]] == "."
    assert (after.attempts_left, after.active_at) == (4, 5)


def test_attempts_are_restored_only_once(game):
    game = game.guess(ANN, duds(game)[0], 0)
    game = game.pick(ANN, trick_rows(game)[0], Rigged(True), 0)
    assert (game.attempts_left, game.removed) == (4, ())
    game = game.guess(ANN, duds(game)[0], 0)
    game = game.pick(ANN, trick_rows(game)[0], Rigged(True), 0)
    assert (game.attempts_left, len(game.removed)) == (3, 1)
    assert game.history == [game.attempts[0], game.tricks[0], game.attempts[1], game.tricks[1]]


def test_one_first_trick_in_four_restores_the_attempts(game):
    rng, row = Random(0), trick_rows(game)[0]
    restored = sum(not game.pick(ANN, row, rng, 0).removed for _ in range(2000))
    assert 440 < restored < 560


def test_a_decoy_bars_only_the_member_who_picked_it(game):
    after = game.pick(BOB, decoy(game), Random(0), 0)
    assert after == replace(game, barred=(BOB,))
    with pytest.raises(Refusal, match="no more picks"):
        after.pick(Player(BOB.id, "Renamed"), trick_rows(game)[0], Random(0), 0)
    assert after.pick(ANN, trick_rows(game)[0], Random(0), 0).tricks
    assert after.guess(BOB, game.secret, 0).winner == BOB


def test_a_used_trick_or_a_row_off_the_menu_costs_nothing(game):
    row = next(row for row in trick_rows(game) if len(openers(game.rows[row])) == 1)
    with pytest.raises(Refusal, match="has been used"):
        game.pick(ANN, row, Random(0), 0).pick(BOB, row, Random(0), 0)
    with pytest.raises(Refusal, match="not on the menu"):
        game.pick(ANN, 99, Random(0), 0)


@pytest.mark.parametrize("seed", range(150))
def test_random_play_keeps_the_bracket_rules(seed):
    rng = Random(seed)
    screen, password = deal(rng.choice([1, 1, 2, 3]), rng)
    game = Terminal(starter=ANN, secret=password, screen=screen, difficulty=1, active_at=0)
    tricks = sum(len(openers(row)) for row in game.rows)
    while game.live and duds(game):
        if trick_rows(game) and rng.random() < 0.6:
            game = game.pick(ANN, rng.choice(trick_rows(game)), rng, 0)
        else:
            game = game.guess(ANN, rng.choice(duds(game)), 0)
        assert password in game.playable
        assert password in "".join(game.rows)
        assert set(game.removed).isdisjoint(game.tried)
        assert len(game.tricks) - len(set(game.removed)) <= 1
        assert sum(len(openers(row)) for row in game.rows) == tricks - len(game.tricks)
    if game.live and trick_rows(game):
        with pytest.raises(Refusal, match="no dud to remove"):
            game.pick(ANN, trick_rows(game)[0], rng, 0)


def test_a_game_survives_json_and_can_forget_a_member(game):
    game = game.guess(BOB, duds(game)[0], 1).pick(BOB, trick_rows(game)[0], Random(0), 2)
    game = game.pick(BOB, decoy(game), Random(0), 3).quit(ANN, 4)
    stored = TypeAdapter(Terminal)
    assert stored.validate_json(stored.dump_json(game)) == game
    assert BOB.id not in players_in(without(game, BOB.id))
    assert b"Bob" not in stored.dump_json(without(game, BOB.id))
