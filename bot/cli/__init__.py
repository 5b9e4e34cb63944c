"""The `codebreaker` command.

Each subcommand imports what it needs when it is called. So the shell games never load discord.py,
and neither do the bot's workers, which import this module again as they start.
"""

import atexit
import gc
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.cli.status import NEEDS_OPERATOR, TRY_LATER, version

SHELL_GAMES = ("hack", "solve", "review")
SHELL_YOUNG_OBJECTS = 100_000
"""New objects between garbage collections."""


class Commands(TyperGroup):
    """The commands of this module, and the shell games, which load only when named."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [*super().list_commands(ctx), *SHELL_GAMES]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in SHELL_GAMES:
            return super().get_command(ctx, cmd_name)
        # These load much and make little garbage, so looking for it was a tenth of their time.
        gc.set_threshold(SHELL_YOUNG_OBJECTS)
        atexit.register(gc.freeze)
        shell = typer.Typer()
        if cmd_name == "hack":
            from bot.cli.hack import hack

            shell.command("hack")(hack)
        elif cmd_name == "review":
            from bot.cli.review import review

            shell.command("review")(review)
        else:
            from bot.cli.solve import app as solve

            shell.add_typer(solve, name="solve")
        return typer.main.get_group(shell).commands[cmd_name]


app = typer.Typer(
    cls=Commands,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # plain tracebacks: they show no locals, such as the token
)


def show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"Codebreaker {version()}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Deduction games for Discord, and a solver for them."""


@contextmanager
def refusing() -> Iterator[None]:
    """Turn any failure into one line, and a status that says whether to try again."""
    from bot.settings import CannotStart, TryLater
    from db.files import UnusableDatabase

    try:
        yield
    except Exception as error:
        line, needs_operator = str(error), isinstance(error, CannotStart | UnusableDatabase)
        if not (needs_operator or isinstance(error, TryLater | OSError)):
            logging.getLogger(__name__).debug("Where it failed", exc_info=error)
            line = f"Codebreaker failed with {error!r}. CODEBREAKER_LOG_LEVEL=DEBUG shows where."
        typer.echo(" ".join(line.splitlines()), err=True)
        raise typer.Exit(NEEDS_OPERATOR if needs_operator else TRY_LATER) from None


@app.command()
def run() -> None:
    """Connect to Discord, with DISCORD_TOKEN from the environment or .env."""
    gc.disable()  # Starting makes little garbage. `launch` turns this on again as it connects.
    from bot.cli import launch
    from bot.settings import read_settings

    try:
        with refusing():
            launch.run(read_settings())
    finally:
        gc.enable()


@app.command()
def play(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: any free port.")
    ] = None,
    bob: Annotated[str, typer.Option(help="The language of Bob's Discord, such as de.")] = "en-US",
    carol: Annotated[str, typer.Option(help="The language of Carol's, such as pt-BR.")] = "en-US",
) -> None:
    """Try the bot in your browser, with no Discord account and no token."""
    with refusing():
        try:
            from bot.cli import playground
        except ModuleNotFoundError as error:
            from bot.settings import CannotStart

            raise CannotStart(
                f"The playground needs {error.name}, from the `play` extra. "
                "In the project's folder, run: pip install '.[play]'"
            ) from None
        playground.play(port, {"Bob": bob, "Carol": carol})


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID", min=1, help="Also post every kind of page there, and delete them again."
        ),
    ] = None,
) -> None:
    """Check the settings, the database and the application on Discord."""
    from bot.cli.doctor import examine

    with refusing():
        status = examine(channel)
    raise typer.Exit(status)


@app.command()
def health() -> None:
    """Exit with 0 if the bot is connected and its timers run, and with 1 if not."""
    from bot.cli.instance import Instance
    from bot.settings import read_settings

    with refusing():
        fault = Instance(read_settings().database).why_unhealthy()
    typer.echo(fault or "The bot is connected, and its timers are running.")
    raise typer.Exit(1 if fault else 0)


@app.command()
def backup(
    target: Annotated[
        str, typer.Argument(help="A folder, which gets a new dated file each time, or a file.")
    ],
) -> None:
    """Copy the database. It is safe to do this while the bot runs."""
    from bot.settings import read_settings
    from db import backups

    with refusing():
        database, path = read_settings().database, Path(target).expanduser()
        if target.endswith(("/", os.sep)):
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        typer.echo(f"Copied {database} to {backups.back_up(database, path)}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="The backup.")]) -> None:
    """Put a backup in the database's place. The present database is set aside."""
    from bot.cli.instance import Instance
    from bot.settings import read_settings
    from db import backups

    with refusing():
        database = read_settings().database
        with Instance(database).claimed("Stop it before you restore."):
            aside = backups.restore(file.expanduser(), database)
    typer.echo(f"Restored {file} to {database}.")
    if aside:
        typer.echo(
            f"The database that was there is kept for {backups.SPARE_COPY_DAYS} days: {aside}"
        )
