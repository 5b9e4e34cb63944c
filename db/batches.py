"""Group commit. Waiting for the disk is most of a write's time, so writes that queue share it."""

import sqlite3
from collections.abc import Mapping, Sequence

Parameters = Sequence[object] | Mapping[str, object]
Statement = tuple[str, Parameters]
Outcome = list[sqlite3.Row] | Exception


def commit_together(connection: sqlite3.Connection, batch: Sequence[Statement]) -> list[Outcome]:
    """Run unrelated statements in one transaction. If this raises, none of them was stored."""
    if len(batch) == 1:
        return [connection.execute(*batch[0]).fetchall()]
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        return [_outcome(connection, statement) for statement in batch]


def _outcome(connection: sqlite3.Connection, statement: Statement) -> Outcome:
    """A statement fails alone, unless its failure made SQLite give up the whole transaction."""
    try:
        return connection.execute(*statement).fetchall()
    except Exception as error:
        if not connection.in_transaction:
            raise
        return error
