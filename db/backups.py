"""Making backups, putting one back, and deleting the copies that have had their time."""

import glob
import time
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from db import files
from db.files import UnusableDatabase

SPARE_COPY_DAYS = 7
"""How long the copies made before a migration or a restore are kept."""
DAY = 86_400


def back_up(database: Path, target: Path) -> Path:
    """Copy the database to a file, or to a new dated file in a folder, and say where."""
    if not database.exists():
        raise UnusableDatabase(f"There is no database at {database}.")
    with files.explained(f"{database} cannot be copied to {target}"):
        if target.is_dir():
            target = _unused(target / database.stem, ".sqlite3")
        elif target.exists() and not _is_backup(target, database):
            raise UnusableDatabase(f"{target} exists, and is not a backup. Name another file.")
        files.copy(database, target)
    return target


def daily_backups(database: Path, folder: Path) -> list[Path]:
    """The daily backups in a folder, oldest first."""
    return sorted(folder.glob(f"{glob.escape(database.stem)}-daily-????-??-??.sqlite3"))


def back_up_daily(database: Path, folder: Path, kept: int) -> Path | None:
    """Make today's backup unless it is there, and only then delete all but the last few."""
    today = folder / f"{database.stem}-daily-{datetime.now(UTC):%Y-%m-%d}.sqlite3"
    with files.explained(f"{database} cannot be copied to {today}"):
        if due := not today.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            files.copy(database, today)
        for old in daily_backups(database, folder)[:-kept]:
            old.unlink()
    return today if due else None


def expire(database: Path, folder: Path) -> None:
    """Delete old copies from before a migration or a restore, and any that a crash cut short."""
    name = glob.escape(database.name)
    for place, pattern, days in (
        (database.parent, f"{name}.format-*", SPARE_COPY_DAYS),
        (database.parent, f"{name}.before-restore-*", SPARE_COPY_DAYS),
        (database.parent, f".*{files.PARTIAL}*", 1),
        (folder, f".*{files.PARTIAL}*", 1),
    ):
        for file in place.glob(pattern):
            if file.stat().st_mtime < time.time() - days * DAY:
                file.unlink()


def restore(backup: Path, database: Path) -> Path | None:
    """Put a sound backup in the database's place, and say where the database went, if any did."""
    files.require_sqlite()
    if not backup.is_file():
        raise UnusableDatabase(f"There is no backup file at {backup}.")
    with files.explained(f"{backup} cannot be restored"):
        incoming = database.with_name(f".{database.name}{files.PARTIAL}")
        # A log beside a copy is another database's; beside a database it holds the last moves.
        alone = files.is_copy(backup) or not files.wal_of(backup).exists()
        files.copy(backup, incoming, immutable=alone)
        aside = _unused(Path(f"{database}.before-restore"))
        for file in files.with_companions(database):
            moved = file.rename(f"{aside}{file.name.removeprefix(database.name)}")
            moved.touch()  # Its days count from now.
        incoming.replace(database)
    return aside if aside.exists() else None


def _is_backup(file: Path, database: Path) -> bool:
    try:
        ours = not file.samefile(database) and files.check(file, every_page=False)
    except UnusableDatabase:
        return False
    return bool(ours) and files.is_copy(file)


def _unused(start: Path, suffix: str = "") -> Path:
    """A path that no file has, made of `start`, the time and `suffix`."""
    dated = f"{start}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    paths = (Path(f"{dated}_{n}{suffix}" if n > 1 else dated + suffix) for n in count(1))
    return next(path for path in paths if not path.exists())
