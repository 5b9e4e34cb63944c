"""Group commit. Waiting for the disk is most of a write's cost, so writes that meet share it."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import aiosqlite

LINGER = 0.008
"""Seconds that a commit waits for more writes to share it, while the bot is busy."""
BUSY_COMMITS = 5
"""The bot counts as busy for this many commits after two writes have met."""

Parameters = Sequence[object] | Mapping[str, object]
Rows = list[sqlite3.Row]
Outcome = Rows | Exception


class Write(NamedTuple):
    sql: str
    parameters: Parameters
    outcome: asyncio.Future[Rows]


class Batches:
    """Runs unrelated statements on the writing connection, many to a transaction."""

    def __init__(self, writer: aiosqlite.Connection, lock: asyncio.Lock) -> None:
        self._writer: Any = writer
        """aiosqlite has no public way to run a whole function on the connection's thread."""
        self._lock = lock
        self._waiting: deque[Write] = deque()
        """The event loop appends to this, and the connection's thread takes from it."""
        self._committing: asyncio.Task[None] | None = None
        self._busy_for = 0

    async def write(self, sql: str, parameters: Parameters) -> Rows:
        connection = self._writer._conn  # Raises if it has been closed.
        write = Write(sql, parameters, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all(connection))
        return await write.outcome

    async def finish(self) -> None:
        """Wait until every write so far has been committed, or has failed."""
        if self._committing:
            await asyncio.wait([self._committing])

    async def _commit_all(self, connection: sqlite3.Connection) -> None:
        while self._waiting:
            linger = LINGER if self._busy_for else 0
            async with self._lock:
                done = await self._writer._execute(_commit, connection, self._waiting, linger)
            met = len(done) + len(self._waiting) > 1
            self._busy_for = BUSY_COMMITS if met else max(self._busy_for - 1, 0)
            for write, outcome in done:
                _settle(write.outcome, outcome)


def _settle(future: asyncio.Future[Rows], outcome: Outcome) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


def _commit(
    connection: sqlite3.Connection, waiting: deque[Write], linger: float
) -> list[tuple[Write, Outcome]]:
    """Take the waiting writes, and run them in one transaction."""
    if linger:
        time.sleep(linger)
    batch = [waiting.popleft() for _ in range(len(waiting))]
    try:
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            return [(write, _outcome(connection, write)) for write in batch]
    except Exception as error:
        return [(write, error) for write in batch]


def _outcome(connection: sqlite3.Connection, write: Write) -> Outcome:
    """A statement fails alone, unless its failure made SQLite give up the whole transaction."""
    try:
        return connection.execute(write.sql, write.parameters).fetchall()
    except Exception as error:
        if not connection.in_transaction:
            raise
        return error
