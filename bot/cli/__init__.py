"""The `codebreaker` command.

Each subcommand imports what it needs when it is called. So the shell games never load discord.py,
and neither do the bot's workers, which import this module again as they start.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

# EX_CONFIG of sysexits.h. It tells a service manager that starting again will not help.
NEEDS_OPERATOR = 78


class Commands(TyperGroup):
    """The commands of this module, and the shell games, which load only when named."""

    def list_commands(self, ctx: Any) -> list[str]:
        return [*super().list_commands(ctx), "hack", "solve"]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        shell = typer.Typer()
        if cmd_name == "hack":
            from bot.cli.hack import hack

            shell.command("hack")(hack)
        elif cmd_name == "solve":
            from bot.cli.solve import app as solve

            shell.add_typer(solve, name="solve")
        else:
            return super().get_command(ctx, cmd_name)
        return typer.main.get_group(shell).commands[cmd_name]


app = typer.Typer(
    cls=Commands,
    help="Deduction games for Discord, and a solver for them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # plain tracebacks: they show no locals, such as the token
)


@contextmanager
def refusing() -> Iterator[None]:
    """Turn what the operator must put right into one line and a non-zero exit."""
    from bot.settings import CannotStart
    from db.database import UnusableDatabase

    try:
        yield
    except (CannotStart, UnusableDatabase) as refusal:
        typer.echo(refusal, err=True)
        raise typer.Exit(NEEDS_OPERATOR) from None
    except OSError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


@app.command()
def run() -> None:
    """Connect to Discord, with DISCORD_TOKEN from the environment or .env."""
    from bot.cli import launch
    from bot.settings import read_settings

    with refusing():
        launch.run(read_settings())


@app.command()
def play(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: any free port.")
    ] = None,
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
        playground.play(port)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="The copy to make: a new file.")]) -> None:
    """Copy the database to FILE. It is safe to do this while the bot runs."""
    from bot.settings import read_settings
    from db import database

    with refusing():
        source = read_settings().database
        database.backup(source, file)
    typer.echo(f"Copied {source} to {file}.")
