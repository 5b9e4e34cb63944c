from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import RULES, Puzzle, Score, score
from bot.engine.candidates import Candidates, as_rows
from bot.words import LENGTHS


@pytest.mark.parametrize(
    ("guess", "secret", "expected"),
    [
        ("BEANS", "TEETH", (1, 1)),
        ("EATEN", "TEETH", (3, 0)),
        ("TELLS", "TEETH", (2, 2)),
        ("TESTY", "TEETH", (3, 3)),
        ("geese", "TEETH", (2, 2)),
        ("SPEED", "ABIDE", (2, 0)),
        ("STEAL", "LEAST", (5, 0)),
        ((0, 0, 1, 1), (0, 1, 2, 2), (2, 1)),
    ],
)
def test_each_copy_is_matched_once(guess, secret, expected):
    assert score(guess, secret) == Score(*expected)


def assert_the_batch_is_the_definition(puzzle, guess, secrets):
    rule, length = puzzle.rule, puzzle.length
    secrets = [*secrets, guess, guess[::-1]]
    many = as_rows(puzzle, secrets * 23)  # Long enough for both the vector loop and its remainder.
    packed = Candidates.of(puzzle, many).scores(guess).tolist()
    assert packed == packed[: len(secrets)] * 23
    for number, secret in zip(packed, secrets, strict=False):
        assert rule.unpack(number, length) == rule.score(guess, secret)
        assert (number == rule.packed_win(length)) == (guess == secret)
        assert guess == secret or number == rule.pack(rule.score(guess, secret))

    guesses = Candidates.of(puzzle, as_rows(puzzle, [guess] * 200))
    table = rule.search_table(Candidates.of(puzzle, as_rows(puzzle, secrets)), guesses)
    for column in table.T[[0, -1]].tolist():  # Its labels may differ, but not its groups.
        assert list(map(column.index, column)) == list(map(packed.index, packed[: len(secrets)]))


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("length", LENGTHS)
@settings(derandomize=True, deadline=None, max_examples=20)
@given(data=st.data())
def test_each_rule_scores_a_batch_of_words_by_its_definition(rule, length, data):
    letters = data.draw(st.sampled_from(["AZ", "ABZ", "ABCDEZ", ascii_uppercase]))
    word = st.text(letters, min_size=length, max_size=length)
    guess, secrets = data.draw(word), data.draw(st.lists(word, min_size=4, max_size=8))
    assert_the_batch_is_the_definition(Puzzle.of_words(length, rule), guess, secrets)


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 15), st.integers(1, 15), st.data())
def test_a_batch_of_codes_is_scored_by_the_definition(length, colours, data):
    code = st.tuples(*[st.integers(0, colours - 1)] * length)
    guess, secrets = data.draw(code), data.draw(st.lists(code, min_size=1, max_size=8))
    assert_the_batch_is_the_definition(Puzzle.of_colours(length, colours), guess, secrets)
