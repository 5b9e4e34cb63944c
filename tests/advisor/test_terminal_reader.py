import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.advisor import TerminalRun
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_reader import read_terminal
from bot.engine import Conflict
from bot.games.players import Player
from bot.games.terminal import Terminal, deal
from bot.games.terminal.display import display
from bot.text import Refusal
from bot.words import ENGLISH, Tier
from tests.support.terminals import trick_rows

SHARED = Path(__file__).parents[3] / "shared/data"
WORDS = ("LANTERN", "CAPTAIN", "MONSTER", "PATTERN", "BLANKET", "CORRECT")
LINE, LINES = " ".join(WORDS), "\n".join(WORDS)
CLUES = (("MONSTER", 1), ("PATTERN", 5))
SYMBOLS = "!\"#$%&'()*+,-./:;<=>?@[\\]^_{|}"

FALLOUT_3 = (
    "ROBCO INDUSTRIES (TM) TERMLINK PROTOCOL\nENTER PASSWORD NOW\n\n2 ATTEMPT(S) LEFT: ■ ■\n"
)
FALLOUT_4 = (
    "Welcome to ROBCO Industries (TM) Termlink\nPassword Required\nAttempts Remaining: ■ ■\n"
)
LOG_3 = [">MONSTER", ">Entry denied", ">1/7 correct.", ">PATTERN", ">Entry denied", ">5/7 correct."]
LOG_4 = [">MONSTER", ">Entry denied.", ">Likeness=1", ">(%$)", ">Dud removed.", ">PATTERN"]
LOG_4 += [">Entry denied.", ">Likeness=5", "", ">BLANKET"]


def read(text):
    return TerminalRun().edited(text, ReadingReport())


def each(form, joint="\n"):
    return joint.join(form.format(word=word, n=n) for n, word in enumerate(WORDS, 1))


def screen(rng, listed=WORDS, log=(), row="{} {} {} {}", cell=str):
    """Two columns of 17 rows, with the words anywhere in them and the log at the right."""
    dump = [rng.choice(SYMBOLS) for _ in range(2 * 17 * 12)]
    room = len(dump) // len(listed)
    for number, word in enumerate(listed):
        at = number * room + rng.randrange(room - len(word))
        dump[at : at + len(word)] = word
    cells = [cell("".join(dump[at : at + 12])) for at in range(0, len(dump), 12)]
    start = rng.randrange(0x1000, 0xFE00)
    addresses = [f"0x{start + 12 * number:04X}" for number in range(34)]
    log = [""] * (17 - len(log)) + list(log)
    return "\n".join(
        f"{row.format(addresses[n], cells[n], addresses[n + 17], cells[n + 17])} {log[n]}"
        for n in range(17)
    )


@pytest.mark.parametrize(
    "text",
    [
        *(
            joint.join(WORDS)
            for joint in [" ", "\t", ";", " | ", "/", " - ", ". ", "\r", ": ", "·"]
        ),
        *(each(form) for form in ["- {word}", "* {word}", "• {word}", "> {word}", "# {word}"]),
        *(each(form) for form in ["{n}. {word}", "{n}) {word}", "({n}) {word}", "#{n} {word}"]),
        *(each(form) for form in ["{n}\t{word}", "{n}: {word}", "1. {word}", "{n}.{word}"]),
        *(each(form) for form in ['"{word}",', "“{word}”", "**{word}**", "{word},,", "[ ] {word}"]),
        *(each(form, " ") for form in ["{n}. {word}", "({n}) {word}", "`{word}`"]),
        "1 CORRECT 2 LANTERN 3 CAPTAIN 4 MONSTER 5 PATTERN 6 BLANKET",
        "1. LANTERN   4. PATTERN\n2. CAPTAIN   5. BLANKET\n3. MONSTER   6. CORRECT",
        "LANTERN, CAPTAIN, MONSTER, PATTERN, BLANKET and CORRECT.",
        f"\ufeff{LINES.lower()}\n\n",
        LINES.title(),
        *(each(form) for form in ["a) {word}", "- [x] {word}", "0xF4A{n} {word}"]),
        f"words = {list(WORDS)}",
        each("\x1b[1;32m{word}\x1b[0m"),
        each('**"{word}"'),
        LINE.replace(" ", "\u00a0"),
        f"```text\n{LINES}\n```",
        json.dumps({"words": WORDS}),
        *(f"{title}\n{LINES}" for title in ["Words", "word", "WORDS:", "Options", "Terminal 3"]),
        *(
            f"{title}\n{LINES}"
            for title in ["Fallout terminal (7 letters)", "# Megaton", "Megaton:"]
        ),
        *(f"{title}\n\n{LINE}" for title in ["From the sheriff's office", "Vault 101, level 2"]),
        f"Report for 2024-03-01\nExported by Sam\n\nword\n{LINES}",
        f"Words: {LINE}",
        f"here are my words: {LINE.lower()}",
        f"{LINES}\nwhich one should I try next?",
        f"{LINES}\nTotal: 6",
        LINES.replace("MONSTER", "MONSTER  # looks likely"),
        LINES.replace("MONSTER", "# second column\nMONSTER"),
        "id,word\n" + each("{n},{word}"),
        "| # | Word |\n|---|---|\n" + each("| {n} | {word} |"),
        "\n".join(" ".join(word) for word in WORDS),
        "   ".join(" ".join(word) for word in WORDS),
        LINE.replace("CAPTAIN", "CAP TAIN"),
    ],
)
def test_ways_to_list_the_words(text):
    run = read(text)
    assert (sorted(run.words), run.clues, run.attempts_left) == (sorted(WORDS), (), 4)


def beside(form, others="{word}", joint="\n"):
    likeness = dict(CLUES)
    return joint.join(
        (form if word in likeness else others).format(word=word, n=n, x=likeness.get(word))
        for n, word in enumerate(WORDS, 1)
    )


def after(form, joint="\n"):
    return LINE + joint + joint.join(form.format(word=word, x=x) for word, x in CLUES)


@pytest.mark.parametrize(
    "text",
    [
        *(after(form) for form in ["{word} {x}", "{word}={x}", "{word}: {x}", "{word} ({x})"]),
        *(after(form) for form in ["{word} - {x}/7", "{word} -> {x} correct", "{word}{x}"]),
        *(after(form) for form in ["{word} {x} of 7", "{word} likeness {x}", "{word}\n{x}"]),
        *(after(form) for form in ["{word}: Likeness={x}", "I tried {word} and got {x}"]),
        *(after(form) for form in ["tried {word}: {x}/7 correct", "- {word} {x} letters right"]),
        *(after(form, " ") for form in ["{word} {x}", ">{word} >Entry denied. >Likeness={x}"]),
        after("{word} {x}").lower(),
        f"{LINE}\nmonster one\npattern five",
        f"{LINE}\n\nGuesses:\n1. MONSTER 1\n2. PATTERN 5",
        f"{LINE}\nGuess 1: MONSTER 1\nGuess 2: PATTERN 5",
        f"Words: {LINE}\nTried: MONSTER 1, PATTERN 5",
        "\n".join([LINE, *LOG_3]),
        "\n".join([LINE, *LOG_4]),
        beside("{word} {x}", joint=" "),
        beside("{word} ({x})", joint=", "),
        beside("{n}. {word} {x}", "{n}. {word}"),
        beside("{n}. {word} {x}", "{n}. {word}", " "),
        "word,likeness\n" + beside("{word},{x}", "{word},"),
        "Word;Correct\r\n" + beside('"{word}";"{x}"', '"{word}";""', "\r\n"),
        "word\tlikeness\n" + beside("{word}\t{x}.0", "{word}\t"),
        "Likeness,Note,Word\n" + beside('{x},"tried, no luck",{word}', "N/A,unseen,{word}"),
        "Saved by Sam\nsep=;\nword;score\n" + beside("{word};{x}", "{word};"),
        "| Word | Likeness |\n|---|---|\n" + beside("| {word} | {x} |", "| {word} | |"),
        f"Words: {LINE} Guesses: MONSTER 1, PATTERN: 5",
        ": ".join(WORDS) + "\nmonster 1\npattern 5",
        ",word,likeness\n" + beside("{n},{word},{x}", "{n},{word},"),
        "`MONSTER` 1/7 correct\n`PATTERN` 5/7 correct\n" + LINE,
    ],
)
def test_ways_to_give_clues(text):
    run = read(text)
    assert (sorted(run.words), run.clues, run.attempts_left) == (sorted(WORDS), CLUES, 2)


def spaced(cell):
    return f"{cell[:3]} {cell[3:8]}  {cell[8:]}"


SCREENS = {
    "Fallout 3": lambda rng: FALLOUT_3 + screen(rng, log=LOG_3),
    "Fallout 4": lambda rng: FALLOUT_4 + screen(rng, log=LOG_4),
    "lower case": lambda rng: (FALLOUT_4 + screen(rng, log=LOG_4)).lower(),
    "log underneath": lambda rng: "\n".join([FALLOUT_3, screen(rng), *LOG_3]),
    "typed clues": lambda rng: f"help me with this\n{screen(rng)}\nmonster 1\npattern: 5/7",
    "on one line": lambda rng: (FALLOUT_4 + screen(rng, log=LOG_4)).replace("\n", " "),
    "one line, typed clues": lambda rng: screen(rng).replace("\n", " ") + "MONSTER 1 PATTERN 5",
    "tabs and a fence": lambda rng: (
        f"```\n{screen(rng, log=LOG_3, row='{}	{}	{}	{}')}\n```"
    ),
    "stray spaces": lambda rng: screen(rng, log=LOG_4, cell=spaced),
    "every letter spaced": lambda rng: screen(rng, log=LOG_3, cell=" ".join),
    "misread addresses": lambda rng: screen(rng, log=LOG_4).replace("0x", "Ox"),
    "addresses without 0x": lambda rng: screen(rng, log=LOG_4).replace("0x", ""),
    "ruled columns": lambda rng: screen(rng, log=LOG_3, row="{}: {} | {}: {}"),
    "clues in words": lambda rng: f"{screen(rng)}\nmonster one\npattern\n5",
    "no addresses": lambda rng: FALLOUT_3 + screen(rng, log=LOG_3, row="{1}  {3}"),
}


@pytest.mark.parametrize("form", SCREENS)
def test_whole_screens(form):
    for seed in range(60):
        run = read(SCREENS[form](random.Random(seed)))
        assert (run.words, run.clues, run.attempts_left) == (WORDS, CLUES, 2), seed


@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_the_bots_own_screen_at_every_move(difficulty):
    rng, ann = random.Random(difficulty), Player(1, "Ann")
    for _ in range(15):
        dealt, secret = deal(difficulty, rng)
        game = Terminal(
            starter=ann,
            secret=secret,
            attempts_left=4,
            active_at=0,
            screen=dealt,
            difficulty=difficulty,
        )
        while game.live and len(game.playable) > 1:
            rows = trick_rows(game)
            if rows and rng.random() < 0.5:
                game = game.pick(ann, rng.choice(rows), rng, 0)
            else:
                game = game.guess(ann, rng.choice(game.playable), 0)
            if len(game.playable) + len(game.tried) == 1:
                break  # Tricks have left only the password, and one word is no puzzle.
            run = read(display(game).text)
            assert [word for word, _ in run.clues] == list(game.tried)
            assert set(run.untried) == set(game.playable)
            assert run.attempts_left == game.attempts_left
            assert secret in run.verdict().candidates


def test_error_is_the_games_complaint_unless_it_was_a_guess():
    run = read("ERROR EMBER\n>%\n>Error\n>ERROR\n>Entry denied.\n>Likeness=2")
    assert run.clues == (("ERROR", 2),)
    assert read("MIND MEND\n>%\n>Error").words == ("MIND", "MEND")


@pytest.mark.parametrize("said", ["none", "zero", "no letters correct", "0 right"])
def test_a_likeness_of_nothing(said):
    assert read(f"{LINE}\nMONSTER: {said}").clues == (("MONSTER", 0),)


@pytest.mark.parametrize("length", range(4, 16))
def test_any_board_reads_from_a_screen_and_from_a_list(length):
    rng = random.Random(length)
    for _ in range(20):
        listed = tuple(rng.sample(ENGLISH.words(length, Tier.FAMILIAR), rng.randint(2, 20)))
        for text in FALLOUT_3 + screen(rng, listed), " ".join(listed), "\n".join(listed).lower():
            assert read(text).words == listed


@pytest.mark.parametrize(
    "text",
    [
        "PASSWORD\nTERMINAL\nLIKENESS\nATTEMPTS\nPROTOCOL",
        "PASSWORD TERMINAL LIKENESS ATTEMPTS",
        "WORD GAVE\nNAME LIST\nZERO FOUR",
        "ENTRY ERROR RESET TRIES",
        "DENIED REMOVE",
    ],
)
def test_words_that_could_be_taken_for_prose(text):
    assert read(text).words == tuple(text.split())


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"{LINE}\n1 attempt left", 1),
        (f"Attempts remaining: 5\n{LINE}", 5),
        (f"4 ATTEMPT(S) LEFT\n{LINE}\nMONSTER 1", 3),
        (f"{LINE}\nMONSTER 1\n>Allowance\n>replenished.\nPATTERN 5", 3),
        (f"{LINE}\nMONSTER 1\nPATTERN 5\n>Tries reset.", 4),
        (f"{LINE}\nMONSTER 1\nMONSTER 1", 3),
    ],
)
def test_attempts_left(text, left):
    assert read(text).attempts_left == left


def test_a_win_in_the_log():
    log = ">LANTERN\n>Exact match!\n>Please wait\n>while system\n>is accessed."
    assert read(f"{LINE}\n{log}").solution == "LANTERN"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "I found 0 words"),
        ("LANTERN lantern", "I found 1 word"),
        (" ".join(ENGLISH.words(5, Tier.EVERYDAY)[:26]), "I found 26 words"),
        (LINE + " " * 4000, "limit of 4,000"),
        ("A" * 16 + " " + "B" * 16, "3 to 15"),
        (LINES.replace("LANTERN", "LANTER"), "“LANTER” has 6"),
        (LINES.replace("LANTERN", "Lanter"), "“LANTER” has 6"),
        (LINES.replace("MONSTER", "RESULT"), "“RESULT” has 6"),
        (LINES.replace("CORRECT", "COR"), "“COR” has 3"),
        (LINE.replace("CAPTAIN ", "CAPTAIN"), "“CAPTAINMONSTER” has 14"),
        (LINES.replace("CAPTAIN", "CAP TIN"), "“CAP” has 3"),
        (f"{LINE}\nBUCKET SADDLE", "“BUCKET” has 6"),
        (f"{LINE}\nMONSTE: 1", "“MONSTE” has 6"),
        (f"{LINE}\ntried MONSTE: 1", "“MONSTE” has 6"),
        (LINE.replace("MONSTER", "МОНСТЕР"), "not one word of these letters"),  # noqa: RUF001
        (f"{LINE} WETBACK", "slur"),
        (f"{LINE}\nMONSTER 8", "8/7 is impossible for MONSTER"),
        (f"{LINE}\nMONSTER 1/8", "MONSTER has 7 letters"),
        (f"{LINE}\nMONSTER 1\nMONSTER 2", "MONSTER has two scores"),
        (f"{LINE}\nMONSTER 1 2", "cannot tell which word"),
        (f"{LINE}\n1 MONSTER", "cannot tell which word"),
        (f"{LINE}\nMONSTAR 1", "Is it MONSTER"),
        (screen(random.Random(0)) + "\nMONSTAR 1", "Is it MONSTER"),
        (screen(random.Random(0), ("LANTER", *WORDS)), "“LANTER” has 6"),
        ("word,likeness\nMIND,#DIV/0!\nMEND,", "“#DIV/0!” is not a likeness for MIND"),
        ("MIND (dud) MEND (dud)", "Every word is marked as a dud"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        read(text)


PIECES = [*WORDS, *LOG_3, *LOG_4, *"\n\n  ,:#>=/.()-019é²", "0xF4A0 ", "(dud)", "Words", "99999"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join))
def test_any_text_gives_a_terminal_or_a_refusal(text):
    try:
        run = read(text)
    except Refusal:
        return
    assert 2 <= len(run.words) <= 25
    assert all(re.fullmatch(f"[A-Z]{{{run.length}}}", word) for word in run.words)
    step = run.verdict()
    assert isinstance(step, Conflict) or step.guess in run.words


@pytest.mark.skipif(not SHARED.exists(), reason="needs the sample terminals")
def test_sample_terminals():
    for case in json.loads((SHARED / "typed-terminals.json").read_text()):
        if "candidates" in case:
            assert sorted(read(case["text"]).verdict().candidates) == case["candidates"]
            continue
        try:
            run = read(case["text"])
            said = " ".join(run.clues[fix.clue][0] for fix in run.verdict().offered)
        except Refusal as refusal:
            said = str(refusal)
        assert case["error_names"] in said
    for board in json.loads((SHARED / "terminals.json").read_text()):
        assert set(read("\n".join(board["words"])).words) == set(board["words"])


SIX = "TRAPS TODAY PROVE RELAY GLOBE KEEPS"


@pytest.mark.parametrize(
    ("said", "duds"),
    [
        *(
            (said, ("PROVE",))
            for said in [" dud: PROVE", " dud PROVE", "\ndud prove", "\n❌ PROVE"]
        ),
        *((said, ("PROVE",)) for said in [" PROVE dud", "\nPROVE ❌", "\nRemoved: prove"]),
        (" duds: PROVE, RELAY", ("PROVE", "RELAY")),
        (" dud: PROVE TODAY 1", ("PROVE",)),
        (" dud", ("KEEPS",)),
    ],
)
def test_a_dud_is_the_word_that_is_named(said, duds):
    run = read(SIX + said)
    assert (run.words, run.duds) == (tuple(SIX.split()), duds)


@pytest.mark.parametrize("said", [" TODAU 1", "\nTODAU 1", "\ntried todau: 1", "\ndud: TODAU"])
def test_a_slip_in_a_short_word_is_a_question(said):
    with pytest.raises(Refusal, match=r"TODAU is not in the list\. Is it TODAY\?"):
        read(SIX + said)


@pytest.mark.parametrize(
    "text",
    [
        "SHIPMENT PASSWORD REQUIRED PROGRESS HUNDREDS",
        "PASSWORD ACCEPTED SHIPMENT HUNDREDS",
        "SHIPMENT HUNDREDS ATTEMPTS RESTORED",
        "TRAPS TRIES RESET GLOBE",
        "TRAPS GLOBE EXACT MATCH",
    ],
)
def test_a_games_phrase_in_a_list_is_two_words(text):
    assert read(text).words == tuple(text.split())


@pytest.mark.parametrize("reset", ["\n>[#]\n>Tries Reset.\n", " tries reset ", "\nTries Reset\n"])
def test_tries_reset_gives_the_attempts_back(reset):
    run = read(f"{SIX}\nTRAPS 1{reset}TODAY 0")
    assert (run.words, run.attempts_left) == (tuple(SIX.split()), 3)


@pytest.mark.parametrize("misread", ["Q×C4OO", "Q×CAOO", "ØxC400", "0×C4O0", "", "C4 ?0", "%%"])
def test_a_screen_with_a_misread_address_has_every_word_or_is_not_whole(misread):
    for seed in range(20):
        rng = random.Random(seed)
        good = screen(rng)
        text = good.replace(rng.choice(re.findall(r"0x\w{4}", good)), misread)
        try:
            terminal = read_terminal(text, ENGLISH, ReadingReport())
        except Refusal:
            assert len(misread) != 6
            continue
        assert terminal.words == WORDS or not terminal.whole, text
        assert len(misread) != 6 or (terminal.words, terminal.whole) == (WORDS, True), text


def test_only_a_screen_with_every_row_is_whole():
    lines = (FALLOUT_4 + screen(random.Random(1), WORDS[:2])).splitlines()
    assert read_terminal("\n".join(["help, please!", *lines]), ENGLISH, ReadingReport()).whole
    lost = next(line for line in lines[4:] if not re.search("[A-Z]", re.sub(r"0x\w+", "", line)))
    lines.remove(lost)
    assert not read_terminal("\n".join(lines), ENGLISH, ReadingReport()).whole
