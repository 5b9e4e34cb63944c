from dataclasses import replace
from random import Random

import pytest

from bot.games.terminal import DIFFICULTIES
from bot.games.terminal.display import display
from tests.support.terminals import longest_game


def miss(game, times):
    for word in [word for word in game.words if word != game.secret][:times]:
        game = game.guess(game.starter, word, 0)
    return game


def test_a_fresh_screen_is_the_same_whatever_the_password(game):
    assert len({display(replace(game, secret=word)) for word in game.words}) == 1


def test_a_miss_is_logged_and_takes_a_block(game):
    game = miss(game, 1)
    [word] = game.tried
    assert display(game).text.endswith(
        f">{word}\n>{game.answer(word)} correct.\n>Entry denied\n\n"
        "ENTER PASSWORD NOW\n3 ATTEMPTS LEFT: ■ ■ ■ □"
    )
    assert (
        f"Attempts left: 3. Words: {', '.join(game.words)}. {word}: {game.answer(word)} correct."
    ) in display(game).alt_text


def test_it_warns_before_the_last_attempt(game):
    assert not display(miss(game, 2)).urgent
    assert display(miss(game, 3)).text.endswith("LOCKOUT IMMINENT!\n1 ATTEMPT LEFT: ■ □ □ □")


def test_endings_show_the_password(game):
    assert display(miss(game, 3)).password is None
    assert f">Password: {game.secret}\n\nTERMINAL LOCKED" in display(miss(game, 4)).text
    assert f">Password: {game.secret}\n\nSESSION ENDED" in display(game.stop(0)).text
    won = display(game.guess(game.starter, game.secret, 0))
    assert f">{game.secret}\n>Exact match!\n>Entry granted\n\nACCESS GRANTED" in won.text


def test_a_ruthless_screen_says_so(game):
    assert "RUTHLESS" in display(replace(game, ruthless=True)).text
    assert "RUTHLESS" not in display(game).text


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_text_fits_a_phone_and_a_code_block(difficulty):
    for state in longest_game(difficulty, Random(difficulty)):
        screen = display(state)
        assert max(map(len, screen.text.splitlines())) <= 28
        assert "`" not in screen.text
        assert len(screen.alt_text) <= 1024
