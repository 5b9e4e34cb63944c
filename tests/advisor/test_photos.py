"""Runs from pictures of terminals. The readings are those that real screenshots gave."""

from dataclasses import replace

import pytest

from bot.advisor import ReadingReport, TerminalRun, wording
from bot.advisor.pictures import from_picture
from bot.advisor.runs import terminal
from bot.vision import Doubt, TerminalReading
from bot.words import ENGLISH

WORDS = (
    "MANNED",
    "JACKET",
    "LISTEN",
    "CAUSED",
    "TRADER",
    "PICKED",
    "PYTHON",
    "FIRMLY",
    "TOILET",
    "CALLED",
)
CROPPED = TerminalReading((*WORDS, "CHASED"), attempts_left=3, cut_off=True)


def read(reading, earlier=None, caption=""):
    return from_picture(reading, caption, earlier=earlier).run


def edited(run, added):
    return run.edited(f"{run.as_text()}\n{added}", ReadingReport())


def said(run):
    return " ".join(map(str, [*wording.doubts(run), *wording.outlook(run, run.advice())]))


def test_the_clue_of_a_spent_attempt_costs_no_further_attempt():
    run = read(CROPPED)
    assert "1 more attempt as spent" in said(run)
    for added in (
        edited(run, "CHASED 2"),
        run.scored("CHASED", "2"),
        run.continued("CHASED 2", ReadingReport(), "JACKET"),
        read(CROPPED, caption="CHASED 2"),
    ):
        assert (added.attempts_left, added.unlogged) == (3, 0)
        assert added.scored("TOILET", "1").attempts_left == 2
    assert run.after_playing("JACKET", "2").attempts_left == 2


def test_a_cropped_list_promises_nothing_until_it_is_said_to_be_whole():
    run = edited(read(replace(CROPPED, words=WORDS)), "CHASED 2")
    assert "CHASED" in run.words
    assert "no win is certain" in said(run)
    assert "100%" not in said(run)
    assert "100%" in said(run.complete())
    assert not run.edited("ROCK SOCK LOCK", ReadingReport()).incomplete


def test_attempts_that_the_picture_does_not_show_are_said_to_be_a_guess():
    run = read(TerminalReading(WORDS, clues=(("JACKET", 1), ("PYTHON", 0))))
    assert "my count is a guess" in said(run)
    assert "100%" not in said(run)
    assert "3 attempts left: 100%" in said(run.with_attempts_left(3))


def test_two_terminals_with_many_words_in_common_are_not_mixed():
    first = read(TerminalReading(WORDS[:7], clues=(("MANNED", 2),), attempts_left=3))
    longer = TerminalReading(WORDS, clues=(("TOILET", 0),), attempts_left=3)
    assert read(longer, first).clues == (("TOILET", 0),)
    another_password = TerminalReading(WORDS[:7], clues=(("PYTHON", 6),), attempts_left=3)
    assert read(another_password, first).clues == (("PYTHON", 6),)


@pytest.mark.parametrize("again", ["LELIA", "LELTA"])
def test_a_mend_and_a_confirmation_hold_when_the_picture_is_sent_again(again):
    def reading(word):
        doubts = (Doubt(word, ("DELTA",)), Doubt("ANGIE", ("ANGLE",)))
        return TerminalReading(("SNOWS", "ANGIE", "EXAMS", word), doubts, attempts_left=4)

    first = run = read(reading("LELIA"))
    for label in "LELIA is DELTA", "ANGIE is right":
        run = next(mend.run for mend in run.mends() if str(mend.label) == label)
    typed = first.edited(first.as_text().replace("LELIA", "DELTA"), ReadingReport())
    for mended in run, typed.respelt("ANGIE", "ANGIE"):
        later = read(reading(again), mended)
        assert later.words == ("SNOWS", "ANGIE", "EXAMS", "DELTA")
        assert not later.duds + later.doubts


def test_no_slur_and_no_obscenity_is_offered_as_another_reading():
    slur = min(word for word in ENGLISH.slurs if len(word) == 8)
    doubt = Doubt("RADSUITS", (slur, "RADSHITS", "RATSUITS"))
    run = read(TerminalReading(("RADSUITS", "TROUBLES", "RUTHLESS"), (doubt,)))
    assert run.doubts == (Doubt("RADSUITS", ("RATSUITS",)),)


def test_a_pasted_screen_that_may_lack_a_word_promises_nothing(monkeypatch):
    whole = terminal.read_terminal("MIND MEND BOLT", ENGLISH, ReadingReport())
    monkeypatch.setattr(terminal, "read_terminal", lambda *_: replace(whole, whole=False))
    assert "100%" not in said(TerminalRun().edited("", ReadingReport()))
