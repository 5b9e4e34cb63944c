"""`codebreaker solve`: the solver in a shell."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from bot import words
from bot.advisor import AnyRun, CodeRun, Notes, TerminalRun, wording
from bot.advisor.photos import from_picture, is_picture
from bot.advisor.readers.recognising import word_run
from bot.advisor.readers.text import read_text
from bot.cli.dialogue import Dialogue, explain_conflict, read_paste, say_clues, say_notes
from bot.engine import MAX_CLUES, Conflict
from bot.engine.solving import WORDLE_ROWS
from bot.text import Refusal
from bot.vision import MOST_BYTES, check_size, read_picture
from bot.wording import counted

STANDARD_INPUT = Path("-")

app = typer.Typer(help="Get the best next guess, step by step.", no_args_is_help=True)

file_option = partial(typer.Option, allow_dash=True, readable=False)
Clues = Annotated[list[str] | None, typer.Argument(help="The clues so far.")]
SizedClues = Annotated[
    list[str] | None,
    typer.Argument(metavar="[LENGTH] [CLUES]...", help="The length, and the clues so far."),
]
Length = Annotated[int | None, typer.Option("--length", help="The same as LENGTH.")]
CluesFile = Annotated[Path | None, file_option(help="A file of clues; - for standard input.")]
Rows = Annotated[
    int | None, typer.Option(min=1, max=MAX_CLUES, help="How many guesses you get in all.")
]
Secret = Annotated[str | None, typer.Option(help="Watch the solver break this code.")]
Repeats = Annotated[bool, typer.Option(help="Whether the code may repeat a symbol.")]
Tongue = Annotated[str, typer.Option("--language", help="The words' language: de, or German.")]
Secrets = Annotated[Path | None, file_option(help="A list of the words that may be the secret.")]
Guesses = Annotated[Path | None, file_option(help="A list of the other words that may be played.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the next step as JSON, and exit.")]


@app.command()
def mastermind(
    length: Annotated[int, typer.Argument(help="Pegs in the code, 1 to 15.")] = 4,
    colours: Annotated[
        int | None, typer.Argument(help="Colours, 1 to 15: as many as are named, or else 6.")
    ] = None,
    clues: Clues = None,
    repeats: Repeats = True,
    names: Annotated[str, typer.Option(help="The colours' names: 'red green blue ...'.")] = "",
    rows: Rows = None,
    secret: Secret = None,
    file: CluesFile = None,
    as_json: AsJson = False,
) -> None:
    """Break a Mastermind code. A clue is like '1122 = 1 0'."""
    with refusing():
        run = CodeRun.start(length, colours, repeats, names, rows)
        _solve_code(run, _text(file, clues), secret, as_json)


@app.command()
def bulls(
    clues: SizedClues = None,
    length: Length = None,
    repeats: Repeats = False,
    rows: Rows = None,
    secret: Secret = None,
    file: CluesFile = None,
    as_json: AsJson = False,
) -> None:
    """Break a Bulls and Cows number. A clue is like '0123 1A2B'."""
    with refusing():
        length, clues = _sized(length, clues)
        run = CodeRun.of_digits(4 if length is None else length, repeats, rows)
        _solve_code(run, _text(file, clues), secret, as_json)


@app.command()
def terminal(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="A picture of the screen, its text, or the words with any guesses so far; - for "
            "standard input. Without it, you are asked to paste them.",
            allow_dash=True,
            readable=False,
        ),
    ] = None,
    language: Tongue = "en",
    as_json: AsJson = False,
) -> None:
    """Hack a Fallout terminal."""
    with refusing():
        blank, notes = TerminalRun(language=words.language(language).code), Notes()
        if file is None and not as_json:
            run = blank.edited(read_paste("Paste the words or the whole screen"), notes)
        elif is_picture(data := read_file(file or STANDARD_INPUT)):
            check_size(len(data))
            run = from_picture(read_picture(data), None, notes)
        else:
            run = blank.edited(read_text(data), notes)
        _solve(run, notes, as_json)


def word_command(kind: str, summary: str) -> None:
    """Add the command for one rule."""
    wordle = kind == "wordle"

    @app.command(kind, help=summary)
    def command(
        clues: SizedClues = None,
        length: Length = None,
        hard: Annotated[
            bool, typer.Option("--hard", help="Use every hint in every guess.", hidden=not wordle)
        ] = False,
        rows: Rows = WORDLE_ROWS if wordle else None,
        language: Tongue = "en",
        secrets: Secrets = None,
        guesses: Guesses = None,
        file: CluesFile = None,
        as_json: AsJson = False,
    ) -> None:
        with refusing():
            length, clues = _sized(length, clues)
            text, notes = _text(file, clues), Notes()
            blank = word_run(kind, text, words.language(language).code, length)
            run = replace(blank, hard=hard, rows=rows).edited(text, notes)
            lists = {"secrets": secrets, "guesses": guesses}
            given = {name: _word_list(path, run, notes) for name, path in lists.items() if path}
            _solve(run, notes, as_json, **given)


word_command("word", "Find the secret word of a round. A clue is like 'BEANS 1::1'.")
word_command("wordle", "Solve a Wordle. A clue is like 'CRANE bybbg'.")
word_command("jotto", "Find a Jotto word. A clue is like 'CRANE 2'.")


@contextmanager
def refusing() -> Iterator[None]:
    """Turn input that cannot be used into a message and exit status 1."""
    try:
        yield
    except Refusal as refusal:
        typer.echo(refusal, err=True)
        raise typer.Exit(1) from None


def read_file(path: Path) -> bytes:
    """A file, or standard input: enough of it to tell if it is over any limit."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def _sized(length: int | None, arguments: list[str] | None) -> tuple[int | None, list[str]]:
    first, *rest = arguments or [""]
    if length is None and first.isdecimal() and len(first) <= 2:
        return int(first), rest
    return length, [first, *rest]


def _text(file: Path | None, clues: list[str] | None) -> str:
    return f"{read_text(read_file(file)) if file else ''}\n{' '.join(clues or ())}"


def _word_list(path: Path, run: AnyRun, notes: Notes) -> tuple[str, ...]:
    if len(data := read_file(path)) > MOST_BYTES:
        raise Refusal(f"{path} is too large to be a list of words.")
    language = words.language(run.language)
    listed = words.read_word_file(data, language)
    folded = set(map(language.fold, listed.words))
    kept = {word for word in folded if len(word) == run.length and language.spells(word)}
    if listed.report:
        notes.remarks.append(f"{path.name}: {' '.join(listed.report.splitlines())}")
    if others := len(folded - kept):
        notes.remarks.append(
            f"{path.name}: left out {counted(others, 'word')} of another length or alphabet."
        )
    return tuple(sorted(kept))


def _solve_code(run: CodeRun, text: str, secret: str | None, as_json: bool) -> None:
    if secret is None:
        _solve(run.edited(text, notes := Notes()), notes, as_json)
        return
    if text.strip():
        raise Refusal("Give clues to go on from, or a secret to watch, but not both.")
    run = run.played_out(run.read_guess(secret))
    if as_json:
        turns = [[run.show_guess(guess), run.show_result(guess, said)] for guess, said in run.clues]
        typer.echo(json.dumps({"turns": turns}, ensure_ascii=False))
    else:
        say_clues(run)
        typer.echo(wording.victory(run))


def _solve(run: AnyRun, notes: Notes, as_json: bool, **lists: Any) -> None:
    say_notes(notes)
    if not as_json:
        Dialogue(run, **lists).hold()
        return
    advice = run.verdict(**lists)
    report: dict[str, object] = {}
    if isinstance(run, TerminalRun):
        report = {"words": run.words, "doubtful": list(dict(run.doubts))}
        report |= {"other_readings": dict(run.doubts), "whole": not run.incomplete}
    if isinstance(advice, Conflict):
        read = [wording.words_read(run)] if isinstance(run, TerminalRun) and run.pictured else []
        raise Refusal("\n".join([*read, *explain_conflict(run, advice)]))
    step = {
        "guess": run.show_guess(advice.guess),
        "candidates": list(map(run.show_guess, sorted(advice.candidates))),
        "win_chance": advice.win_chance,
        "chance_exact": advice.chance_exact,
        "remaining": advice.remaining,
        "exact": advice.exact,
    }
    typer.echo(json.dumps({**step, **report, "notes": notes.lines()}, ensure_ascii=False))
