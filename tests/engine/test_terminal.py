import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import Conflict, Correction, solve_terminal
from bot.engine.terminal import likeness, likenesses
from bot.engine.terminal_search import TerminalSearch
from tests.support.plain_terminal import PlainTerminal

REAL_BOARDS = Path(__file__).parents[3] / "shared" / "data" / "terminals.json"
RHYMES = ["BAKE", "CAKE", "FAKE", "LAKE", "MAKE"]

boards = st.sampled_from(["AB", "ABC", "ABCDEF", "ABCDEFGHIJKL"]).flatmap(
    lambda letters: st.lists(
        st.text(letters, min_size=4, max_size=4), min_size=2, max_size=11, unique=True
    )
)


def assert_perfect(words, clues=(), attempts=4, removed=()):
    advice = solve_terminal(words, clues, attempts, removed)
    plain = PlainTerminal([word for word in words if word not in removed])
    fit = tuple(w for w in plain.words if all(likeness(tried, w) == n for tried, n in clues))
    missed, used = plain.perfect(fit, attempts)
    assert advice.candidates == fit
    assert advice.win_chance == pytest.approx(1 - missed / len(fit))
    assert plain.playing(advice.guess, fit, attempts) == (missed, used)
    assert advice.can_win == (advice.guess in fit)
    assert advice.guess not in {*removed, *dict(clues)}


@settings(max_examples=200, deadline=None, derandomize=True)
@given(boards, st.integers(1, 5), st.integers(0, 2), st.integers(0, 2), st.randoms())
def test_agrees_with_brute_force(words, attempts, tried, removed, rng):
    password, *duds = rng.sample(words, len(words))
    clues = [(word, likeness(word, password)) for word in duds[:tried]]
    assert_perfect(words, clues, attempts, duds[tried : tried + removed])


@pytest.mark.skipif(not REAL_BOARDS.exists(), reason="needs the real boards")
def test_agrees_with_brute_force_on_real_boards():
    for board in json.loads(REAL_BOARDS.read_text()):
        assert_perfect(board["words"])
        if board["history"]:
            assert_perfect(board["words"], board["history"], 4 - len(board["history"]))


@settings(max_examples=60, deadline=None, derandomize=True)
@given(boards, st.integers(1, 4))
def test_measures_of_a_board_agree_with_brute_force(words, attempts):
    search, plain = TerminalSearch(likenesses(words)), PlainTerminal(words)
    assert search.casual_win_rate(attempts) == pytest.approx(plain.casual(plain.words, attempts))
    assert search.is_certain(attempts) == (plain.perfect(plain.words, attempts)[0] == 0)


def test_plays_a_word_that_cannot_win_when_that_is_best():
    advice = solve_terminal(["AXXX", "ABYY", "AZZZ", "QBYX"], [("AQQQ", 1)], attempts=2)
    assert (advice.guess, advice.can_win, advice.win_chance) == ("QBYX", False, 1)


def test_lower_case_and_repeats_change_nothing():
    typed = solve_terminal([*map(str.lower, RHYMES), "Bake"], [("cake", 3)], 3, ["lake"])
    assert typed == solve_terminal(RHYMES, [("CAKE", 3)], 3, ["LAKE"])


def test_no_attempts_left_is_no_chance():
    assert solve_terminal(RHYMES, attempts=0).win_chance == 0


def test_a_conflict_offers_the_smallest_correction_first():
    with pytest.raises(Conflict) as caught:
        solve_terminal(["MIND", "MEND", "BOLT", "BEND"], [("MEND", 2), ("BOLT", 0)])
    assert caught.value.proven
    assert caught.value.corrections == (Correction(0, 3),)


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (([],), "at least one word"),
        ((["MIND", "MINDS"],), "same length"),
        ((RHYMES, [("CAKES", 1)]), "same length"),
        ((RHYMES, [], -1), "negative"),
    ],
)
def test_a_malformed_puzzle_is_refused(puzzle, cause):
    with pytest.raises(ValueError, match=cause):
        solve_terminal(*puzzle)


def test_solving_a_terminal_does_not_load_numba():
    program = "import sys, bot.engine as e; e.solve_terminal(['AB']); print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
