"""Results as people paste them from other games: shares, spoilers, notations and several boards."""

import random
import re

import pytest

from bot.advisor.readers.boards import read_boards, read_boards_reply
from bot.advisor.readers.finished import read_game
from bot.advisor.readers.kinds import Fit, kinds_of, word_length
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.word_clues import read_word_clues
from bot.engine import Puzzle, boards_after
from bot.text import Refusal
from bot.words import ENGLISH, language

WORDLE = Puzzle.of_words(5, "colours")
WORDS = ["CRANE", "ROUTE", "SHORE", "SPORE"]
CLUES = tuple((word, WORDLE.score(word, "SPORE")) for word in WORDS)
LINE = " ".join(WORDS).lower()
PALETTES = {
    "dark": "⬛🟨🟩",
    "light": "⬜🟨🟩",
    "high contrast": "⬛🟦🟧",
    "with selectors": ["⬜\ufe0f", "🟨", "🟩"],
    "red for absent": "🟥🟨🟩",
    "hearts": "🖤💛💚",
    "Discord's names": [":black_large_square:", ":yellow_square:", ":green_square:"],
    "Slack's names": [":white_large_square:", ":large_yellow_square:", ":large_green_square:"],
    "spaced": ["⬛ ", "🟨 ", "🟩 "],
}


def squares(marks, palette="dark"):
    return "".join(PALETTES[palette]["BYG".index(mark)] for mark in marks)


def read(text, puzzle=WORDLE, spoken=ENGLISH):
    report = ReadingReport()
    return read_word_clues(text, puzzle, spoken, report), " ".join(map(str, report.lines()))


def layouts(rows):
    grid, beside = "\n".join(rows), list(zip(WORDS, rows, strict=True))
    share = f"Wordle 1,327 4/6*\n\n{grid}"
    yield f"{LINE}\n{share}"
    yield f"{share}\n{', '.join(WORDS)}"
    yield "\n".join([*WORDS, grid, "https://www.nytimes.com/games/wordle/index.html"])
    yield f"{share}\n||{LINE}||"
    yield "Wordle 1.327 4/6\n" + "\n".join(f"{row} ||{word}||" for word, row in beside)
    yield "\n".join(f"||`{word}`|| {row}" for word, row in beside)


@pytest.mark.parametrize("joint", ["\n", "\r\n", " "])
@pytest.mark.parametrize("palette", PALETTES)
def test_a_share_with_its_words(palette, joint):
    for text in layouts([squares(marks, palette) for _, marks in CLUES]):
        pasted = text.replace("\n", joint)
        found, said = read(pasted)
        assert (found.clues, said) == (CLUES, ""), pasted
        assert kinds_of(pasted, ENGLISH) == [Fit("wordle", 5)], pasted
        assert read_game(pasted, ENGLISH, ReadingReport())[:3] == ("colours", (*WORDS,), "SPORE")


GRID = "Wordle 1,327 4/6\n\n" + "\n".join(squares(marks) for _, marks in CLUES)


def test_chat_around_a_share_is_shown_as_not_used():
    found, said = read(f"tough one today\n{GRID}\nmy words: {LINE}")
    assert (found.clues, "TOUGH ONE TODAY" in said) == (CLUES, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GRID, "not the words"),
        (GRID.replace("\n", " "), "not the words"),
        (
            "#SUTOM #812 2/6\n\n🟥🟡🟦🟦🟡🟦\n🟥🟥🟥🟥🟥🟥\n\nhttps://sutom.nocle.fr",
            "not the words",
        ),
        (f"crane route shore\n{GRID}", "I found 3 words"),
        (f"{LINE} spare\n{GRID}", "I found 5 words"),
        ("Daily Octordle #863\n🔟7️⃣\n🕛5️⃣\n8️⃣9️⃣\n🕚🟥\nScore: 76", "no colours"),
    ],
)
def test_a_share_that_lacks_something_asks_for_it(text, cause):
    for reader in (read, lambda text: kinds_of(text, ENGLISH)):
        with pytest.raises(Refusal, match=cause):
            reader(text) if "SUTOM" not in text else kinds_of(text, ENGLISH)


@pytest.mark.parametrize(
    "text",
    [
        *(f"crane {marks}" for marks in ["bybbg", "xyxxg", "wywwg", "01002", "-y--g", "0y00g"]),
        "crane:bybbg",
        "C R A N E\n⬛🟨⬛⬛🟩",
        "🇨 🇷 🇦 🇳 🇪\n⬛🟨⬛⬛🟩",
        "C⬛ R🟨 A⬛ N⬛ E🟩",
        "⬛C 🟨R ⬛A ⬛N 🟩E",
        "crane\nb y b b g",
        "crane grey yellow grey grey green",
        "crane absent, present, absent, absent, correct",
    ],
)
def test_usual_notations(text):
    found, said = read(text)
    assert (found.clues, said) == ((("CRANE", "BYBBG"),), "")
    assert kinds_of(text, ENGLISH) == [Fit("wordle", 5)]


@pytest.mark.parametrize(
    "text",
    [
        *(f"crane {marks}" for marks in ["nynng", "xyxxo", "apaac", "fpfft", "-+--*", "_?__+"]),
        *["crane .r..E", "c-ran+e", "c(r)an[e]"],
    ],
)
def test_other_notations_are_read_and_shown(text):
    found, said = read(text)
    assert (found.clues, "bybbg" in said) == ((("CRANE", "BYBBG"),), True)
    assert kinds_of(text, ENGLISH) == [Fit("wordle", 5)]


@pytest.mark.parametrize("word", ["GREEN", "BLACK", "WHITE"])
def test_a_guess_may_be_a_colours_name(word):
    assert read(f"crane bybbg {word} bbbbb")[0].clues == (("CRANE", "BYBBG"), (word, "BBBBB"))


@pytest.mark.parametrize(
    ("text", "clues", "start"),
    [
        ("MAISON 🟥🟡🟦🟦🟡🟦", (("MAISON", "GYBBYB"),), ""),
        ("M.....", (), "M"),
        ("m _ _ _ _ _\nmaison gybbyb", (("MAISON", "GYBBYB"),), "M"),
        ("maison\n#SUTOM #812 1/6\n🟥🟥🟥🟥🟥🟥", (("MAISON", "GGGGGG"),), ""),
    ],
)
def test_sutom(text, clues, start):
    french = language("fr")
    found, said = read(text, Puzzle.of_words(6, "colours", "fr"), french)
    assert (found.clues, found.start, said) == (clues, start, "")
    assert word_length(text, "colours", french) == 6


def test_sutoms_dots_give_the_length():
    assert kinds_of("M......", ENGLISH) == [Fit("wordle", 7)]


def test_a_sharp_s_is_one_tile_only_where_it_must_be():
    german = language("de")
    assert kinds_of("GRÜßE bgbbg", german) == [Fit("wordle", 5, language="de-ß")]
    assert kinds_of("GRÜßE bgbbbg", german) == [Fit("wordle", 6)]
    assert read_game("raten grüße", german, ReadingReport()).answer == "GRÜẞE"


def game_of(count, seed):
    """Guesses, and each board's clues. Some boards are solved, and with some seeds all are."""
    rng = random.Random(seed)
    pool = rng.sample(ENGLISH.secrets(5), count + 2)
    guesses = [pool[-1], *rng.sample(pool[:-1], rng.choice([1, count, count + 1]))]
    boards = [list(board) for board in boards_after(WORDLE, guesses, pool[:count])]
    return guesses[: max(map(len, boards))], boards


def share_of(boards, padded):
    """The grid as Quordle gives it: in pairs, with black under a solved board."""
    blocks = []
    for pair in zip(boards[::2], boards[1::2], strict=True):
        rows = range(max(map(len, boards if padded else pair)))
        cells = [
            [squares(each[n][1], "light") if each[n:] else "⬛" * 5 for each in pair] for n in rows
        ]
        blocks.append("\n".join(map(" ".join, cells)))
    return "\n\n".join(blocks)


HEADS = {
    2: "Daily Dordle #0597 4&6/7",
    4: "Daily Quordle 1746\n6️⃣4️⃣\n8️⃣🟥\nm-w.com/games/quordle/",
    8: "Daily Octordle #42\n3️⃣4️⃣\n🔟🕛\n2️⃣6️⃣\n1️⃣7️⃣\noctordle.com",
}


@pytest.mark.parametrize("count", HEADS)
def test_several_boards(count):
    for seed in range(12):
        guesses, boards = game_of(count, seed)
        shares = [
            f"{' '.join(guesses)}\n{HEADS[count]}\n{share_of(boards, padded)}"
            for padded in (False, True)
        ]
        typed = [
            "\n".join(
                " ".join([word, *(show(each[n][1]) if each[n:] else gap for each in boards)])
                for n, word in enumerate(guesses)
            )
            for gap in ("-", "")
            for show in (str.lower, squares)
        ]
        for text in (each.replace("\n", joint) for each in shares + typed for joint in "\n "):
            report = ReadingReport()
            assert (read_boards(text, WORDLE, ENGLISH, report), report.lines()) == (boards, []), (
                text
            )
            assert kinds_of(text, ENGLISH) == [Fit("wordle", 5, count)], text


def test_a_dash_skips_a_board_unless_it_only_follows_the_word():
    first, second = [("CRANE", "BYBBG")], [("CRANE", "GBBBB")]
    read = read_boards("crane bybbg gbbbb\nmoist - bbbbb", WORDLE, ENGLISH, ReadingReport())
    assert read == [first, [*second, ("MOIST", "BBBBB")]]
    assert read_boards("crane - bybbg gbbbb", WORDLE, ENGLISH, ReadingReport()) == [first, second]


def test_one_word_with_four_scores_is_four_boards():
    text = "CRANE bybbg gbbbb bbybb bbbby"
    assert kinds_of(text, ENGLISH) == [Fit("wordle", 5, 4)]
    with pytest.raises(Refusal, match="several boards"):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane bybbg gbbbb\nmoist bbbbb", "“MOIST” needs the colours of 2 boards, and has 1"),
        ("crane bybbg gbbbb\nmoist", "MOIST has no score"),
        ("crane bybbg gbbb", "impossible for CRANE"),
        ("crane " + "bbbbb " * 17, "17 boards"),
    ],
)
def test_bad_boards_are_named(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        read_boards(text, WORDLE, ENGLISH, ReadingReport())


@pytest.mark.parametrize(
    ("text", "goes_on"),
    [("moist bbbbb", True), ("bbbbb", True), ("moist - bbbbb", True), ("crane bbbbb bbbby", False)],
)
def test_a_reply_goes_on_with_the_unsolved_boards(text, goes_on):
    so_far = [[("CRANE", "GGGGG")], [("CRANE", "BYBBG")]]
    after = [so_far[0], [*so_far[1], ("MOIST", "BBBBB")]]
    found = read_boards_reply(text, WORDLE, ENGLISH, ReadingReport(), so_far, "MOIST")
    assert found == (after if goes_on else None)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"{LINE} 4/6",
        f"Wordle 1,327 4/6\n{LINE}",
        "\n".join([LINE, *(marks.lower() for _, marks in CLUES)]),
        "Crane, Route, Shore and Spore.",
        "1. crane\n2. route\n3. shore\n4. spore",
        "my words: crane → route → shore → ||spore||",
        "\n".join(f"{word} {marks}" for word, marks in CLUES),
    ],
)
def test_a_finished_game(text):
    assert read_game(text, ENGLISH, ReadingReport()) == ("colours", (*WORDS,), "SPORE", "en")


def test_scores_tell_the_rule_and_a_lost_game_has_an_answer():
    assert read_game("beans 1::1 teeth 5::5", ENGLISH, ReadingReport()).rule == "classic"
    assert read_game("beans 1 teeth win", ENGLISH, ReadingReport()).rule == "jotto"
    assert read_game(LINE, ENGLISH, ReadingReport(), answer="store")[1:3] == ((*WORDS,), "STORE")


@pytest.mark.parametrize(
    ("text", "answer", "cause"),
    [
        ("crane bybbg", None, "give its answer"),
        ("crane bybbg", "moist", "CRANE scores"),
        ("crane rout shore", None, "“ROUT” has 4 letters"),
        (LINE, "route", "must be the last"),
        ("", None, "Give the words"),
        ("crane bybbg gbbbb", None, "one board at a time"),
    ],
)
def test_a_game_that_cannot_be_reviewed(text, answer, cause):
    with pytest.raises(Refusal, match=cause):
        read_game(text, ENGLISH, ReadingReport(), answer=answer)
