"""The database as a file: checking it, copying it, and bringing its format up to date.

A database in use is in WAL mode, and a copy never is. That is how a restored copy is recognised.
"""

import hmac
import logging
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"CDBK")
OWNER_ONLY = 0o600
OLDEST_SQLITE = (3, 37)
"""The first with STRICT tables."""
FULL_CHECK_LIMIT = 100_000_000
"""Bytes. Reading every page of a larger file would hold up the start; a backup still does."""
LOCK_PATIENCE = 2
"""Seconds to wait for another program's lock."""
JOURNAL_MODE_BYTE, ROLLBACK_JOURNAL = 18, b"\x01"
PARTIAL = ".codebreaker-partial"


class UnusableDatabase(Exception):
    """The file cannot be used, and has not been changed. The text is for the operator."""


def script(name: str) -> str:
    return (resources.files("db") / name).read_text(encoding="utf-8")


def migrations() -> list[str]:
    """The scripts in order. Running the nth gives format version n."""
    names = sorted(file.name for file in (resources.files("db") / "migrations").iterdir())
    return [script(f"migrations/{name}") for name in names if name.endswith(".sql")]


def keyed_hash(key: bytes, text: str) -> str:
    """Hex digits that stand for a text, given a secret key. Migrations can call this too."""
    return hmac.digest(key, text.encode(), "sha256").hex()[:24]


def wal_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def with_companions(path: Path) -> list[Path]:
    """Those that exist of a database's three files."""
    return [file for file in (path, wal_of(path), Path(f"{path}-shm")) if file.exists()]


def require_sqlite() -> str:
    """SQLite's version, unless it is too old."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Codebreaker needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or newer. Use a newer Python, or Docker."
        )
    return sqlite3.sqlite_version


def require_no_wal(missing: Path) -> None:
    """Refuse a log that has lost its database, since it would be applied to a new one."""
    if _has_wal(missing):
        raise UnusableDatabase(
            f"There is no database at {missing}, but its {wal_of(missing).name} is there. Put the "
            "database back, restore a backup, or delete that file to start afresh."
        )


def prepare(path: Path, now: float | None = None) -> None:
    """Leave a sound database of the current format at `path`, readable by its owner alone."""
    require_sqlite()
    with explained(f"The database {path} cannot be used"):
        if not path.exists():
            _create(path)
        version = check(path, every_page=path.stat().st_size <= FULL_CHECK_LIMIT)
        restored = is_copy(path)
        for file in with_companions(path):
            file.chmod(OWNER_ONLY)
        with closing(sqlite3.connect(path, LOCK_PATIENCE, isolation_level=None)) as connection:
            connection.executescript("BEGIN IMMEDIATE; COMMIT; PRAGMA secure_delete = ON")
            _keep_temporary_files_in(path.parent, connection)
            if version < len(migrations()):
                copy(path, before := Path(f"{path}.format-{version}"))
                log.info("Copied the database to %s before migrating it", before)
                _migrate(connection, version)
                connection.execute("VACUUM")  # What a migration drops must leave the file too.
            if restored:
                connection.create_function("now", 0, lambda: now or time.time())
                connection.executescript(script("restored.sql"))
                connection.execute("PRAGMA journal_mode = WAL")
                log.info("The database is a restored copy. Words typed before now are not read")


def check(path: Path, *, every_page: bool) -> int:
    """Change nothing, and give the file's format version unless the bot could not use it."""
    if is_copy(path) and _has_wal(path):
        raise UnusableDatabase(
            f"{path} is a backup, but {wal_of(path)} was left by another database and would "
            "damage it. Use `codebreaker restore`."
        )
    # Without a log to read, `immutable` keeps SQLite from leaving an empty one behind.
    with _reading(path, immutable=not wal_of(path).exists()) as connection:
        return _version(connection, path, every_page=every_page)


def is_copy(path: Path) -> bool:
    """Whether a file is a backup, and not a database in use.

    Never ask this of a database that this process has open: closing a file drops its locks.
    """
    with path.open("rb") as file:
        return file.read(JOURNAL_MODE_BYTE + 1)[JOURNAL_MODE_BYTE:] == ROLLBACK_JOURNAL


def copy(source: Path, target: Path, *, immutable: bool = False) -> None:
    """Copy a database, even one in use. `target` changes only once the copy is whole and sound."""
    with (
        _reading(source, immutable=immutable) as original,
        _building(target) as duplicate,
    ):
        _version(original, source, every_page=False)
        original.backup(duplicate)
        duplicate.execute("PRAGMA journal_mode = DELETE")
        _version(duplicate, source, every_page=True)


@contextmanager
def explained(what: str) -> Iterator[None]:
    """Put a failure in one line. Another program's lock stays an `OSError`: it may soon go."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise BlockingIOError(f"{what}: another program has locked it.") from error
        raise UnusableDatabase(f"{what}: {error}.") from error


def _keep_temporary_files_in(folder: Path, connection: sqlite3.Connection) -> None:
    """Keep the copy that VACUUM makes of every row on the database's own disk.

    It holds for the whole process. The other way, SQLITE_TMPDIR, is read only as SQLite loads.
    """
    quoted = str(folder.resolve()).replace("'", "''")  # A pragma takes no parameters.
    connection.execute(f"PRAGMA temp_store_directory = '{quoted}'")


def _has_wal(path: Path) -> bool:
    return wal_of(path).exists() and wal_of(path).stat().st_size > 0


def _create(path: Path) -> None:
    require_no_wal(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with _building(path) as connection:
        _migrate(connection, 0)
        connection.execute("PRAGMA journal_mode = WAL")


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    connection.create_function("keyed_hash", 2, keyed_hash)
    for number, migration in enumerate(migrations()[version:], version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {migration}\n PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )


@contextmanager
def _building(target: Path) -> Iterator[sqlite3.Connection]:
    """A new, private database, which takes the target's name if the block succeeds."""
    handle, name = tempfile.mkstemp(PARTIAL, ".", target.parent)
    os.close(handle)
    try:
        with closing(sqlite3.connect(name, isolation_level=None)) as connection:
            yield connection
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _reading(path: Path, *, immutable: bool) -> Iterator[sqlite3.Connection]:
    address = f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}"
    try:
        with closing(sqlite3.connect(address, LOCK_PATIENCE, uri=True)) as connection:
            yield connection
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(
            f"{path} is corrupt, or is not a database. Restore a sound backup."
        ) from error


def _version(connection: sqlite3.Connection, path: Path, *, every_page: bool) -> int:
    owner, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not tables:
        raise UnusableDatabase(f"{path} is empty. Restore a backup, or delete it to start afresh.")
    if owner != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is another program's database. Name another file.")
    if version > len(migrations()):
        raise UnusableDatabase(
            f"{path} was written by a newer version of Codebreaker (format {version}; this one "
            f"reads up to {len(migrations())}). Upgrade, or restore an older backup."
        )
    if every_page and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("a page is damaged")
    return int(version)
