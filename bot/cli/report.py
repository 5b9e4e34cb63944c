"""The report that `codebreaker doctor` prints."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from bot.cli.status import NEEDS_OPERATOR, TRY_LATER
from bot.settings import CannotStart, TryLater
from db.files import UnusableDatabase


class Report:
    """Prints a line for each check. A note is worth reading, but does not stop the bot."""

    def __init__(self) -> None:
        self.status = 0

    def ok(self, subject: str, text: str) -> None:
        self._line("ok", "green", subject, text)

    def note(self, subject: str, text: str) -> None:
        self._line("note", "yellow", subject, text)

    def fail(self, subject: str, text: str, status: int = NEEDS_OPERATOR) -> None:
        self.status = max(self.status, status)
        self._line("FAIL", "red", subject, text)

    @contextmanager
    def trying(self, subject: str) -> Iterator[None]:
        """Report whatever would stop the bot, and go on after the block."""
        try:
            yield
        except (CannotStart, UnusableDatabase) as fault:
            self.fail(subject, str(fault))
        except (TryLater, OSError) as fault:
            self.fail(subject, str(fault), TRY_LATER)

    def _line(self, verdict: str, colour: str, subject: str, text: str) -> None:
        typer.echo(f"{typer.style(f'{verdict:<4}', fg=colour)}  {subject}: {text}")
