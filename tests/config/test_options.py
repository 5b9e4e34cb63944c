import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.config.options import OPTIONS, Config
from bot.text import Refusal

UPDATE_AFTER = OPTIONS["update_after"]


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("0", 0),
        ("90s", 90),
        ("5 min", 300),
        (" 5 MINUTES. ", 300),
        ("2h", 7200),
        ("1.5 hours", 5400),
        ("1,5h", 5400),
        ("1h30m", 5400),
        ("1 hour and 30 minutes", 5400),
        ("1 day, 2 hrs", 93600),
        ("an hour", 3600),
        ('"1 week"', 604800),
    ],
)
def test_durations_as_people_type_them(typed, seconds):
    assert UPDATE_AFTER.read(typed) == seconds


@pytest.mark.parametrize(
    "typed", ["", "5", "-5 min", "1h30", "1:30", "8 days", "5 months", "1,000s", "half an hour"]
)
def test_a_doubtful_duration_is_refused(typed):
    with pytest.raises(Refusal):
        UPDATE_AFTER.read(typed)


@given(st.integers(0, 7 * 86400))
def test_a_duration_reads_back_as_it_is_shown(seconds):
    assert UPDATE_AFTER.read(UPDATE_AFTER.type.show(seconds)) == seconds


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_defaults_and_examples_are_valid(option):
    assert option.read(option.type.show(option.default)) == option.default
    for example in option.type.examples:
        assert option.type.show(option.read(example)) == example


@given(st.sampled_from(list(OPTIONS.values())), st.text("0123456789².,:- adhmnsoÿ"))
def test_any_text_is_a_value_or_a_refusal(option, typed):
    try:
        value = option.read(typed)
    except Refusal:
        return
    assert type(value) is type(option.default)


def test_inherited_limits_that_cross_still_allow_a_length():
    assert list(Config(min_length=8, max_length=5).lengths) == [5]
