"""`codebreaker doctor`: check everything that a start depends on."""

import asyncio
import tempfile
from pathlib import Path

import typer

from bot.cli.application import ask_discord
from bot.cli.instance import Instance
from bot.cli.launch import build
from bot.cli.report import Report
from bot.settings import CannotStart, Settings, read_settings, unknown_variables
from db import backups, files


def examine(channel_id: int | None = None) -> int:
    """Print the report, and return the exit status."""
    report = Report()
    with report.trying("SQLite"):
        report.ok("SQLite", files.require_sqlite())
    with report.trying("Settings"):
        settings = read_settings()
        for check in (check_settings, check_database, check_backups, check_application):
            check(settings, report)
        if channel_id is not None:
            check_channel(settings, channel_id, report)
    return report.status


def check_settings(settings: Settings, report: Report) -> None:
    for name in unknown_variables():
        report.note("Settings", f"{name} is not a setting. .env.example lists them.")
    with report.trying("Settings"):
        build(settings)
        report.ok("Settings", "all can be used")


def check_database(settings: Settings, report: Report) -> None:
    path = settings.database
    with report.trying("Database"), files.explained(f"The database {path} cannot be used"):
        require_writable(path.parent, "CODEBREAKER_DATABASE")
        if not path.exists():
            files.require_no_wal(path)
            report.ok("Database", f"the first start will make {path}")
        elif (version := files.check(path, every_page=True)) < len(files.migrations()):
            report.ok(
                "Database", f"{path} is sound; the next start migrates it from format {version}"
            )
        else:
            report.ok("Database", f"{path} is sound")


def check_backups(settings: Settings, report: Report) -> None:
    if not settings.backups_kept:
        report.note("Backups", "None are made. Set CODEBREAKER_BACKUPS_KEPT to 1 or more.")
        return
    with report.trying("Backups"):
        require_writable(settings.backups, "CODEBREAKER_BACKUP_FOLDER")
        made = backups.daily_backups(settings.database, settings.backups)
        if failure := Instance(settings.database).backup_failure():
            raise CannotStart(
                f"The bot's last backup failed. {failure} Under systemd, a folder outside "
                "/var/lib/codebreaker needs ReadWritePaths in the unit."
            )
        report.ok(
            "Backups", f"the latest is {made[-1]}" if made else f"none yet in {settings.backups}"
        )


def check_application(settings: Settings, report: Report) -> None:
    with report.trying("Token"):
        application = asyncio.run(ask_discord(settings))
        report.ok("Token", f"it is {application.info.name}'s. Invite it with {application.invite}")
        intent = application.intent_fault()
        if not settings.message_content:
            intent = "Typed guesses are off, because CODEBREAKER_MESSAGE_CONTENT is false."
        install = application.install_fault() or application.add_app_fault()
        for subject, fault, complain, fine in (
            ("Interactions URL", application.endpoint_fault(), report.fail, "empty"),
            ("Install settings", install, report.fail, "a server gets what the bot needs"),
            ("User installs", application.user_install_fault(), report.note, "allowed"),
            ("Message Content", intent, report.note, "on"),
            ("Privacy policy", application.privacy_fault(), report.note, "/help links to it"),
        ):
            (complain if fault else report.ok)(subject, fault or fine)


def check_channel(settings: Settings, channel_id: int, report: Report) -> None:
    """Try every kind of page in a channel. This is the one check that writes to Discord."""
    from bot.cli import channel_check  # It loads the simulated Discord.

    with report.trying("Channel"):
        asyncio.run(channel_check.require_channel(settings, channel_id))
        typer.echo("Playing every game, to draw its pages...")
        pages = asyncio.run(channel_check.gather_pages())
        typer.echo(f"Posting {len(pages)} pages, a few to a message...")
        asyncio.run(channel_check.try_pages(settings, channel_id, pages, report))


def require_writable(folder: Path, variable: str) -> None:
    """Try making a file in the folder, or else in the nearest one above it that exists."""
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError:
        raise CannotStart(
            f"{nearest} is not a folder that you can write to. Change {variable}."
        ) from None
