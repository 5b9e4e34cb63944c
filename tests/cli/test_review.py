"""`codebreaker review`."""

import json

import typer
from typer.testing import CliRunner

from bot.art.tiles import draw_tiles
from bot.cli.review import review

app = typer.Typer()
app.command()(review)


def run(*arguments, typed=""):
    return CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)


def test_it_prints_plain_text():
    output = run("crane", "route", "shore", "spore").output
    assert output.startswith("Solved in 4 guesses")
    assert "#4 SPORE ggggg\nSkill" in output
    assert output.isascii()


def test_words_a_file_and_a_picture_give_the_same_data(tmp_path):
    (picture := tmp_path / "game.png").write_bytes(
        draw_tiles([("CRANE", "BYBBG"), ("SHORE", "GBGGG"), ("SPORE", "GGGGG")])
    )
    typed = json.loads(run("crane", "shore", "spore", "--json").stdout)
    assert (typed["answers"], typed["won"], len(typed["steps"])) == (["SPORE"], True, 3)
    assert json.loads(run("--picture", picture, "--json").stdout) == typed
    assert json.loads(run("--file", "-", "--json", typed="Crane\nShore\nSpore\n").stdout) == typed


def test_a_refusal_is_one_line_and_a_status():
    for arguments in ([], ["crane", "rout"], ["crane", "--rule", "x"], ["--picture", "none.png"]):
        result = run(*arguments)
        assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
