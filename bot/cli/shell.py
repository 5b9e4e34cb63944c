"""What the solver's and the coach's shell commands share: printing, refusing and reading files."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import typer

from bot.advisor.readers.terminal_phrases import DUD_SIGN
from bot.engine.rules.colours import SQUARES
from bot.text import Refusal, Said, lines
from bot.vision import MOST_BYTES

STANDARD_INPUT = Path("-")
AS_TYPED = str.maketrans(
    {square: mark.lower() for mark, square in SQUARES.items()} | {DUD_SIGN: "(dud)", "→": "->"}
)
"""Signs as they are typed, since many shells cannot show them."""


def shell_text(*parts: Said | None) -> str:
    """Lines in English, with the signs of scores as they are typed."""
    return str(lines(*parts)).translate(AS_TYPED)


def say(*parts: Said | None, err: bool = False) -> None:
    """Print the parts that are not blank, one to a line."""
    if text := shell_text(*parts):
        typer.echo(text, err=err)


def shell_refusal(message: str) -> Refusal:
    """A refusal that only the shell gives, and that so needs no translation."""
    return Refusal(lines(message))


@contextmanager
def refusing() -> Iterator[None]:
    """Turn input that cannot be used into a message and exit status 1."""
    try:
        yield
    except Refusal as refusal:
        say(refusal.text, err=True)
        raise typer.Exit(1) from None


def read_file(path: Path) -> bytes:
    """A file, or standard input: enough of it to tell if it is over any limit."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise shell_refusal(f"Cannot read {path}: {error.strerror}.") from None
