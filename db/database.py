"""The connections: one that writes under a lock, and two that read what has been committed."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Protocol, Self

import aiosqlite

from db.batches import Batches, Parameters
from db.files import UnusableDatabase, prepare

__all__ = ["Database", "Row", "StorageError", "UnusableDatabase", "Writer"]

Row = sqlite3.Row

StorageError = sqlite3.OperationalError
"""The disk is full, the file is locked, or the like. Nothing was written."""

LOCK_PATIENCE = 1.0
"""Seconds to wait for another program's lock."""


class Writer(Protocol):
    """The database, where a statement is a transaction by itself, or an open transaction."""

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement, and give back its RETURNING rows."""


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def write_each(self, sql: str, rows: Sequence[Parameters]) -> None:
        await self._connection.executemany(sql, rows)


class Database:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, finder: sqlite3.Connection
    ) -> None:
        self._writer = writer
        self._reader = reader
        self._finder = finder
        self._lock = asyncio.Lock()  # Tasks that share a connection share its transaction.
        self._batches = Batches(writer, self._lock)

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Create, check and migrate the file as needed, or raise `UnusableDatabase`."""
        # At DEBUG, aiosqlite logs every statement's parameters, and those hold secrets.
        logging.getLogger("aiosqlite").setLevel(logging.INFO)
        await asyncio.to_thread(prepare, path)
        finder = sqlite3.connect(path, timeout=LOCK_PATIENCE, isolation_level=None)
        finder.row_factory = Row
        return cls(await _connect(path), await _connect(path), finder)

    async def close(self) -> None:
        await self._batches.finish()
        async with self._lock:
            self._finder.close()
            await self._reader.close()
            await self._writer.close()

    def find(self, sql: str, key: int | str) -> Row | None:
        """One row by a unique key, at once.

        That takes less than handing it to a thread would, and a move never queues behind a
        leaderboard. In WAL mode, no writer can block it.
        """
        rows: list[Row] = self._finder.execute(sql, (key,)).fetchall()
        return rows[0] if rows else None

    async def read(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return list(await self._reader.execute_fetchall(sql, parameters))

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(sql, parameters)
        return rows[0][0] if rows else None

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """Run one statement. It is on the disk when this returns, with any that queued with it."""
        return await self._batches.write(sql, parameters)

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


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, timeout=LOCK_PATIENCE, isolation_level=None)
    connection.row_factory = Row
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    return connection
