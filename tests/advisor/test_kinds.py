"""Telling a text's kind of puzzle, and whether it goes on with the run in hand."""

import pytest

from bot.advisor.readers.kinds import kinds_of
from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.replies import Continuation, read_reply
from bot.advisor.readers.report import ReadingReport
from bot.engine import Puzzle
from bot.text import Refusal
from bot.words import ENGLISH
from tests.advisor.test_misreading import ROWS

WORDS = ("WANTED", "WASTED", "HUNTED", "PLANET")
WORDLE = Puzzle.of_words(5, "colours")


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("crane bybbg", ["wordle"]),
        ("crane 01002", ["wordle"]),
        ("crane bybb", ["wordle"]),
        ("BEANS 1::1", ["word"]),
        ("beans 1 1, eaten 3 0", ["word"]),
        ("BEANS 9::1", ["word"]),
        ("WANTED 3", ["jotto"]),
        ("beans 1 eaten 3 moist 0", ["jotto"]),
        ("crane route shore spore", ["review", "terminal"]),
        ("crane route shore spore 4/6", ["review"]),
        ("maison montre mouton", ["review", "terminal"]),
        ("Fallout: crane route shore spore", ["terminal"]),
        ("crane route shore spore crane 1", ["terminal"]),
        ("SHIPMENT PASSWORD REQUIRED PROGRESS HUNDREDS", ["terminal"]),
        ("TRAPS TODAY PROVE RELAY GLOBE KEEPS WATER BRICK", ["terminal"]),
        ("TRAPS TODAY PROVE RELAY GLOBE KEEPS TODAU 1", ["terminal"]),
        ("LANTERN CAPTAIN MONSTER BLANKET about 1", ["terminal"]),
        (ROWS, ["terminal"]),
        ("1122 1 0", ["mastermind"]),
        ("1234 1 black 2 white", ["mastermind"]),
        ("0123 1A2B", ["bulls"]),
        ("0123 1 2", ["bulls"]),
        ("1234 1 2", ["mastermind", "bulls"]),
        ("hello there", []),
        ("how do I use this thing?", []),
        ("", []),
    ],
)
def test_kinds(text, kinds):
    assert [fit.kind for fit in kinds_of(text, ENGLISH)] == kinds


def reply(text, puzzle, **run):
    return read_reply(text, puzzle, ENGLISH, ReadingReport(), **run)


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("WANTED 3", Continuation((("WANTED", 3),))),
        ("I tried wanted and got 3/6", Continuation((("WANTED", 3),))),
        (">WANTED\n>Entry denied.\n>Likeness=3", Continuation((("WANTED", 3),))),
        ("2", Continuation((("HUNTED", 2),))),
        ("wanted 3, planet dud", Continuation((("WANTED", 3),), ("PLANET",))),
        ("dud: planet", Continuation((), ("PLANET",))),
        ("tries reset", Continuation((), restored=True)),
        ("WANTED 3::1", None),
        ("WANTED bybbgg", None),
        ("CASTLE 2", None),
        ("WANTED WASTED HUNTED PLANET WANTED 3", None),
        ("CASTLE WINDOW FINGER WANTED 3", None),
        (ROWS, None),
        ("thanks", None),
    ],
)
def test_a_reply_to_a_terminal(text, added):
    assert reply(text, terminal_puzzle(6, ENGLISH), words=WORDS, suggested="HUNTED") == added


def test_a_slip_in_a_reply_is_a_question():
    with pytest.raises(Refusal, match="Is it WANTED"):
        reply("WANTEF 3", terminal_puzzle(6, ENGLISH), words=WORDS)


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("route yybbg", ("ROUTE", "YYBBG")),
        ("⬛⬛🟩⬛⬛", ("MOIST", "BBGBB")),
        ("win", ("MOIST", "GGGGG")),
        ("crane bbbbb", None),
        ("route 1::1", None),
        ("monster bbbbbbb", None),
        ("route bybbg gbbbb", None),
        ("route shore spore", None),
        ("route\nWordle 1,327 1/6\n🟩🟩🟩🟩🟩", None),
    ],
)
def test_a_reply_to_a_wordle(text, clue):
    added = reply(text, WORDLE, clues=[("CRANE", "BYBBG")], suggested="MOIST")
    assert added == (clue and Continuation((clue,)))


def test_a_reply_to_other_runs():
    code, first = Puzzle.of_colours(4, 6), [((0, 0, 1, 1), (1, 1))]
    assert reply("3344 0 1", code, clues=first).clues == (((2, 2, 3, 3), (1, 0)),)
    assert reply("1122 0 1", code, clues=first) is None
    assert reply("crane bybbg", code, clues=first) is None
    assert reply("teeth win", Puzzle.of_words(5, "jotto")).found == "TEETH"
