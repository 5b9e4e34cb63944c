"""`codebreaker solve`: the solver in a shell."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from bot.advisor import CodeRun, TerminalRun, WordRun, wording
from bot.advisor.text import MAX_TEXT
from bot.cli.dialogue import Dialogue, explain_conflict, read_aloud, read_paste, say_clues
from bot.engine import Conflict
from bot.refusal import Refusal

STANDARD_INPUT = Path("-")

app = typer.Typer(help="Get the best next guess, step by step.", no_args_is_help=True)


@contextmanager
def refusing() -> Iterator[None]:
    """Turn input that cannot be used into a message and exit status 1."""
    try:
        yield
    except Refusal as refusal:
        typer.echo(refusal, err=True)
        raise typer.Exit(1) from None


def read_file(path: Path) -> str:
    """The text of a file, or of standard input."""
    try:
        with (
            nullcontext(sys.stdin)
            if path == STANDARD_INPUT
            else path.open(encoding="utf-8") as file
        ):
            return file.read(2 * MAX_TEXT + 2)  # Enough to tell that it is over the limit.
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"Cannot read {path}: it is not UTF-8 text. Save it as UTF-8.") from None


@app.command()
def mastermind(
    length: Annotated[int, typer.Argument(help="Pegs in the code, 1 to 15.")] = 4,
    colours: Annotated[int, typer.Argument(help="Colours to choose from, 1 to 15.")] = 6,
    repeats: Annotated[bool, typer.Option(help="Whether the code may repeat a colour.")] = True,
    names: Annotated[str, typer.Option(help="The colours' names: 'red green blue ...'.")] = "",
    secret: Annotated[str | None, typer.Option(help="Watch the solver break this code.")] = None,
) -> None:
    """Break a Mastermind code."""
    with refusing():
        run = CodeRun.start(length, colours, repeats, names)
        run = run if secret is None else run.played_out(run.read_guess(secret))
    if secret is None:
        Dialogue(run).hold()
    else:
        say_clues(run)
        typer.echo(wording.victory(run))


@app.command()
def terminal(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="The words or the whole screen, with any guesses so far; - for standard input. "
            "Without it, you are asked to paste them.",
            allow_dash=True,
            readable=False,
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print guess, candidates and win_chance, and exit.")
    ] = False,
) -> None:
    """Hack a Fallout terminal."""
    with refusing():
        if file is None and not as_json:
            text = read_paste("Paste the words or the whole screen")
        else:
            text = read_file(file or STANDARD_INPUT)
        run = read_aloud(text, TerminalRun.start)
        if as_json:
            typer.echo(json.dumps(report(run)))
            return
    Dialogue(run).hold()


def report(run: TerminalRun) -> dict[str, object]:
    advice = run.verdict()
    if isinstance(advice, Conflict):
        raise Refusal("\n".join(explain_conflict(run, advice)))
    candidates = sorted(advice.candidates)
    return {"guess": advice.guess, "candidates": candidates, "win_chance": advice.win_chance}


@app.command()
def word(
    length: Annotated[int, typer.Argument(help="Letters in the word, 3 to 15.")] = 5,
    clues: Annotated[
        list[str] | None, typer.Argument(help="Clues so far, such as 'BEANS - 1::1'.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(help="A file of clues, or a copied board.", allow_dash=True, readable=False),
    ] = None,
) -> None:
    """Find the secret word of a deduction round."""
    with refusing():
        saved = read_file(file) if file else ""
        run = read_aloud(f"{saved}\n{' '.join(clues or ())}", WordRun(length=length).edited)
    Dialogue(run).hold()
