import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.advisor import CodeRun, History, ReadingReport, TerminalRun, WordRun, wording
from bot.advisor.readers.scores import read_score
from bot.engine import Advice, Conflict, Score
from bot.text import Refusal

CODES = CodeRun.start(4, 6)
GUESS = (0, 0, 1, 1)
TERMINAL = TerminalRun().edited("MIND MEND BOLT BELT MELT", ReadingReport())


@pytest.mark.parametrize(
    "text",
    [
        *["2 1", "2,1", "2/1", "21", "(2, 1)", "2b1w", "B2 W1", "w=1 b=2", "bbw", "b w b", "●●○"],
        *["2 black, 1 white", "1 white peg and 2 black pegs", "black: 2, white: 1", "⚫⚫⚪"],
    ],
)
def test_ways_to_type_pegs(text):
    assert read_score(text, GUESS, CODES.puzzle) == Score(common=3, placed=2)


@pytest.mark.parametrize(
    ("text", "score"),
    [("0", (0, 0)), ("none", (0, 0)), ("2 white", (2, 0)), ("b", (1, 1)), ("Won!", (4, 4))],
)
def test_short_answers(text, score):
    assert read_score(text, GUESS, CODES.puzzle) == score


@pytest.mark.parametrize(
    ("run", "text", "cause"),
    [
        (CODES, "3 1", "3 black, 1 white is impossible. With all the others in place"),
        (CODES, "3 2", "3 black, 2 white is impossible. At most 4"),
        (CODES, "2", "“2” is not a score"),
        (CODES, "-1 2", "is not a score"),
        (CodeRun.start(4, 4, repeats=False), "0 0", "without repeats"),
    ],
)
def test_impossible_pegs_are_refused_by_name(run, text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        read_score(text, (0, 1, 2, 3), run.puzzle)


def test_a_guess_may_repeat_a_colour_where_the_secret_cannot():
    run = CodeRun.start(4, 4, repeats=False)
    assert run.edited("1111 1 0", ReadingReport()).clues == (((0, 0, 0, 0), Score(1, 1)),)
    with pytest.raises(Refusal, match="no repeats"):
        run.played_out((0, 0, 0, 0))


@pytest.mark.parametrize(
    "line",
    [
        "1122 1 0",
        "1 1 2 2 1 0",
        "1,1,2,2 = 1,0",
        "3. 1122: 1b",
        "1122 -> 1 black, 0 white",
        "1 1 2 2 1 black, 0 white",
        "`1 1 2 2` ⚫ 1 ⚪ 0",
    ],
)
def test_ways_to_type_a_code_clue(line):
    assert CODES.edited(line, ReadingReport()).clues == ((GUESS, Score(1, 1)),)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1122", "has no score"),
        ("1127 = 1 0", "no colour “7”"),
        ("112 - 1 black, 0 white", "4 pegs, and that is 3"),
    ],
)
def test_a_bad_code_clue_is_quoted(line, cause):
    with pytest.raises(Refusal, match=f"In “{line}”.*{cause}"):
        CODES.edited(f"3344 0 0\n{line}", ReadingReport())


def test_a_second_score_for_a_guess_corrects_the_first_in_place():
    run = TERMINAL.with_clue("MIND", 0).with_clue("BOLT", 1).with_clue("MIND", 1)
    assert run.clues == (("MIND", 1), ("BOLT", 1))
    assert run.without_clue("MIND").clues == (("BOLT", 1),)


def test_undo_takes_back_any_edit_and_then_pasted_clues():
    start = TERMINAL.with_clue("MIND", 1)
    history = History((start,)).then(start.without_dud("BOLT"))
    history = history.then(history.run.restored())
    assert history.run.attempts_left == 4
    assert history.undone().run.attempts_left == 3
    assert history.undone().undone().run == start
    emptied = history.undone().undone().undone()
    assert emptied.run == TERMINAL
    with pytest.raises(Refusal, match="nothing to undo"):
        emptied.undone()


def test_history_is_bounded_but_every_clue_can_be_undone():
    history = History((WordRun(length=3),))
    for letter in "ABCDEFGHIJKLMNOPQRST":
        history = history.then(history.run.with_clue(letter * 3, Score(0, 0)))
    assert len(history.runs) == 11
    for left in reversed(range(20)):
        history = history.undone()
        assert len(history.run.clues) == left


def test_editing_the_words_keeps_clues_duds_and_restored_attempts():
    run = TERMINAL.with_clue("MEND", 2).without_dud("BOLT").restored().with_clue("MIND", 1)
    edited = run.edited(run.as_text().replace("MIND", "MINT"), ReadingReport())
    assert edited.clues == (("MEND", 2), ("MINT", 1))
    assert (edited.duds, edited.attempts_left) == (("BOLT",), 3)
    assert run.edited("ROCK SOCK LOCK", ReadingReport()).attempts_left == 4


def test_the_last_word_is_no_dud():
    with pytest.raises(Refusal, match="only word left"):
        TerminalRun().edited("MIND MEND (dud)", ReadingReport()).without_dud("MIND")


@pytest.mark.parametrize("names", ["", " ".join(letter * 20 for letter in "abcdefghijklmno")])
def test_the_largest_run_reads_back_from_a_form(names):
    rng, run = random.Random(1), CodeRun.start(15, 15, names=names)
    guesses = [tuple(rng.choices(range(15), k=15)) for _ in range(64)]
    run = run.with_clues((guess, rng.choice(run.puzzle.scores(guess))) for guess in guesses)
    assert run.edited(run.as_text(), ReadingReport()) == run


@given(st.text() | st.text("0123 \n,=bw:"), st.sampled_from([CODES, TERMINAL, WordRun(length=4)]))
def test_any_text_gives_a_legal_score_or_a_refusal(text, run):
    guess = GUESS if run is CODES else "MIND"
    try:
        clues = CODES.edited(text, ReadingReport()).clues if "\n" in text else ()
        assert all(score in CODES.puzzle.scores(code) for code, score in clues)
        assert read_score(text, guess, run.puzzle) in run.puzzle.scores(guess)
    except Refusal:
        pass


def test_an_estimate_is_marked_and_a_probe_is_explained():
    advice = Advice(GUESS, can_win=False, remaining=1_234_567, exact=False, candidates=(GUESS,))
    (why,) = map(str, wording.outlook(CODES, advice))
    assert str(wording.how_many_fit(CODES, advice)) == "~1.2 million codes fit (an estimate)."
    assert "cannot be the code" in why
    assert wording.few_candidates(CODES, advice) == []


def test_only_an_exhaustive_search_says_that_no_code_fits():
    assert str(wording.no_fit(CODES, Conflict((), proven=True))).startswith("No code fits")
    assert str(wording.no_fit(CODES, Conflict((), proven=False))).startswith("I found no code")
