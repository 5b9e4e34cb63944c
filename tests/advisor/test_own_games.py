"""Telling a member's own game from another puzzle, without looking at the secret."""

import random
from types import SimpleNamespace

import pytest

from bot.advisor import CodeRun, ReadingReport
from bot.advisor.own_games import is_about
from bot.advisor.starting import blank_word_run, start
from bot.engine import Puzzle
from bot.words import ENGLISH


def game(secret="HORSE", tried=("CRANE", "MOIST"), rule="colours"):
    return SimpleNamespace(secret=secret, tried=tried, puzzle=Puzzle.of_words(5, rule))


@pytest.mark.parametrize(
    ("kind", "text", "own"),
    [
        ("wordle", "CRANE bybbg", True),
        ("wordle", "MOIST bgbgb, CRANE bybbg", True),
        ("wordle", "CRANE bybbg, MOIST bgbgb, WORSE bgggg", True),
        ("wordle", "CRANE bybbg, QQQQQ bbbbb, FUZZY bbbbb", True),
        ("wordle", "CRANE bybbg, HORSE ggggg", True),
        ("wordle", "CRANE bbbbb bybbg", True),
        ("word", "CRANE 2::1", True),
        ("jotto", "CRANE 2", True),
        ("wordle", "", False),
        ("wordle", "CRANE bbbbg", False),
        ("wordle", "CRANE bybbg, MOIST bbbbb", False),
        ("wordle", "CRANE bybbg, ROUTE ybbbg", False),
        ("wordle", "SLATE ybbbg", False),
    ],
)
def test_words(kind, text, own):
    assert is_about(start(blank_word_run(kind, "en"), text).run, game()) is own


def test_codes_are_the_same_as_pegs_and_as_digits():
    mine = SimpleNamespace(
        secret=(0, 2, 4, 5), tried=((0, 1, 2, 3),), puzzle=Puzzle.of_colours(4, 6)
    )
    for blank in CodeRun.start(4, 6), CodeRun.start(4, 9), CodeRun.of_digits(4):
        assert is_about(blank.edited("1234 = 1 1", ReadingReport()), mine)
        assert not is_about(blank.edited("1234 = 1 2", ReadingReport()), mine)


def test_the_answer_is_the_same_for_every_secret_that_the_board_allows():
    rng, puzzle, words = random.Random(0), Puzzle.of_words(5, "colours"), ENGLISH.secrets(5)
    fitting = [word for word in words if puzzle.score("CRANE", word) == "BYBBG"]
    for _ in range(30):
        supposed, guesses = rng.choice(fitting), ["CRANE", *rng.sample(fitting, rng.randint(0, 2))]
        run = blank_word_run("wordle", "en", 5)
        run = run.with_clues((guess, puzzle.score(guess, supposed)) for guess in guesses)
        assert len({is_about(run, game(secret, ("CRANE",))) for secret in fitting}) == 1
