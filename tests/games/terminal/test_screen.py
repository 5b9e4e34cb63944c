import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.terminal import DIFFICULTIES
from bot.games.terminal.brackets import openers, trick_at
from bot.games.terminal.screen import NOISE, lay_out, rows_of
from bot.words import ENGLISH, Tier

SIZES = [(n, length) for d in DIFFICULTIES.values() for n in d.sizes for length in d.lengths]


@pytest.mark.parametrize(
    ("row", "tricks"),
    [
        ("[ [ ]", ["[ [ ]", "[ ]"]),
        ("[ ] ]", ["[ ]"]),
        ("(){}<>", ["()", "{}", "<>"]),
        ("(<)>", ["(<)", "<)>"]),
        ("(..)", ["(..)"]),
        ("(A)", []),
        (")(", []),
        ("(]", []),
    ],
)
def test_what_is_a_trick(row, tricks):
    assert [trick_at(row, opener) for opener in openers(row)] == tricks


@settings(derandomize=True, max_examples=300)
@given(st.text("()[]{}<>#.AZ", max_size=12))
def test_a_trick_is_an_opener_with_its_closer_before_any_letter(row):
    expected = {
        start
        for end in range(len(row))
        for start in range(end)
        if row[start] + row[end] in ("()", "[]", "{}", "<>")
        and not any(map(str.isalpha, row[start:end]))
    }
    assert openers(row) == sorted(expected)


@pytest.mark.parametrize(("size", "length"), SIZES)
def test_a_dump_holds_its_words_and_two_to_five_tricks(size, length):
    rng = Random(size * length)
    for _ in range(25):
        listed = tuple(rng.sample(ENGLISH.words(length, Tier.KNOWN), size))
        screen = lay_out(listed, rng)
        rows = rows_of(screen.dump)
        assert [len(row) for row in rows] == [12] * 34
        assert "".join(" " if c in NOISE else c for c in screen.dump).split() == list(listed)
        assert screen.words == listed
        assert not (rows[16][-1] + rows[17][0]).isalpha()

        tricks = [openers(row) for row in rows]
        assert 2 <= sum(map(len, tricks)) <= 5
        without_words = "".join("." if c.isalpha() else c for c in screen.dump)
        assert [openers(row) for row in rows_of(without_words)] == tricks

        with_tricks = {row for row in range(34) if tricks[row]}
        assert with_tricks <= set(screen.menu)
        assert 2 * len(with_tricks) < len(screen.menu) <= 25

        addresses = [screen.addresses[row] for row in range(34)]
        assert {len(address) for address in addresses} == {6}
        assert int(addresses[33], 16) - int(addresses[0], 16) == 33 * 12


def test_a_row_never_ends_so_as_to_leave_an_offensive_word():
    listed, rng = ("ANALYSIS", "PEACOCKS", "COCKTAIL", "TITANIUM", "ASSEMBLY"), Random(0)
    rows = [row for _ in range(200) for row in rows_of(lay_out(listed, rng).dump)]
    pieces = {piece for row in rows for piece in re.findall("[A-Z]+", row)}
    assert {"ANALY", "COCKT"} <= pieces
    assert pieces.isdisjoint({"ANAL", "COCKS", "COCK", "TIT", "ASS"})
