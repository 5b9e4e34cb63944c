import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Puzzle
from bot.games import codes
from bot.games.codes import read_names
from bot.text import Refusal

NAMES = ("red", "green", "blue", "black", "light blue", "yellow")


def read_code(text, length, colours, names=()):
    return codes.read_code(text, Puzzle.of_colours(length, colours), names)


def show_code(code, colours, names):
    return codes.show_code(code, Puzzle.of_colours(len(code), colours), names)


@pytest.mark.parametrize(
    "text",
    [
        *["1122", "1 1 2 2", "1,1,2,2", " 1, 1, 2, 2. ", "1-1-2-2", "[1, 1, 2, 2]", "11 22"],
        *["`1122`", "**1122**", "1\t1\n2;2", "\uff11122", "1\ufe0f\u20e3 1 2 2", "1 · 1 · 2 · 2"],
        *["red red green green", "RED,Red, g, gr", "rrgg", "red 1 green 2", "redredgreengreen"],
    ],
)
def test_ways_to_type_a_code(text):
    assert read_code(text, 4, 6, names=NAMES) == (0, 0, 1, 1)


def test_names_may_share_words_and_be_emoji():
    assert read_code("light blue blue Light-Blue bla", 4, 6, names=NAMES) == (4, 2, 4, 3)
    assert read_code("🔴🔴 ⚪️❤️", 4, 3, names=read_names("🔴⚪️❤️", 3)) == (0, 0, 1, 2)


def test_many_colours():
    assert read_code("12 1 01 10", 4, 12) == (11, 0, 0, 9)
    assert read_code("12", 1, 12) == (11,)


@pytest.mark.parametrize(
    ("text", "colours", "cause"),
    [
        ("1122", 10, "ambiguous"),
        ("11 2 2", 12, "has 4 pegs, and that is 3"),
        ("112", 6, "has 4 pegs, and that is 3"),
        ("", 6, "has 4 pegs, and that is 0"),
        ("1127", 6, "no colour “7”: use 1 to 6"),
        ("0122", 6, "no colour “0”"),
        ("1 2 3 13", 12, "no colour “13”"),
        ("red red red red", 6, "“red” is not one of the colours. Use the numbers 1 to 6"),
        ("1" * 4001, 6, "too long"),
    ],
)
def test_refusals_name_the_cause(text, colours, cause):
    with pytest.raises(Refusal, match=cause):
        read_code(text, 4, colours)


def test_ambiguous_names_are_refused():
    with pytest.raises(Refusal, match="“b” could be blue or black"):
        read_code("rrgb", 4, 6, names=NAMES)


@pytest.mark.parametrize(
    "text",
    [
        "red green blue",
        "Red,Green,Blue",
        "red, green and blue.",
        '"red"; "green"; "blue"',
        "red/green/blue",
    ],
)
def test_ways_to_type_names(text):
    assert read_names(text, 3) == ("red", "green", "blue")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("red green", "Give 3 names, one for each colour. That is 2"),
        ("red, light blue", "Give 3 names, one for each colour. That is 2"),
        ("red green blue pink", "Give 3 names, one for each colour. That is 4"),
        ("red Red blue", "Two colours are named “red”"),
        ("red green 3", "“3” cannot name"),
        ("red green " + "b" * 21, "up to 20 letters"),
    ],
)
def test_bad_names(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_names(text, 3)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("red green blue, yellow white black", 6),
        ("red green blue\nyellow white black", 6),
        ("red green, blue yellow", 4),
        ("light blue, dark blue", 2),
        ("red, light blue, green", 3),
        ("r g b y w k", 6),
    ],
)
def test_names_are_counted_as_they_were_meant(text, count):
    assert len(read_names(text)) == len(read_names(text, count)) == count


@pytest.mark.parametrize("text", ["0129", "0 1 2 9", "0,1,2,9"])
def test_digits_count_from_0(text):
    assert codes.read_code(text, Puzzle.of_digits(4)) == (0, 1, 2, 9)


@given(st.data(), st.integers(1, 15), st.booleans())
def test_a_shown_code_reads_back(data, colours, named):
    names = NAMES[:colours] if named and colours <= len(NAMES) else ()
    code = tuple(data.draw(st.lists(st.integers(0, colours - 1), min_size=1, max_size=15)))
    assert read_code(show_code(code, colours, names), len(code), colours, names=names) == code


@given(st.text() | st.text("0123 ,redblu²٣"), st.integers(1, 4), st.integers(1, 15))
def test_any_text_gives_a_code_or_a_refusal(text, length, colours):
    try:
        code = read_code(text, length, colours, names=NAMES if colours == 6 else ())
    except Refusal:
        return
    assert len(code) == length
    assert all(0 <= peg < colours for peg in code)


@given(st.text() | st.text("abé ,-🔴_@#"), st.integers(1, 4))
def test_any_names_that_are_taken_can_be_typed(text, colours):
    try:
        names = read_names(text, colours)
    except Refusal:
        return
    code = tuple(range(colours))
    assert read_code(show_code(code, colours, names), colours, colours, names=names) == code
