"""Creating, refusing, copying and migrating the file."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from db import files
from db.database import Database
from db.files import UnusableDatabase


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "a folder?" / "games #1.sqlite3"
    files.prepare(path)
    query(path, "INSERT INTO bans VALUES (1, 2)")
    return path


async def test_the_file_is_private_and_durable(path):
    path.chmod(0o644)
    database = await Database.open(path)
    assert await database.value("PRAGMA journal_mode") == "wal"
    assert (await database.write("PRAGMA synchronous"))[0][0] == 2
    assert {file.stat().st_mode & 0o777 for file in path.parent.iterdir()} == {0o600}
    await database.close()


async def test_writes_around_a_failed_transaction_are_not_undone_with_it(path):
    database = await Database.open(path)

    def fail(transaction):
        transaction.write("INSERT INTO bans VALUES (3, 0)")
        raise KeyError

    async def ban(number):
        await asyncio.sleep(number / 10_000)
        write = database.write if number % 2 else database.note
        await write("INSERT INTO bans VALUES (2, ?)", (number,))

    jobs = [job for number in range(60) for job in (ban(number), database.transact(fail))]
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    await database.close()
    assert {type(outcome) for outcome in outcomes} == {type(None), KeyError}
    assert query(path, "SELECT guild_id, count(*) FROM bans GROUP BY 1") == [(1, 1), (2, 60)]


async def test_a_failed_transaction_leaves_nothing_and_readers_never_see_it(path):
    database = await Database.open(path)

    def fail(transaction):
        transaction.write("DELETE FROM bans")
        assert query(path, "SELECT count(*) FROM bans") == [(1,)]
        raise ValueError("late")

    with pytest.raises(ValueError, match="late"):
        await database.transact(fail)
    await database.write("INSERT INTO bans VALUES (3, 4)")
    assert await database.value("SELECT count(*) FROM bans") == 2
    await database.close()


async def test_a_transaction_goes_on_while_the_event_loop_is_held_up(path):
    database, finished = await Database.open(path), threading.Event()

    def ban_three(transaction):
        for number in range(3):
            transaction.write("INSERT INTO bans VALUES (2, ?)", (number,))
        finished.set()
        return "done"

    transaction = asyncio.create_task(database.transact(ban_three))
    await asyncio.sleep(0)
    assert finished.wait(30)
    assert await transaction == "done"
    await database.close()


async def test_a_note_and_emptying_the_log_leave_later_writes_durable_and_patient(path):
    database = await Database.open(path)
    with pytest.raises(sqlite3.IntegrityError):
        await database.note("INSERT INTO bans VALUES (1, 2)")
    assert await database.empty_log()
    pragmas = [await database.write(f"PRAGMA {name}") for name in ("synchronous", "busy_timeout")]
    await database.close()
    assert [rows[0][0] for rows in pragmas] == [2, 1000]


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 4096 + data[12288:])


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda path: path.write_text("not a database" * 20), "corrupt"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "corrupt"),
        (lambda path: path.write_bytes(b""), "empty"),
        (scribble, "corrupt"),
        (lambda path: query(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: query(path, "PRAGMA application_id = 0"), "another program"),
    ],
)
def test_an_unusable_file_is_refused_and_left_alone(path, spoil, why):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=why):
        files.prepare(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("works", [True, False])
def test_a_migration_is_all_or_nothing_and_follows_a_copy(path, monkeypatch, works):
    scripts = files.migrations()
    script = "DELETE FROM bans;" + ("" if works else "DROP TABLE missing;")
    monkeypatch.setattr(files, "migrations", lambda: [*scripts, script])
    if works:
        files.prepare(path)
    else:
        for _ in range(2):
            with pytest.raises(UnusableDatabase, match="no such table"):
                files.prepare(path)
    assert query(path, "PRAGMA user_version") == [(len(scripts) + works,)]
    assert query(path, "SELECT * FROM bans") == ([] if works else [(1, 2)])
    copy = path.with_name(f"{path.name}.format-{len(scripts)}")
    assert query(copy, "SELECT * FROM bans") == [(1, 2)]


def test_an_old_sqlite_is_named(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    with pytest.raises(UnusableDatabase, match=r"needs 3\.37"):
        files.prepare(path)
