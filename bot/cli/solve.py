"""`codebreaker solve`: the solver in a shell."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from bot import words
from bot.advisor import AnyRun, CodeRun, ReadingReport, TerminalRun, wording
from bot.advisor.pictures import from_picture, is_picture
from bot.advisor.readers.text import read_text
from bot.advisor.starting import Started, blank_word_run, start
from bot.cli import solve_json
from bot.cli.dialogue import (
    Dialogue,
    explain_conflict,
    read_paste,
    say_clues,
)
from bot.cli.shell import STANDARD_INPUT, read_file, refusing, say, shell_refusal, shell_text
from bot.engine import MAX_BOARDS, MAX_CLUES, Conflict
from bot.text import Refusal, layout, sentences
from bot.vision import MOST_BYTES, TileReading, read_picture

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
WordsLanguage = Annotated[
    str | None, typer.Option("--language", help="The words' language: de, or German.")
]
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
    language: WordsLanguage = None,
    as_json: AsJson = False,
) -> None:
    """Hack a Fallout terminal."""
    with refusing():
        blank = TerminalRun(language=words.language(language or "en").code)
        if file is None and not as_json:
            _solve(start(blank, read_paste("Paste the words or the whole screen")), as_json)
        elif is_picture(data := read_file(file or STANDARD_INPUT)):
            _solve_picture(data, blank, bool(language), "", as_json)
        else:
            _solve(start(blank, read_text(data)), as_json)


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
        boards: Annotated[
            int,
            typer.Option(
                min=1,
                max=MAX_BOARDS if wordle else 1,
                help="How many boards: 4 for Quordle.",
                hidden=not wordle,
            ),
        ] = 1,
        picture: Annotated[
            Path | None, file_option(help="A screenshot of the game.", hidden=not wordle)
        ] = None,
        rows: Rows = None,
        language: WordsLanguage = None,
        secrets: Secrets = None,
        guesses: Guesses = None,
        file: CluesFile = None,
        as_json: AsJson = False,
    ) -> None:
        with refusing():
            length, clues = _sized(length, clues)
            text, code = _text(file, clues), words.language(language or "en").code
            blank = blank_word_run(kind, code, length, boards=boards, rows=rows, hard=hard)
            lists = {"secrets": secrets, "guesses": guesses}
            if picture:
                _solve_picture(read_file(picture), blank, bool(language), text, as_json, **lists)
            else:
                _solve(start(blank, text), as_json, **lists)


word_command("word", "Find the secret word of a round. A clue is like 'BEANS 1::1'.")
word_command("wordle", "Solve a Wordle. A clue is like 'CRANE bybbg'.")
word_command("jotto", "Find a Jotto word. A clue is like 'CRANE 2'.")


def _sized(length: int | None, arguments: list[str] | None) -> tuple[int | None, list[str]]:
    first, *rest = arguments or [""]
    if length is None and first.isdecimal() and len(first) <= 2:
        return int(first), rest
    return length, [first, *rest]


def _text(file: Path | None, clues: list[str] | None) -> str:
    return f"{read_text(read_file(file)) if file else ''}\n{' '.join(clues or ())}"


def _word_list(path: Path, run: AnyRun, report: ReadingReport) -> tuple[str, ...]:
    """The words of a file that are of a run's length and alphabet."""
    if len(data := read_file(path)) > MOST_BYTES:
        raise shell_refusal(f"{path} is too large to be a list of words.")
    language = words.language(run.language)
    listed = words.read_word_file(data, language)
    folded = set(map(language.fold, listed.words))
    kept = {word for word in folded if len(word) == run.length and language.spells(word)}
    if listed.notices:
        report.remarks.append(layout("{}: {}", path.name, sentences(*listed.notices)))
    if others := len(folded - kept):
        left_out = (
            f"left out {others} word{'s' if others > 1 else ''} of another length or alphabet."
        )
        report.remarks.append(layout("{}: {}", path.name, left_out))
    return tuple(sorted(kept))


def _solve_code(run: CodeRun, text: str, secret: str | None, as_json: bool) -> None:
    if secret is None:
        _solve(start(run, text), as_json)
        return
    if text.strip():
        raise shell_refusal("Give clues to go on from, or a secret to watch, but not both.")
    run = run.played_out(run.read_guess(secret))
    if as_json:
        turns = [
            [run.show_guess(guess), str(run.show_result(guess, said))] for guess, said in run.clues
        ]
        typer.echo(json.dumps({"turns": turns}))
    else:
        say_clues(run)
        say(wording.victory(run))


def _solve_picture(
    data: bytes, blank: AnyRun, named: bool, caption: str, as_json: bool, **lists: Path | None
) -> None:
    """Solve what a picture shows. As JSON, its tiles are given even if no word fits them."""
    reading = read_picture(data, blank.language if named else None)
    if not (as_json and isinstance(reading, TileReading)):
        _solve(from_picture(reading, caption, blank=blank), as_json, **lists)
        return
    try:
        run, report = from_picture(reading, caption, blank=blank)
        fields = _step(run, report, _word_lists(run, report, lists))
    except Refusal as refusal:
        fields = {**solve_json.NO_STEP, "solved": False, "notes": [shell_text(refusal.text)]}
        say(refusal.text, err=True)
    typer.echo(json.dumps(fields | solve_json.tile_fields(reading)))


def _solve(started: Started, as_json: bool, **lists: Path | None) -> None:
    """Print a run's next step as JSON, or else hold a conversation about it."""
    run, report = started
    given = _word_lists(run, report, lists)
    if as_json:
        typer.echo(json.dumps(_step(run, report, given)))
    else:
        say(*report.lines(), err=True)
        Dialogue(run, **given).hold()


def _word_lists(
    run: AnyRun, report: ReadingReport, paths: dict[str, Path | None]
) -> dict[str, tuple[str, ...]]:
    return {name: _word_list(path, run, report) for name, path in paths.items() if path}


def _step(run: AnyRun, report: ReadingReport, lists: dict[str, Any]) -> solve_json.Fields:
    """A run's next step. If nothing fits, that is a refusal."""
    say(*report.lines(), err=True)
    verdict = run.verdict(**lists)
    if isinstance(verdict, Conflict):
        read = wording.words_read(run) if isinstance(run, TerminalRun) and run.pictured else None
        raise shell_refusal(shell_text(read, explain_conflict(run, verdict)))
    notes = [shell_text(line) for line in report.lines()]
    return {**solve_json.step_fields(run, verdict), **solve_json.puzzle_fields(run), "notes": notes}
