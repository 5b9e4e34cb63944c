from collections import Counter
from itertools import product
from math import log2
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.engine import (
    Code,
    Count,
    Puzzle,
    Review,
    Turn,
    play,
    review_game,
    review_terminal,
    score,
    solve_word,
)
from bot.words import ENGLISH, Tier, Vocabulary

entries, words = ENGLISH.entries, ENGLISH.words


def review_word(secret, turns, vocabulary=None):
    return review_game(Puzzle.of_words(len(secret)), secret, turns, vocabulary)


ROUND = [
    Turn("BEANS", 0),
    Turn("EATEN", 0),
    Turn("TELLS", 0),
    Turn("BIRTH", 3),
    Turn("TESTY", 3),
    Turn("TEETH", 3),
]


def assert_agrees_with_a_plain_filter(review, candidates, secret, turns):
    def narrowed(pool, guess):
        return [each for each in pool if score(guess, each) == score(guess, secret)]

    pools = [candidates]
    for number, (turn, step) in enumerate(zip(turns, review.steps, strict=True)):
        before = pools[number if turn.public is None else turn.public]
        pools.append(narrowed(pools[-1], turn.guess))
        shares = [n / len(before) for n in Counter(score(turn.guess, w) for w in before).values()]
        assert step.before == Count(len(before))
        assert step.after == Count(len(narrowed(before, turn.guess)))
        assert step.left == Count(len(pools[-1]))
        assert step.bits == pytest.approx(-sum(share * log2(share) for share in shares))
    assert review.steps[review.best].bits == max(step.bits for step in review.steps)


def test_a_round_is_judged_on_the_scores_that_were_public():
    review = review_word("teeth", ROUND)
    assert_agrees_with_a_plain_filter(review, [each.word for each in entries(5)], "TEETH", ROUND)
    public = [(step.guess, step.score) for step in review.steps[:3]]
    expected = [solve_word(5).guess] * 3 + [solve_word(5, public).guess] * 3
    assert [step.suggestion for step in review.steps] == expected


def test_the_best_guess_is_not_the_lucky_one():
    review = review_word("FUZZY", [Turn("TARES", 0), Turn("FUZZY", 0)])
    assert review.steps[1].after.number < review.steps[0].after.number
    assert review.best == 0


def test_a_secret_outside_the_dictionary_is_counted_but_not_suggested():
    review = review_word("XQZZY", [Turn("XQZZA"), Turn("XQZZY")])
    assert review.steps[0].before == Count(len(entries(5)) + 1)
    assert (review.steps[1].before, review.steps[1].suggestion) == (Count(1), None)


def test_a_blocked_word_is_neither_counted_nor_suggested():
    usual = review_word("TEETH", ROUND).steps
    blocked = frozenset(step.suggestion for step in usual)
    steps = review_word("TEETH", ROUND, Vocabulary(blocked=blocked)).steps
    assert not blocked & {step.suggestion for step in steps}
    assert steps[0].before.number == usual[0].before.number - len(blocked - {"TEETH"})


def test_a_round_of_300_guesses():
    guesses = Random(1).sample(words(6, Tier.KNOWN), 300)
    turns = [Turn(guess, number - number % 3) for number, guess in enumerate(guesses)]
    left = [step.left.number for step in review_word("SECRET", turns).steps]
    assert left == sorted(left, reverse=True)
    assert (len(left), left[-1]) == (300, 1)


def test_a_small_code_is_counted_exactly():
    secret = (3, 1, 1, 0)
    turns = [
        Turn(guess) for guess in [(0, 0, 1, 1), (0, 0, 1, 1), (2, 3, 4, 5), (1, 3, 1, 0), secret]
    ]
    review = review_game(Puzzle.of_colours(4, 6), secret, turns)
    assert_agrees_with_a_plain_filter(review, list(product(range(6), repeat=4)), secret, turns)


def test_the_solver_approves_of_its_own_largest_game():
    secret = tuple(Random(4).choices(range(15), k=15))
    puzzle = Puzzle.of_colours(15, 15)
    review = review_game(puzzle, secret, [Turn(guess) for guess, _ in play(puzzle, secret)])
    assert all(step.suggestion == step.guess for step in review.steps)
    assert review.steps[0].before == Count(15**15)
    assert not review.steps[3].left.exact
    assert review.steps[-1].left == Count(1)
    assert all(step.after.number <= step.before.number for step in review.steps)
    adapter = TypeAdapter(Review[Code])
    assert adapter.validate_json(adapter.dump_json(review)) == review


def test_a_terminal_goes_by_likeness_and_leaves_out_removed_duds():
    screen = ["MIND", "MEND", "DNIM", "BOLT", "BOLD"]
    turns = [Turn("bolt"), Turn("MEND", attempts=3, removed=("dnim",)), Turn("MIND", attempts=2)]
    review = review_terminal(screen, "mind", turns)
    counts = [(step.before.number, step.after.number) for step in review.steps]
    assert counts == [(5, 3), (2, 1), (1, 1)]
    assert review.steps[1].bits == 1
    assert review.steps[2].suggestion == "MIND"


def test_a_game_without_guesses_has_no_best():
    assert review_word("TEETH", []) == Review((), None)


def test_a_guess_cannot_have_seen_its_own_score():
    with pytest.raises(ValueError, match="cannot have followed"):
        review_word("TEETH", [Turn("BEANS", 1)])
