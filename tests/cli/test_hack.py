from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.engine.terminal import likeness
from bot.games.terminal import generate

BOARD = generate(3, Random(7))
DUDS = [word for word in BOARD.words if word != BOARD.password]
LENGTH = len(BOARD.password)


def hack(*lines, options=()):
    typed = "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(app, ["hack", "--seed", "7", *options], input=typed)
    assert result.exit_code == 0
    return result.output


def test_a_win():
    words = "\n".join(BOARD.words)
    assert hack(3, DUDS[0], BOARD.password.lower()) == (
        f"Difficulty (1-5)? {words}\n"
        f"Guess (4 left)? {likeness(DUDS[0], BOARD.password)}/{LENGTH} correct\n"
        f"Guess (3 left)? {LENGTH}/{LENGTH} correct\n"
        "You win!\n"
    )


def test_a_loss_ends_with_the_password():
    assert hack(3, *DUDS[:4]).endswith(f"The password was {BOARD.password}.\n")


def test_bad_input_is_asked_again_and_costs_nothing():
    output = hack(
        "", "6", "hardest", "\ufeff Average\r", "nonsense", "", DUDS[0], DUDS[0], BOARD.password
    )
    assert output.count("Difficulty (1-5)? ") == 4
    assert [output.count(f"Guess ({left} left)? ") for left in (4, 3, 2)] == [3, 2, 0]
    assert output.endswith("You win!\n")


@pytest.mark.parametrize("lines", [(), (3,), (3, DUDS[0])])
def test_the_end_of_input_exits_cleanly(lines):
    assert hack(*lines).endswith("? \n")


def test_a_ruthless_board_says_so():
    assert "Ruthless: no sure win" in hack(1, options=["--ruthless"])
