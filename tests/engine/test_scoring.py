from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import Score, legal_scores, score
from bot.engine.pool import Pool, as_rows, unpack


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


@st.composite
def codes_of_one_size(draw):
    length, symbols = draw(st.integers(1, 15)), draw(st.integers(1, 26))
    code = st.tuples(*[st.integers(0, symbols - 1)] * length)
    return symbols, draw(code), draw(st.lists(code, min_size=1, max_size=8))


@settings(derandomize=True, deadline=None)
@given(codes_of_one_size())
def test_the_batch_form_agrees_with_the_definition(case):
    symbols, guess, secrets = case
    secrets = [*secrets, guess] * 37  # Long enough for both the vector loop and its remainder.
    scores = Pool.of(as_rows(secrets), symbols).scores(guess)
    assert list(map(unpack, scores)) == [score(guess, secret) for secret in secrets]


@pytest.mark.parametrize(("length", "colours"), list(product(range(1, 6), range(1, 6))))
def test_legal_scores_are_those_that_occur(length, colours):
    def occurring(codes):
        rows = as_rows(codes)
        return {unpack(byte) for byte in set(Pool.of(rows, colours).table(rows[:400]).tobytes())}

    every = list(product(range(colours), repeat=length))
    assert set(legal_scores(length, colours)) == occurring(every)
    if length <= colours:
        unrepeated = list(permutations(range(colours), length))
        assert set(legal_scores(length, colours, repeats=False)) == occurring(unrepeated)


def test_three_black_and_one_white_of_four_is_not_legal():
    assert Score(4, 3) not in legal_scores(4)
    assert len(legal_scores(4)) == 14
