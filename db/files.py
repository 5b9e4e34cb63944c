"""The database as a file: checking it, copying it, and bringing its format up to date."""

import hmac
import logging
import sqlite3
from contextlib import closing
from importlib import resources
from pathlib import Path

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"CDBK")
OWNER_ONLY = 0o600
FULL_CHECK_LIMIT = 100_000_000
"""Bytes. Reading every page of a larger file would hold up the start; a backup still does."""


class UnusableDatabase(Exception):
    """The file cannot be used, and has not been changed. The text is for the operator."""


def migrations() -> list[str]:
    """The scripts in order. Running the nth gives format version n."""
    files = (resources.files("db") / "migrations").iterdir()
    scripts = sorted((file for file in files if file.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def keyed_hash(key: bytes, text: str) -> str:
    """Migrations can call this too."""
    return hmac.digest(key, text.encode(), "sha256").hex()[:24]


def prepare(path: Path) -> None:
    """Leave a sound database of the current format at `path`, readable by its owner alone."""
    scripts = migrations()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(OWNER_ONLY)
        version = _check(path, every_page=path.stat().st_size <= FULL_CHECK_LIMIT)
        if version > len(scripts):
            raise UnusableDatabase(
                f"The database {path} was written by a newer version of Codebreaker (format "
                f"{version}; this one reads up to {len(scripts)}). Upgrade, or restore a backup."
            )
        path.chmod(OWNER_ONLY)
        if 0 < version < len(scripts):
            copy = path.with_name(f"{path.name}.format-{version}")
            copy.unlink(missing_ok=True)  # Left by an earlier try at this migration.
            backup(path, copy)
            log.info("Copied the database to %s before migrating it", copy)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.create_function("keyed_hash", 2, keyed_hash)
            for number, script in enumerate(scripts[version:], version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}\n PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
            if 0 < version < len(scripts):
                connection.execute("VACUUM")  # What a migration drops must leave the file too.
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"The database {path} cannot be used: {error}.") from error


def backup(source: Path, target: Path) -> None:
    """Copy a database, even one in use, to a new file, which appears only once it is whole."""
    if not source.exists():
        raise UnusableDatabase(f"There is no database at {source}.")
    if target.exists():
        raise UnusableDatabase(f"{target} already exists. Name a new file.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        _check(source, every_page=True)
        partial.unlink(missing_ok=True)
        partial.touch(OWNER_ONLY)
        try:
            with _read_only(source) as original, closing(sqlite3.connect(partial)) as copy:
                original.backup(copy)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{source} cannot be copied to {target}: {error}.") from error


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _check(path: Path, *, every_page: bool) -> int:
    """Return the file's format version, unless it is damaged or is not ours."""
    damaged = UnusableDatabase(f"The database {path} is corrupt. Restore a backup.")
    try:
        with _read_only(path) as connection:
            owner, version, tables = connection.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if every_page and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise damaged
    except sqlite3.DatabaseError as error:
        if isinstance(error, sqlite3.OperationalError):
            raise
        raise damaged from error
    if tables and owner != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is another program's database. Name another file.")
    return int(version)
