"""The connections: one that writes, and two that read what has been committed.

A second writer could meet SQLite's WAL-reset bug, which corrupts a file in versions up to 3.51.2.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from db.files import UnusableDatabase, prepare

__all__ = ["Database", "Row", "StorageError", "Transaction", "UnusableDatabase"]

Row = sqlite3.Row
Parameters = Sequence[object] | Mapping[str, object]
Value = TypeVar("Value")

StorageError = sqlite3.OperationalError
"""The disk is full, the file is locked, or the like. Nothing was written."""

LOCK_PATIENCE_MS = 1000
"""How long to wait for another program's lock."""
READER_PATIENCE_MS = 50


class Transaction:
    """Statements that are stored together or not at all. It is used in the writer's thread."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return self._connection.execute(sql, parameters).fetchall()

    def write_each(self, sql: str, rows: Iterable[Parameters]) -> None:
        self._connection.executemany(sql, rows)


class _Steps(str):
    """Several statements that pass through aiosqlite as one, so that none can come between them."""

    run: Callable[[sqlite3.Connection], object]


class _Connection(sqlite3.Connection):
    """A connection that takes `_Steps` in place of a statement."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if isinstance(sql, _Steps):
            sql.run(self)
            return self.cursor()
        return super().execute(sql, parameters)


class Database:
    """The open database, through which every store reads and writes."""

    def __init__(self, *connections: aiosqlite.Connection) -> None:
        self._writer, self._reader, self._reporter = connections

    @classmethod
    async def open(cls, path: Path, now: float | None = None) -> Self:
        """Create, check and migrate the file as needed, or raise `UnusableDatabase`."""
        # At DEBUG, aiosqlite logs every statement's parameters, and those hold secrets.
        logging.getLogger("aiosqlite").setLevel(logging.INFO)
        await asyncio.to_thread(prepare, path, now)
        return cls(*[await _connect(path, read_only=each) for each in (False, True, True)])

    async def close(self) -> None:
        for connection in (self._reporter, self._reader, self._writer):
            await connection.close()

    async def read(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """A quick query. Moves wait behind these."""
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def report(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """A query that may take a while, such as a leaderboard's."""
        return list(await self._reporter.execute_fetchall(sql, parameters))

    async def read_to_hold(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """A quick query whose rows will be held in memory.

        It takes its turn among the writes, so it cannot undo what a later one notes there.
        """
        return await self.write(sql, parameters)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(sql, parameters)
        return rows[0][0] if rows else None

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement, and give its RETURNING rows. It is on the disk when this returns."""
        return list(await self._writer.execute_fetchall(sql, parameters))

    async def write_each(self, sql: str, rows: Iterable[Parameters]) -> None:
        """Run one statement for each row, all or none."""
        await self.transact(lambda transaction: transaction.write_each(sql, rows))

    async def note(self, sql: str, parameters: Parameters = ()) -> None:
        """Write without waiting for the disk. It survives a kill, but perhaps not a power cut."""
        await self._write_with("synchronous", "NORMAL", "FULL", sql, parameters)

    async def transact(self, work: Callable[[Transaction], Value]) -> Value:
        """Run `work` as one transaction, and give its result. If it raises, nothing is stored.

        It runs whole in the writer's thread. Were each statement awaited, every other write would
        wait through as many turns of the event loop.
        """

        def run(connection: sqlite3.Connection) -> Value:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(Transaction(connection))

        return await self._run(run)

    async def rewrite(self) -> None:
        """Make the file anew, with nothing in it but its rows. Other writes wait meanwhile."""
        await self.write("VACUUM")

    async def empty_log(self) -> bool:
        """Clear the write-ahead log, which holds deleted rows. A long read can prevent that."""
        # Moves wait meanwhile, and a backup reads for many seconds.
        [(busy, *_)] = await self._write_with(
            "busy_timeout", READER_PATIENCE_MS, LOCK_PATIENCE_MS, "PRAGMA wal_checkpoint(TRUNCATE)"
        )
        return not busy

    async def _write_with(
        self, pragma: str, meanwhile: object, usual: object, sql: str, parameters: Parameters = ()
    ) -> list[Row]:
        """Run one statement with a pragma changed for it alone."""

        def run(connection: sqlite3.Connection) -> list[Row]:
            connection.execute(f"PRAGMA {pragma} = {meanwhile}")
            try:
                return connection.execute(sql, parameters).fetchall()
            finally:
                connection.execute(f"PRAGMA {pragma} = {usual}")

        return await self._run(run)

    async def _run(self, work: Callable[[sqlite3.Connection], Value]) -> Value:
        """Call a function in the writer's thread, in its turn among the writes."""
        steps, results = _Steps(), []
        steps.run = lambda connection: results.append(work(connection))
        await self._writer.execute_fetchall(steps)
        return results[0]


async def _connect(path: Path, *, read_only: bool) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(
        path, timeout=LOCK_PATIENCE_MS / 1000, isolation_level=None, factory=_Connection
    )
    connection.row_factory = Row
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        f"PRAGMA query_only = {read_only:d};"
    )
    return connection
