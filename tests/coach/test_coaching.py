"""Remarks and hints, as pure functions."""

from dataclasses import replace

import pytest

from bot.coach import hints
from bot.coach.judging import review
from bot.coach.transcript import Transcript
from bot.engine import Puzzle
from bot.games.mastermind import Mastermind
from bot.games.modes import Mode
from bot.games.players import Player
from bot.text import Refusal
from bot.words import Vocabulary

BOB = Player(1, "bob")


def game(*guesses):
    state = replace(Mastermind.begin(Puzzle.of_colours(4, 6), (0, 1, 2, 3), BOB, 0), mode=Mode.SOLO)
    for guess in guesses:
        state = state.guess(BOB, guess, 0)
    return state


@pytest.mark.parametrize(
    ("guesses", "remark"),
    [
        (["1111"], "A weak opening: too many answers give it the same score."),
        (["1234"], "and it won."),
        (["5566", "5656"], "`5` and `6` were already ruled out by #1."),
        (["5566", "1555", "2222"], "`1` was already fixed in place 1 by #1 and #2."),
        (["1111", "2222"], "`1` was left out, though shown to be in by #1."),
        (["2143", "2134"], "`2` was already ruled out of place 1 by #1."),
        (["1111", "1112"], "It could not win: #1 would then have scored 3 black, 0 white, "),
        (["1555", "5255", "5535", "5554", "1234"], "nothing else still fitted."),
    ],
)
def test_each_kind_of_remark(guesses, remark):
    state = game(*guesses)
    found = review(Transcript.of(state)).steps[-1].remark
    assert remark in str(found.sentence(state.puzzle, state.tried, state.secret, state.show_score))


def test_a_hint_that_a_guess_has_overtaken_is_not_counted():
    hint = hints.next_hint(game(), Vocabulary())
    assert hints.with_hint(game(), hint, 0).hints == (hint,)
    assert not hints.with_hint(game("1122"), hint, 0).hints


@pytest.mark.parametrize("mode", [Mode.CHANNEL, Mode.DAILY, Mode.RACE])
def test_shared_games_dailies_and_races_refuse_help(mode):
    state = replace(game(), mode=mode, notes=mode is not Mode.CHANNEL)
    assert not hints.has_notes(state)
    with pytest.raises(Refusal, match="solo games"):
        hints.require_hint(state)
