import json
import os
import random
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.art.tiles import draw_tiles
from bot.cli import app
from bot.engine import Puzzle, play
from bot.vision import Doubt, RowDoubt, TerminalReading, UnreadRow
from tests.support.pictures import file_of, make_terminal, screenshot
from tests.support.solving import tiles

WORDS = "LANTERN CAPTAIN MONSTER PATTERN BLANKET MORNING"


def solve(*arguments, typed=""):
    return CliRunner().invoke(app, ["solve", *map(str, arguments)], typed, catch_exceptions=False)


def talk(*arguments, lines):
    result = solve(*arguments, typed="\n".join(lines) + "\n")
    assert result.exit_code == 0, result.output
    return result.stdout


def test_json_from_a_file_and_from_standard_input(tmp_path):
    text = "\ufeffRAT\r\nBAT\r\nCAT\r\nHAT\r\nMAT\r\nSAT 2\r\n"
    (file := tmp_path / "words.txt").write_bytes(text.encode())
    expected = {
        "guess": "RAT",
        "candidates": ["BAT", "CAT", "HAT", "MAT", "RAT"],
        "win_chance": 0.6,
        "words": ["RAT", "BAT", "CAT", "HAT", "MAT", "SAT"],
        "doubtful": [],
    }
    for result in solve("terminal", file, "--json"), solve("terminal", "-", "--json", typed=text):
        assert result.exit_code == 0
        assert {name: json.loads(result.stdout)[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "I found 0 words"),
        ("MIND MÉND".encode("cp1252"), "Save it as UTF-8"),
        (b"MIND MEND " * 100_000, "limit of 4,000"),
        (b"MIND MEND MEN", "“MEN” has 3"),
        (WORDS.encode() + b"\nLANTERN 6", "LANTERN: 5/7 instead of 6/7"),
    ],
    ids=range(6),
)
def test_bad_input_gets_a_message_and_status_1(tmp_path, content, cause):
    file = tmp_path / "words.txt"
    if content is not None:
        file.write_bytes(content)
    result = solve("terminal", file, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mastermind", 16, 6], "1 to 15"),
        (["mastermind", 5, 4, "--no-repeats"], "at most 4, not 5"),
        (["mastermind", "--secret", "1237"], "no colour “7”"),
        (["word", 2], "3 to 15, not 2"),
        (["word", 5, "BEANS", "1::2"], "1::2 is impossible"),
        (["terminal"], "Nothing was typed"),
    ],
)
def test_bad_arguments(arguments, cause):
    result = solve(*arguments)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_a_code_is_broken_from_its_scores_as_in_self_play():
    turns = play(Puzzle.of_colours(4, 6), (5, 1, 1, 4))
    scores = [f"{placed} {common - placed}" for _, (common, placed) in turns]
    said = talk("mastermind", 4, 6, lines=["3 1", "0 0", "undo", *scores])
    assert "3 black, 1 white is impossible" in said
    assert said.endswith(f"Solved in {len(turns)} guesses. The code is 6 2 2 5.\n")
    played = solve("mastermind", "--secret", "6225").stdout
    assert f" {len(turns)}. 6 2 2 5 - 4 black, 0 white\n" in played


def test_own_guesses_corrections_and_a_conflict():
    lines = ["rrr 0 0", "play", "g g g", "0 0", "blue blue blue 3 black, 0 white", "quit"]
    assert "The code is blue blue blue" in talk(
        "mastermind", 3, 3, "--names", "red green blue", lines=lines
    )
    lines = ["1111 1 0", "1122 0 0", "1 0", "fix 9", "fix 1", "correct 1", "2 0", "drop 2", "show"]
    said = talk("mastermind", lines=lines)
    assert "No code fits all of these clues. The likeliest slip is in clue" in said
    assert "First mend the clues" in said
    assert "Give a correction's number" in said
    assert re.search(r"Score\? \n1 1 1 1 - 2 black, 0 white\nScore\? \n$", said)


def test_a_pasted_terminal():
    lines = ["BAT CAT HAT", "", "MAT RAT SAT", ".", "?", "sat 2", "dud bat", "restore", "undo"]
    lines += ["edit", "CAT HAT SAT 2", ".", "2/3", "win"]
    said = talk("terminal", lines=lines)
    assert re.findall(r"(\d) attempts? left: ([\d.]+)%", said) == [
        *[("4", "66.7"), ("3", "60"), ("3", "75"), ("4", "100"), ("3", "75")],
        *[("3", "100"), ("2", "100")],
    ]
    assert "dud WORD" in said
    assert said.endswith("The password is HAT.\n")


def test_word_clues_from_arguments_and_a_file(tmp_path):
    (board := tmp_path / "board.txt").write_text("`BEANS - 1::1` Al\n`TELLS - ?::?` Bo\n")
    said = talk(
        "word", 5, "--file", board, "eaten", 3, 0, "BIRTH - 2::2", lines=["testy 3::3", "5 5"]
    )
    assert " 1. BEANS - 1::1\n 2. EATEN - 3::0\n 3. BIRTH - 2::2\n" in said
    assert said.endswith("Solved in 5 guesses. The word is TEETH.\n")


def step(*arguments, typed=""):
    result = solve(*arguments, "--json", typed=typed)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("arguments", "only"),
    [
        (["mastermind", 2, 2, "11 = 1 0, 12 = 0 2"], "2 1"),
        (["mastermind", 1, "--names", "red blue", "--file", "-"], "blue"),
        (["bulls", 2, "01 0A2B"], "10"),
        (["word", "BEANS 1::1, EATEN 3::0, TESTY 3::3, TEENY 3::3"], "TEETH"),
        (["wordle", "teach ggbbg", "tenth", "22022"], "TEETH"),
        (["jotto", 5, "teeth win"], "TEETH"),
    ],
)
def test_json_for_every_kind(arguments, only):
    found = step(*arguments, typed="red = 0 0")
    assert (found["guess"], found["candidates"], found["remaining"]) == (only, [only], 1)


def test_lists_of_secrets_and_guesses(tmp_path):
    (secrets := tmp_path / "secrets.txt").write_text("might\r\nLight\nfight\nsight\ntoolong\n")
    (guesses := tmp_path / "guesses.txt").write_text("flmzz")
    lists = ["--secrets", secrets, "--guesses", guesses, "--rows", 2]
    found = step("wordle", *lists)
    assert (found["guess"], found["win_chance"], found["remaining"]) == ("FLMZZ", 1, 4)
    assert "left out 1 word of another length" in found["notes"][0]
    said = talk("wordle", *lists, lines=["bbbbb", "ggggg"])
    assert said.endswith("Solved in 2 guesses. The word is SIGHT.\n")


def test_a_wordle_with_a_rejected_word_and_an_own_guess():
    said = talk("wordle", "--hard", lines=["reject", "crane", "⬛⬛⬛⬛🟨", "teeth", "win"])
    first, second, _ = re.findall(r"Guess \d: (\w+)", said)
    assert first != second
    assert said.endswith("Solved in 2 guesses. The word is TEETH.\n")


def test_a_bad_guess_gets_the_reason_that_discord_gives():
    assert "15 pegs, and that is 14" in talk(
        "mastermind", 15, 15, lines=["12" + " 1" * 13 + " = 1 0"]
    )


def test_what_was_not_used_goes_to_standard_error():
    result = solve("terminal", "--json", typed=f"## Vault ##\n{WORDS}")
    assert result.stderr == "Not used: “VAULT”\n"


def test_a_picture_from_a_file_or_standard_input(tmp_path):
    terminal = make_terminal(random.Random(1), words=WORDS.split(), guesses=1)
    (file := tmp_path / "screen").write_bytes(data := file_of(screenshot(terminal)))
    for found in step("terminal", file), step("terminal", "-", typed=data):
        assert (found["words"], found["doubtful"]) == (WORDS.split(), [])
        assert terminal.clues[0][0] not in found["candidates"]


def test_a_doubtful_word_is_mended(tmp_path, monkeypatch):
    reading = TerminalReading(("HIND", "BOLT"), (Doubt("HIND", ("MIND",)),), cut_off=True)
    monkeypatch.setattr("bot.cli.solve.read_picture", lambda *_: reading)
    (file := tmp_path / "screen.png").write_bytes(b"\x89PNG")
    found = step("terminal", file)
    assert (found["doubtful"], found["whole"], found["win_chance"] < 1) == (["HIND"], False, True)
    said = talk("terminal", file, lines=["use mind", "mind win"])
    assert "type `use MIND`" in said
    assert said.endswith("The password is MIND.\n")


@pytest.mark.parametrize("language", [[], ["--language", "en"]])
@pytest.mark.parametrize(
    ("rows", "solved"),
    [
        ([["CRANE", "BYBBG"]], False),
        ([["CRANE", "BYBBG"], ["MOIST", "GGGGG"]], False),
        ([["CRANE", "BYBBG"], ["HORSE", "GGGGG"]], True),
        ([["CRANE", "BBBBB"], ["CRATE", "GGGBY"]], False),
    ],
)
def test_a_wordles_picture_gives_its_boards_however_it_stands(
    tmp_path, monkeypatch, language, rows, solved
):
    reading = tiles(", ".join(map(" ".join, rows)))
    monkeypatch.setattr("bot.cli.solve.read_picture", lambda *_: reading)
    (file := tmp_path / "board.png").write_bytes(b"\x89PNG")
    found = step("wordle", "--picture", file, *language)
    assert (found["boards"], found["doubtful"], found["solved"]) == ([rows], [], solved)


def test_a_drawn_board_is_read_by_either_command_and_a_finished_one_is_reviewed(tmp_path):
    rows = [("CRANE", "BYBBG"), ("HORSE", "GGGGG")]
    (file := tmp_path / "board.png").write_bytes(draw_tiles(rows))
    for arguments in ["wordle", "--picture", file], ["terminal", file]:
        assert step(*arguments)["boards"] == [list(map(list, rows))]
    assert "luck" in talk("wordle", "--picture", file, lines=[]).lower()


def test_doubtful_tiles_are_listed_and_mended(tmp_path, monkeypatch):
    other = tiles("CRANE BYBBG").boards[0]
    unread = (UnreadRow(0, 1, "MO?ST", "BBBBB"),)
    reading = tiles("CRAME BYBBG", doubtful=(RowDoubt(0, 0, other),), unread=unread)
    monkeypatch.setattr("bot.cli.solve.read_picture", lambda *_: reading)
    (file := tmp_path / "board.png").write_bytes(b"\x89PNG")
    assert step("wordle", "--picture", file)["doubtful"] == ["CRAME", "MO?ST"]
    assert "CRANE - bybbg" in talk("wordle", "--picture", file, lines=["use 1", "show"])


def test_several_boards():
    found = step("wordle", "CRANE bybbg gbbbb bbybb bbbby")
    assert found["boards"][1] == [["CRANE", "GBBBB"]]
    assert len(found["remaining"]) == 4
    lines = ["crane bybbg", "gbbbb", "horse ggggg ybbbb", "mistake", "chill win"]
    said = talk("wordle", "--boards", 2, lines=lines)
    assert "CRANE on board 2?" in said
    assert "Board 1: solved" in said.replace("HORSE ", "")
    assert said.endswith("Solved in 3 guesses. The words are HORSE, CHILL.\n")


def test_a_wordle_can_be_piped_where_squares_cannot_be_written():
    command = [sys.executable, "-c", "from bot.cli import app; app()", "solve", "wordle", "5"]
    result = subprocess.run(
        [*command, "CRANE bybbg"],
        input=b"",
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        check=True,
    )
    assert b" 1. CRANE - bybbg" in result.stdout
