"""Backups, restoring them, and how long copies are kept."""

import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from db import backups, files
from db.files import UnusableDatabase


def bans(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM bans").fetchone()[0]


def ban_and_crash(path):
    """Leave a ban in the log alone, as a bot that is killed does."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("INSERT INTO bans VALUES (1, random())")
        left = {shutil.copy(file, f"{file}.left"): file for file in files.with_companions(path)}
    for copy, file in left.items():
        shutil.move(copy, file)


@pytest.fixture
def database(tmp_path):
    files.prepare(path := tmp_path / "data [1]" / "games [2].sqlite3")
    return path


@pytest.fixture
def backup(database, tmp_path):
    return backups.back_up(database, tmp_path / "copy.sqlite3")


def test_a_folder_gets_a_new_file_each_time(database, tmp_path):
    made = {backups.back_up(database, tmp_path) for _ in range(3)}
    assert len(made) == 3
    assert set(tmp_path.iterdir()) == {*made, database.parent}


def test_a_backup_replaces_an_earlier_one_and_nothing_else(database, backup, tmp_path):
    (bystander := tmp_path / "copy.sqlite3.partial").write_text("mine")
    files.prepare(another_bots := tmp_path / "another.sqlite3")
    ban_and_crash(database)
    assert bans(backups.back_up(database, backup)) == 1
    for target in (database, bystander, another_bots):
        with pytest.raises(UnusableDatabase, match="not a backup"):
            backups.back_up(database, target)
    assert bystander.read_text() == "mine"


def damage(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 4096 + data[12288:])


@pytest.mark.parametrize(
    ("spoil", "why"), [(damage, "corrupt"), (lambda path: path.write_bytes(b""), "empty")]
)
def test_a_bad_file_neither_replaces_a_backup_nor_is_restored(database, backup, spoil, why):
    spoil(bad := shutil.copy(backup, backup.with_name("bad")))
    before = backup.read_bytes(), database.read_bytes()
    with pytest.raises(UnusableDatabase, match=why):
        backups.back_up(bad, backup)
    with pytest.raises(UnusableDatabase, match=why):
        backups.restore(bad, database)
    assert (backup.read_bytes(), database.read_bytes()) == before
    assert not list(backup.parent.rglob(".*"))


def test_a_restore_sets_the_log_aside_too_and_can_be_undone(database, backup):
    ban_and_crash(database)
    aside = backups.restore(backup, database)
    assert len(files.with_companions(aside)) == 3
    files.prepare(database)
    assert bans(database) == 0
    backups.restore(aside, database)
    files.prepare(database)
    assert bans(database) == 1


def test_a_backup_copied_by_hand_over_a_stale_log_is_refused(database, backup):
    ban_and_crash(database)
    shutil.copy(backup, database)
    with pytest.raises(UnusableDatabase, match="left by another database"):
        files.prepare(database)
    backups.restore(database, database)
    files.prepare(database)
    assert bans(database) == 0


def test_a_log_without_its_database_is_refused(database):
    ban_and_crash(database)
    database.unlink()
    with pytest.raises(UnusableDatabase, match="Put the database back"):
        files.prepare(database)


@pytest.mark.parametrize("mode", ["WAL", "DELETE"])  # Version 1.0.0 made the first kind.
@pytest.mark.parametrize("restore", [backups.restore, shutil.copy])
def test_a_read_only_backup_gives_a_database_that_can_be_written(database, backup, mode, restore):
    with closing(sqlite3.connect(backup)) as connection:
        connection.execute(f"PRAGMA journal_mode = {mode}")
    backup.chmod(0o400)
    restore(backup, database)
    files.prepare(database)
    ban_and_crash(database)
    assert {file.stat().st_mode & 0o777 for file in files.with_companions(database)} == {0o600}
    assert files.with_companions(backup) == [backup]


def test_one_backup_is_made_a_day_and_the_last_few_are_kept(database, tmp_path):
    by_hand = backups.back_up(database, tmp_path)
    old = [tmp_path / f"{database.stem}-daily-2020-01-0{day}.sqlite3" for day in range(1, 10)]
    for file in old:
        file.touch()
    today = backups.back_up_daily(database, tmp_path, 7)
    assert backups.back_up_daily(database, tmp_path, 7) is None
    assert set(tmp_path.glob("*.sqlite3")) == {by_hand, *old[-6:], today}


def test_copies_from_before_a_migration_or_a_restore_expire(database, backup, monkeypatch):
    ban_and_crash(database)
    for file in files.with_companions(database):
        os.utime(file, (0, 0))
    backups.restore(backup, database)
    shutil.copy(backup, f"{database}.format-1")
    start = time.time()
    for days, left in ((6.9, 5), (7.1, 1)):
        monkeypatch.setattr(time, "time", lambda days=days: start + days * backups.DAY)
        backups.expire(database, backup.parent)
        assert len(list(database.parent.iterdir())) == left
    assert database.exists()
    assert backup.exists()
