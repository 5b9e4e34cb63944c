"""`codebreaker review`: the review of a game from elsewhere, in a shell."""

import json
import re
from pathlib import Path
from typing import Annotated, Any

import typer

from bot import words
from bot.advisor import wording
from bot.advisor.pictures import from_picture
from bot.advisor.readers.text import read_text
from bot.advisor.reviewing import game_of
from bot.advisor.typed_games import require_picture_rule, typed_game
from bot.cli.shell import read_file, refusing, say, shell_refusal
from bot.coach.outside import OutsideGame
from bot.coach.report import ReviewReport
from bot.coach.transcript import show_guess
from bot.engine import RULES
from bot.vision import check_size, read_picture

MARKDOWN = re.compile(r"\*\*|`|^-# ", re.MULTILINE)
STAR = "⭐"


def review(
    guesses: Annotated[
        list[str] | None, typer.Argument(help="The words played, in order. The last is the answer.")
    ] = None,
    picture: Annotated[
        Path | None, typer.Option(help="A screenshot of the game.", allow_dash=True, readable=False)
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            help="A file of the words; - for standard input.", allow_dash=True, readable=False
        ),
    ] = None,
    answer: Annotated[
        str, typer.Option(help="The answer, if you lost. For several boards, each board's.")
    ] = "",
    rule: Annotated[
        str | None, typer.Option(help=f"{', '.join(RULES)}. Colours, unless scores say otherwise.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(help="The words' language: de, or German.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Review a finished game, such as: review crane route shore spore."""
    with refusing():
        text = "\n".join([read_text(read_file(file)) if file else "", " ".join(guesses or ())])
        code = words.language(language).code if language else None
        if picture:
            require_picture_rule(rule)
            check_size(len(data := read_file(picture)))
            run, report = from_picture(read_picture(data, code), text)
            say(*report.lines(), *wording.doubts(run), err=True)
            game = game_of(run).answered(answer)
        elif text.strip():
            game, report = typed_game(text, code or words.ENGLISH.code, rule, answer)
            say(*report.lines(), err=True)
        else:
            raise shell_refusal("Give the words that you played, or --picture. See --help.")
        if as_json:
            typer.echo(json.dumps(_as_data(game, _report(game))))
        else:
            print_review(game)


def print_review(game: OutsideGame) -> None:
    """Work out a game's review, and print it."""
    report = _report(game)
    entries = map(report.entry, range(len(report.review.steps)))
    parts = filter(None, [report.summary, report.best, *entries, report.solver_game, report.key])
    say(_plain("\n\n".join(map(str, parts))).replace(STAR, "*").replace(" · ", ", "))


def _report(game: OutsideGame) -> ReviewReport:
    found = game.review(words.Vocabulary(words.language(game.language)))
    return ReviewReport(found, game.puzzle, game.show_score)


def _plain(markdown: str) -> str:
    return MARKDOWN.sub("", markdown)


def _as_data(game: OutsideGame, report: ReviewReport) -> dict[str, Any]:
    """A review for other programs to read."""
    found = report.review
    steps = [
        {
            "guess": show_guess(game.puzzle, step.guess),
            "skill": step.skill,
            "luck": step.luck,
            "before": step.before.number,
            "after": step.after.number,
            "remark": _plain(str(report.remark(index))),
            "mistake": step.remark.mistake,
            "better": step.better,
        }
        for index, step in enumerate(found.steps)
    ]
    return {
        "answers": game.answers,
        "won": found.won,
        "skill": round(found.skill, 1),
        "luck": round(found.luck, 1),
        "best": found.best,
        "steps": steps,
        "solver": found.solver and [move.guess for move in found.solver],
    }
