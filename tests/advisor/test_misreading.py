"""Every part of the input is used, or shown as not used."""

import json
import random
import re

import pytest

from bot.advisor import CodeRun, TerminalRun, WordRun, wording
from bot.advisor.readers.report import ReadingReport
from bot.engine import Conflict, Score
from bot.text import Refusal
from bot.words import ENGLISH
from tests.advisor.test_terminal_reader import FALLOUT_4, SHARED, screen

TERMINAL = TerminalRun().edited("MIND MEND", ReadingReport())
WORD = WordRun(length=5)
CODE = CodeRun.start(4, 6)
NAMED = CodeRun.start(4, 6, names="red green blue yellow white black")
ROWS = """\
0xC000 #$(CASTLE<>! 0xC030 GER!?{}[]<>/
0xC00C ^^%-=+|!_WIN 0xC03C ;:PLANET()*&
0xC018 DOW@#$%^&*() 0xC048 <>?:{}|_+~!@
0xC024 {}[]:;<>?FIN 0xC054 -=BOTTLE%$#@"""
ON_ROWS = ("CASTLE", "WINDOW", "FINGER", "PLANET", "BOTTLE")
CELLS = re.findall(r"(0x....) (\S+)", ROWS)


def read(run, text):
    report = ReadingReport()
    return run.edited(text, report), " ".join(map(str, report.lines()))


@pytest.mark.parametrize(
    "text",
    [
        ROWS.replace("0xC03C ", "0xC03C\n"),
        ROWS.replace(" 0xC03C", "\n0xC03C"),
        ROWS.replace("PLAN", "PLAN\n"),
        ROWS.replace("<>/\n", "<>/"),
        ROWS.replace(" ", "\n"),
        *(
            ROWS.replace("0xC03C", bad)
            for bad in ["8xC03C", "0xC08C", "0xC030", "0KC03C", "0xC3C", "0xC0 3C", ""]
        ),
        *(ROWS.replace("0xC000", bad) for bad in ["0xCOOO", "0xG000", "0xF000", "xC000", ""]),
        "\n".join([address for address, _ in CELLS] + [cell for _, cell in CELLS]),
        "\n".join(" ".join(cell) for cell in sorted(CELLS)),
    ],
)
def test_a_damaged_screen_gives_all_its_words(text):
    run, said = read(TERMINAL, text)
    assert (run.words, said) == (ON_ROWS, "")


def test_digits_in_words_are_read_as_letters_and_shown():
    run, said = read(TERMINAL, ROWS.replace("CAS", "CA5").replace("OTTL", "0TT1"))
    assert run.words == ON_ROWS
    assert said == "I read “CA5TLE” as CASTLE. I read “B0TT1E” as BOTTLE."
    assert read(TERMINAL, "5ILVER, GARDEN 1")[0].words == ("SILVER", "GARDEN")


def test_a_missing_row_is_named():
    assert "missing after 0xC030" in read(TERMINAL, ROWS.replace(" 0xC03C ;:PLANET()*&", ""))[1]


@pytest.mark.parametrize("words", [ROWS, " ".join(ON_ROWS)])
@pytest.mark.parametrize(
    "log",
    [
        ">PLANET\n>Podobnost=1",
        ">PLANET\n>Accès refusé.\n>Ressemblance = 1\n>CASTLE",
        "> PLANET\n> Fehler\n> 1/6 richtig",
        ">PLANET >Отказ. >Сходство: 1",
    ],
)
def test_a_log_is_read_by_its_shape(words, log):
    run, _ = read(TERMINAL, f"{words}\n{log}")
    assert (run.words, run.clues, run.attempts_left) == (ON_ROWS, (("PLANET", 1),), 3)


@pytest.mark.parametrize("heading", ["## 2 VERY HARD ##", "VERY HARD", "# Back room #", "Word:"])
def test_a_heading_is_shown_as_not_used(heading):
    run, said = read(TERMINAL, f"{heading}\n#lamp\n#limp\n#camp")
    assert run.words == ("LAMP", "LIMP", "CAMP")
    assert said == f"Not used: “{heading.strip('# :').upper()}”"


def test_a_first_word_that_could_be_a_title_is_a_word():
    assert len(read(TERMINAL, "Score\nscare\nshare\nshore\nstore")[0].words) == 5
    run, said = read(TERMINAL, "Word\nward\nwork")
    assert (len(run.words), "put a colon after it" in said) == (3, True)


def test_a_bare_dud():
    run, said = read(TERMINAL, "FIGHTING\nSIGHTING dud\nLIGHTING 7/8")
    assert (run.duds, run.clues, said) == (("SIGHTING",), (("LIGHTING", 7),), "")


@pytest.mark.parametrize(
    ("header", "log", "left"),
    [
        ("4 ATTEMPT(S) LEFT", "", 4),
        ("4 ATTEMPT(S) LEFT", ">PLANET\n>Likeness=1", 4),
        ("Intentos restantes: ■ ■", ">PLANET\n>Semejanza=1", 2),
    ],
)
def test_a_screen_pasted_after_restoring_says_how_many_attempts_are_left(header, log, left):
    run = read(TERMINAL, f"{ROWS}\nPLANET 1\nCASTLE 0")[0].restored()
    assert read(run, f"{header}\n{ROWS}\n{log}")[0].attempts_left == left


@pytest.mark.skipif(not SHARED.exists(), reason="needs the sample terminals")
def test_sample_misreadings():
    for case in json.loads((SHARED / "misread/expected.json").read_text()):
        run, _ = read(TERMINAL, (SHARED / "misread" / case["file"]).read_text())
        assert sorted(run.verdict().candidates) == case["candidates"], case["file"]


@pytest.mark.parametrize(
    "text",
    [
        "BEANS - 1::1EATEN - 3::0",
        "BEANS 1::1, EATEN 3 right 0 in place",
        "1::1 BEANS, 3::0 EATEN",
        "1 1 beans\n3 0 eaten",
        "BEANS\n1::1\nEATEN\n3::0",
        "BEANS 1::1 = 1 letter right, 1 in place\nEATEN 3::0 (3 right, 0 in place)",
        "beans 1 right, 1 in place; eaten: 3 letters right, 0 in place.",
        "1. `BEANS` 1::1\n2. `EATEN` 3::0",
    ],
)
def test_both_word_clues_are_read(text):
    run, said = read(WORD, text)
    assert (run.clues, said) == ((("BEANS", Score(1, 1)), ("EATEN", Score(3, 0))), "")


@pytest.mark.parametrize(
    "text",
    [
        "1122 1 0, 3344 0 1",
        "1 1 2 2 1 0 3 3 4 4 0 1",
        "1 1 2 2 - 1 black, 0 white3 3 4 4 - 0 black, 1 white",
        "red red green green b\nblue blue yellow yellow w",
        "Guess 1: rrgg = 1 0\nGuess 2: 3344 = 0 1",
        "1. `1 1 2 2` ⚫ 1 ⚪ 0\n2. `3 3 4 4` ⚫ 0 ⚪ 1",
    ],
)
def test_both_code_clues_are_read(text):
    run, said = read(NAMED, text)
    assert (run.clues, said) == ((((0, 0, 1, 1), (1, 1)), ((2, 2, 3, 3), (1, 0))), "")


@pytest.mark.parametrize(
    ("run", "text", "cause"),
    [
        (WORD, "beans 1 1 and eatn 3 0", "“EATN” has 4 letters"),
        (NAMED, "red red green 1 0", "4 pegs, and that is 3"),
        (NAMED, "red red green 1 black, 0 white", "4 pegs, and that is 3"),
        (CODE, "1 1 2 1 0", "4 pegs, and that is 3"),
        (CODE, "1 1 2 2 1 = 0", "4 pegs, and that is 5"),
        (CodeRun.start(15, 15), "12" + " 1" * 13 + " = 1 0", "15 pegs, and that is 14"),
        (CodeRun.start(15, 15), "12" + " 1" * 13, "15 pegs, and that is 14"),
    ],
)
def test_the_bad_clue_is_named(run, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(run, text)


@pytest.mark.parametrize(
    ("run", "guess", "text", "score"),
    [
        (WORD, "BEANS", "3::1 = 3 letters right, 1 in place", (3, 1)),
        (WORD, "BEANS", "3::1 means 3 right letters, 1 of them in place.", (3, 1)),
        (WORD, "BEANS", "1 right, 1 in place", (1, 1)),
        (WORD, "BEANS", "5::5: solved!", (5, 5)),
        (CODE, (0, 0, 1, 1), "4 black, 0 white: solved!", (4, 4)),
        (TERMINAL, "MIND", "4/4: solved!", 4),
        (TERMINAL, "MIND", "3/4 correct", 3),
    ],
)
def test_our_own_legends_and_menus_are_scores(run, guess, text, score):
    assert run.scored(guess, text).clues == ((guess, score),)


def test_a_win_that_cannot_be_is_a_conflict():
    run, _ = read(WORD, "BEANS 2::1\nTEETH 5::5")
    conflict = run.verdict()
    assert (run.solution, type(conflict)) == (None, Conflict)
    assert (
        str(wording.no_fit(run, conflict)) == "TEETH cannot be the answer if every clue is right."
    )
    assert [(fix.clue, fix.score) for fix in conflict.offered] == [(0, Score(1, 1))]


def test_a_corrected_early_win_counts_up_to_the_win():
    assert str(wording.victory(read(WORD, "TEETH 5::5\nBEANS 1::1")[0])) == "Solved in 1 guess."


def damaged(text, rng):
    """The text with one slip of a kind that a reader could notice."""
    token = rng.choice(list(re.finditer(r"\S+", text)))
    before, after = text[: token.start()], text[token.end() :]
    at = rng.randrange(token.start(), token.end())
    joint = rng.choice([match.start() for match in re.finditer("\n", text)])
    wrong = rng.choice("015" if text[at].isalpha() else "QX")
    return rng.choice(
        [
            f"{text[:at]}\n{text[at:]}",
            f"{text[:at]}{wrong}{text[at + 1 :]}",
            f"{before}{rng.choice(['uh', 'perhaps so', '77'])} {token[0]}{after}",
            f"{text[:joint]}{rng.choice(['', ' '])}{text[joint + 1 :]}",
            before + after,
        ]
    )


def terminal_texts(rng):
    words = rng.sample(ENGLISH.secrets(rng.randint(5, 10)), 8)
    log = [f">{words[2]}", ">Entry denied.", ">Likeness=1"]
    yield FALLOUT_4 + screen(rng, words, log)
    yield "\n".join([*words, *log])
    yield f"{', '.join(words)}\n{words[0]} 2\n{words[1]}: 0"


def word_texts(rng):
    secret, *words = rng.sample(ENGLISH.secrets(5), 4)
    run = WORD.with_clues((word, WORD.puzzle.score(word, secret)) for word in words)
    yield run.as_text()
    yield "\n".join(f"{word.lower()} {common} {placed}" for word, (common, placed) in run.clues)
    yield "\n".join(f"{WORD.puzzle.write_score(score)} {word}" for word, score in run.clues)


def code_texts(rng):
    secret, *codes = {tuple(rng.choices(range(6), k=4)): 0 for _ in range(5)}
    clues = [(code, CODE.puzzle.score(code, secret)) for code in codes]
    yield CODE.with_clues(clues).as_text()
    yield NAMED.with_clues(clues).as_text()
    yield "\n".join(f"{NAMED.show_guess(code)} {p} {c - p}" for code, (c, p) in clues)


@pytest.mark.parametrize(
    ("blank", "texts"), [(TERMINAL, terminal_texts), (WORD, word_texts), (NAMED, code_texts)]
)
def test_damage_changes_nothing_or_is_shown(blank, texts):
    """Only what the damage has taken out of the text altogether may go without a word."""
    rng, silent = random.Random(0), []
    for text in (text for _ in range(15) for text in texts(rng)):
        good, said = read(blank, text)
        assert good.clues
        assert not said
        for bad in (damaged(text, rng) for _ in range(20)):
            try:
                run, said = read(blank, bad)
            except Refusal:
                continue
            if run != good and not said and not lost_whole(text, bad, good, run):
                silent.append((text, bad))
    assert silent == []


def lost_whole(text, bad, good, run):
    """Whether a deleted token was a whole word, likeness or count, which leaves no trace."""
    if len(bad.split()) >= len(text.split()) or len("".join(bad.split())) == len(
        "".join(text.split())
    ):
        return False
    return (
        isinstance(run, TerminalRun)
        and {*run.words} <= {*good.words}
        and len(run.words) >= len(good.words) - 1
    )
