from collections import Counter
from random import Random

import pytest

from bot.games.terminal import DIFFICULTIES, generate
from bot.text import Refusal
from bot.words import ENGLISH, Tier
from tests.support.plain_terminal import faults


@pytest.mark.parametrize("ruthless", [False, True])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_brute_force_finds_no_fault_with_a_board(difficulty, ruthless):
    for seed in range(5):
        board = generate(difficulty, Random(seed), ruthless)
        assert faults(board.words, difficulty, ruthless) == []
        assert board.password in board.words
        assert set(board.words) <= set(ENGLISH.words(len(board.password), Tier.KNOWN))


def test_the_brute_force_check_can_fail():
    rhymes = ("BAKE", "CAKE", "FAKE", "LAKE", "MAKE")
    assert faults(rhymes, 1, ruthless=False) == ["band", "certainty"]
    assert faults(rhymes, 2, ruthless=True) == ["size", "length"]


def test_boards_vary_and_the_password_may_be_anywhere():
    rng = Random(0)
    boards = [generate(1, rng) for _ in range(600)]
    assert max(Counter(word for board in boards for word in board.words).values()) < 600 / 20
    places = Counter(b.words.index(b.password) for b in boards if len(b.words) == 5)
    assert len(places) == 5
    assert max(places.values()) < 1.6 * min(places.values())


def test_a_seed_fixes_the_board():
    assert generate(4, Random(7)) == generate(4, Random(7)) != generate(4, Random(8))


def test_hundreds_of_blocked_words_still_leave_a_board():
    blocked = {
        *ENGLISH.words(15, Tier.KNOWN),
        *ENGLISH.words(14, Tier.KNOWN)[::2],
        *ENGLISH.words(13, Tier.KNOWN)[::4],
    }
    board = generate(5, Random(1), blocked={word.lower() for word in blocked})
    assert blocked.isdisjoint(board.words)
    assert faults(board.words, 5, ruthless=False) == []


def test_blocking_every_word_is_refused_by_name():
    with pytest.raises(Refusal, match="too many of them are blocked"):
        generate(
            1, Random(1), blocked={*ENGLISH.words(4, Tier.KNOWN), *ENGLISH.words(5, Tier.KNOWN)}
        )


@pytest.mark.parametrize("difficulty", [0, 6])
def test_an_unknown_difficulty_is_refused(difficulty):
    with pytest.raises(ValueError, match="from 1 to 5"):
        generate(difficulty, Random(1))
