import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.advisor import WordRun
from bot.advisor.readers.report import ReadingReport
from bot.engine import Puzzle, Score
from bot.text import Refusal

CLUES = (("BEANS", Score(1, 1)), ("EATEN", Score(3, 0)))
LEGEND = Puzzle.of_words(5).legend(on_board=True)
BOARD = """\
Codebreaker APP — Today at 4:12 PM
Round 12
Guess the 5-letter word
Mastermind: Alice 2 1
{0}BEANS - 1::1{0} {1}
{0}EATEN - 3::0{0} {1} 🆕
{0}3::1{0} means 3 right letters, 1 of them in place
1️⃣ {0}TEETH - ?::?{0} {1}
⬜⬜ 2 slots free
Scores come in 40 seconds, or when the host updates
Votes to end the round: 1 of 2
Guess
Update
"""


def read(text, length=5):
    return WordRun(length=length).edited(text, ReadingReport()).clues


@pytest.mark.parametrize(
    "text",
    [
        "BEANS - 1::1\nEATEN - 3::0",
        "beans 1:1\r\n\r\neaten 3:0\r\n",
        "BEANS 1 1 EATEN 3 0",
        "beans 1,1; eaten 3,0",
        "beans 11 eaten 30",
        "BEANS – 1 :: 1, eaten 3 0",
        "beans 1 1, EATEN - 3::0",
        "BEANS 1::1 eaten 3:0",
        "BEANS - 1::1, eaten 3:0",
        "1. beans 1 1 2. eaten 3 0",
        "BEANS - 1::1 Alice 2 1\nEATEN - 3::0 Agent 4:2",
        "BEANS - 1::1 2 EATEN - 3::0 7",
        "Alice 4:12 PM\nBEANS - 1::1\nRound 12\nEATEN - 3::0",
        "BEANS - 1::1\neaten 3/0",
        "BEANS - 1::1\nI tried eaten 3 0",
        "1. **beans** (1, 1)\n2. “eaten”: 3-0",
        "Clues\n- beans\t1\t1\n- eaten\t3\t0",
        "word,common,placed\nbeans,1,1\neaten,3,0",
        "My clues for round 12:\nbeans 1 common, 1 placed\neaten 3 in common 0 in place",
        "I tried beans 1 1 and then eaten 3 0",
        "```\nBEANS - 1::1\nEATEN - 3::0\nBEANS - 1::1\nteeth ? ?\n```",
    ],
)
def test_ways_to_type_clues(text):
    assert read(text) == CLUES


@pytest.mark.parametrize("joint", ["\n", " "])
@pytest.mark.parametrize("tick", ["`", ""])
@pytest.mark.parametrize("name", ["Bob", "Alice", "ALICE 2 1", "2", "Agent 0:7", "x, Carol 1 1"])
def test_a_copied_board(name, tick, joint):
    assert read(BOARD.format(tick, name).replace("\n", joint)) == CLUES


@pytest.mark.parametrize("tick", ["`", ""])
def test_a_name_that_looks_like_a_clue_is_a_name(tick):
    assert read(BOARD.format(tick, "HELLO - 5::5").replace("Alice 2 1", "HELLO - 5::5")) == CLUES


def test_long_words_have_padded_scores():
    assert read("`STRAWBERRIES -  4::1 ` Bob\n`BLACKBERRIES - 10::10` Al", 12) == (
        ("STRAWBERRIES", Score(4, 1)),
        ("BLACKBERRIES", Score(10, 10)),
    )


@pytest.mark.parametrize("text", ["", " \n", "No scores yet.\n`3::1` means 3 right letters"])
def test_no_clues_yet(text):
    assert read(text) == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BEANS 1::2", "1::2 is impossible for BEANS"),
        ("BEANS 6::0", "At most 5 can be right"),
        ("BEANS 5::4", "no wrong place to be in"),
        ("BEAN 1::1", "“BEAN” has 4 letters, not 5"),
        ("beans 1 1\neate 3 0", "“EATE” has 4 letters"),
        ("BEANS 1::1, EATE 3::0", "“EATE” has 4 letters"),
        ("BEANS 1::1 EATE 3::0", "“EATE” has 4 letters"),
        ("BEANS - 1::1\nEATEN - 3", "“- 3”, after EATEN, is not a score"),
        ("BEANS - 1::1\nEATEN", "EATEN has no score"),
        ("beans 1 1, eaten", "EATEN has no score"),
        ("beans 1 1 1", "“1 1 1”, after BEANS, is not a score"),
        ("BEANS", "BEANS has no score"),
        ("BEANS 1::1\nBEANS 2::1", "BEANS has two scores, 1::1 and 2::1"),
        ("what do I type here", "There is no clue"),
        ("1::1", "cannot tell which word"),
        ("\n".join(f"AAA{a}{b} 0 0" for a in "ABCDE" for b in "ABCDEFGHIJKLM"), "The limit is 64"),
        ("BEANS 1::1" + " " * 4000, "limit of 4,000"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        read(text)


PIECES = ["BEANS", "eaten", "Bo", "::", "1::1", "?::?", "99999", *"\n `-,;012?é²"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_clues_or_a_refusal(text):
    try:
        clues = read(text)
    except Refusal:
        return
    for word, score in clues:
        assert re.fullmatch("[A-Z]{5}", word)
        assert 0 <= score.placed <= score.common <= 5


@pytest.mark.parametrize("joint", ["\n", " "])
@pytest.mark.parametrize("legend", ["3::1 = 3 letters right, 1 in place", str(LEGEND)])
def test_a_name_before_the_legend_is_no_clue(legend, joint):
    assert read(f"TRAIN - 1::0 Carol{joint}{legend}") == (("TRAIN", Score(1, 0)),)


def test_what_is_typed_under_a_board_is_read_or_shown():
    board, report = BOARD.format("", "Bob"), ReadingReport()
    run = WordRun(length=5).edited(f"{board}Crane 1 0, lucky 0 0\nStreak: 3\nmoist 1", report)
    assert (run.clues, report.unused) == (
        (*CLUES, ("CRANE", Score(1, 0)), ("LUCKY", Score(0, 0))),
        ["moist 1"],
    )
