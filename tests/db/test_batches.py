import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from db.batches import BUSY_COMMITS, LINGER
from db.database import Database, StorageError

INSERT = "INSERT INTO bans VALUES (1, ?) RETURNING user_id"


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "bot.sqlite3")
    yield database
    await database.close()


async def together(database, ids, sql=INSERT):
    writes = (database.write(sql, (each,)) for each in ids)
    return await asyncio.gather(*writes, return_exceptions=True)


async def stored(database):
    return [user_id for (user_id,) in await database.read("SELECT user_id FROM bans")]


async def test_writes_that_queue_share_one_commit_and_get_their_own_rows(database):
    statements = []
    await database._writer.set_trace_callback(statements.append)
    results = await together(database, range(20))
    assert [rows[0][0] for rows in results] == await stored(database) == list(range(20))
    assert statements.count("COMMIT") == 1


async def test_a_bad_statement_fails_alone(database):
    _, repeated, too_big, _ = await together(database, [1, 1, 2**70, 2])
    assert isinstance(repeated, sqlite3.IntegrityError)
    assert isinstance(too_big, Exception)
    assert await stored(database) == [1, 2]


async def test_a_failure_that_ends_the_transaction_fails_every_write_in_it(database):
    results = await together(database, [1, 1, 2], INSERT.replace("INSERT", "INSERT OR ROLLBACK"))
    assert all(isinstance(result, Exception) for result in results)
    assert await stored(database) == []


async def test_a_locked_file_fails_them_all_after_one_wait(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "bot.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        results = await together(database, range(20))
    assert all(isinstance(result, StorageError) for result in results)
    await database.write(INSERT, (99,))
    assert await stored(database) == [99]


async def test_a_cancelled_write_does_not_take_the_others_with_it(database):
    first, second = (asyncio.create_task(database.write(INSERT, (each,))) for each in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    assert (await second)[0][0] == 2


async def test_a_commit_waits_for_company_only_while_writes_are_meeting(database, monkeypatch):
    waits = []
    monkeypatch.setattr("db.batches.time", SimpleNamespace(sleep=waits.append))
    for each in range(10):
        await database.write(INSERT, (each,))
    assert waits == []
    await together(database, [10, 11])
    for each in range(12, 30):
        await database.write(INSERT, (each,))
    assert waits == [LINGER] * BUSY_COMMITS


async def test_closing_waits_for_a_commit_that_lingers(tmp_path):
    database = await Database.open(tmp_path / "bot.sqlite3")
    await together(database, [1, 2])
    write = asyncio.create_task(database.write(INSERT, (3,)))
    await asyncio.sleep(0)
    await database.close()
    assert (await write)[0][0] == 3
