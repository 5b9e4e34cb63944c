import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.config.options import OPTIONS, Config
from bot.games.times import DAY, HOUR, MINUTE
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
    "typed", ["", "5", "-5 min", "1h3", "1:30", "8 days", "5 months", "1,000s", "half an hour"]
)
def test_a_doubtful_duration_is_refused(typed):
    with pytest.raises(Refusal):
        UPDATE_AFTER.read(typed)


@given(st.integers(0, 7 * 86400))
def test_a_duration_reads_back_as_it_is_shown(seconds):
    assert UPDATE_AFTER.read(str(UPDATE_AFTER.type.show(seconds))) == seconds


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_defaults_and_examples_are_valid(option):
    assert option.read(str(option.type.show(option.default))) == option.default
    for example in option.type.examples:
        value = option.read(example)
        assert option.read(str(option.type.show(value))) == value
        assert option.name == "language" or str(option.type.show(value)) == example


@given(st.sampled_from(list(OPTIONS.values())), st.text("0123456789².,:- adhmnsoÿ"))
def test_any_text_is_a_value_or_a_refusal(option, typed):
    try:
        value = option.read(typed)
    except Refusal:
        return
    assert type(value) is type(option.default)


def test_inherited_limits_that_cross_still_allow_a_length():
    assert list(Config(min_length=8, max_length=5).lengths) == [5]


@pytest.mark.parametrize(
    ("values", "timings"),
    [
        ({}, (30, MINUTE, 30 * MINUTE, 3 * DAY)),
        ({"pace": "live"}, (30, MINUTE, 30 * MINUTE, 3 * DAY)),
        ({"update_after": 0}, (30, 0, 30 * MINUTE, 3 * DAY)),
        ({"pace": "forum"}, (3 * HOUR, 6 * HOUR, DAY, 14 * DAY)),
        ({"update_after": 6 * HOUR}, (3 * HOUR, 6 * HOUR, DAY, 3 * DAY)),
        ({"pace": "forum", "update_after": HOUR}, (30 * MINUTE, HOUR, 4 * HOUR, 14 * DAY)),
        ({"pace": "forum", "patience": 0, "seat_time": 60}, (0, 6 * HOUR, 60, 14 * DAY)),
    ],
)
def test_timings_follow_the_pace_and_update_after_unless_they_are_set(values, timings):
    config = Config.of(values)
    assert (config.patience, config.update_after, config.seat_time, config.idle_time) == timings


@given(st.integers(0, 7 * DAY))
def test_a_timing_that_follows_is_one_that_could_be_set(seconds):
    config = Config.of({"update_after": seconds})
    for name in ("patience", "seat_time"):
        assert OPTIONS[name].type.least <= config.value(name) <= OPTIONS[name].type.most


@pytest.mark.parametrize("name", ["EST", "est", "PST", "CET", "CEST", "EST5EDT", "BST"])
def test_an_abbreviation_asks_for_a_city(name):
    with pytest.raises(Refusal, match="Name a city"):
        OPTIONS["timezone"].read(name)
