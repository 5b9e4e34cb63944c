"""The connections: one that writes, and two that read what has been committed.

A second writer could meet SQLite's WAL-reset bug, which corrupts a file in versions up to 3.51.2.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from db.files import UnusableDatabase, prepare

__all__ = ["Database", "Row", "StorageError", "Transaction", "UnusableDatabase"]

Row = sqlite3.Row
Parameters = Sequence[object] | Mapping[str, object]

StorageError = sqlite3.OperationalError
"""The disk is full, the file is locked, or the like. Nothing was written."""

LOCK_PATIENCE = 1.0
"""Seconds to wait for another program's lock."""
READER_PATIENCE_MS = 50


class _Unsynced(str):
    """A statement whose commit need not wait for the disk."""


class _Connection(sqlite3.Connection):
    """A connection that relaxes its syncing for one `_Unsynced` statement at a time.

    This happens in the connection's own thread, so no other statement can come in between.
    """

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if not isinstance(sql, _Unsynced):
            return super().execute(sql, parameters)
        super().execute("PRAGMA synchronous = NORMAL")
        try:
            return super().execute(str(sql), parameters)
        finally:
            super().execute("PRAGMA synchronous = FULL")


class Transaction:
    """Statements that are stored together or not at all."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def write_each(self, sql: str, rows: Iterable[Parameters]) -> None:
        cursor = await self._connection.executemany(sql, rows)
        await cursor.close()  # Left to the collector, it would reset a statement that is in use.


class Database:
    """The open database, through which every store reads and writes."""

    def __init__(self, *connections: aiosqlite.Connection) -> None:
        self._writer, self._reader, self._reporter = connections
        self._lock = asyncio.Lock()  # Tasks that share a connection share its transaction.

    @classmethod
    async def open(cls, path: Path, now: float | None = None) -> Self:
        """Create, check and migrate the file as needed, or raise `UnusableDatabase`."""
        # At DEBUG, aiosqlite logs every statement's parameters, and those hold secrets.
        logging.getLogger("aiosqlite").setLevel(logging.INFO)
        await asyncio.to_thread(prepare, path, now)
        return cls(*[await _connect(path, read_only=each) for each in (False, True, True)])

    async def close(self) -> None:
        async with self._lock:
            for connection in (self._reporter, self._reader, self._writer):
                await connection.close()

    async def read(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """A quick query. Moves wait behind these."""
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def report(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """A query that may take a while, such as a leaderboard's."""
        return list(await self._reporter.execute_fetchall(sql, parameters))

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(sql, parameters)
        return rows[0][0] if rows else None

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement, and give its RETURNING rows. It is on the disk when this returns."""
        await self._between_transactions()
        return list(await self._writer.execute_fetchall(sql, parameters))

    async def note(self, sql: str, parameters: Parameters = ()) -> None:
        """Write without waiting for the disk. It survives a kill, but perhaps not a power cut."""
        await self._between_transactions()
        await self._writer.execute_fetchall(_Unsynced(sql), parameters)

    async def _between_transactions(self) -> None:
        """Wait until no transaction is open. A statement that is queued at once then joins none.

        Holding the lock until it had run would make each write wait a turn of the event loop.
        """
        async with self._lock:
            pass

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield Transaction(self._writer)
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def rewrite(self) -> None:
        """Make the file anew, with nothing in it but its rows. Other writes wait meanwhile."""
        async with self._lock:
            await self._writer.execute_fetchall("VACUUM")

    async def empty_log(self) -> bool:
        """Clear the write-ahead log, which holds deleted rows. A long read can prevent that."""
        async with self._lock:  # Moves wait meanwhile, and a backup reads for many seconds.
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {READER_PATIENCE_MS}")
            try:
                [(busy, *_)] = await self._writer.execute_fetchall(
                    "PRAGMA wal_checkpoint(TRUNCATE)"
                )
            finally:
                await self._writer.execute_fetchall(
                    f"PRAGMA busy_timeout = {LOCK_PATIENCE * 1000:.0f}"
                )
        return not busy


async def _connect(path: Path, *, read_only: bool) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(
        path, timeout=LOCK_PATIENCE, isolation_level=None, factory=_Connection
    )
    connection.row_factory = Row
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        f"PRAGMA query_only = {read_only:d};"
    )
    return connection
