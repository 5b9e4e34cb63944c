"""The database cannot be written, or is copied and put back."""

import asyncio
import shutil
import sqlite3
import stat
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.support.loopback import audit
from tests.support.loopback.process import environment
from tests.support.loopback.world import until


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot):
    """The system refuses to let any of the bot's files grow, as on a full disk."""
    process = psutil.Process(bot.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_move_that_cannot_be_stored_is_said_not_to_be_taken(club, bot, trouble):
    assert await (await club.host(club.here, "TEETH")).outcome()
    await until(lambda: club.record("deduction", club.here).message_id)
    await until(lambda: club.query("SELECT * FROM guilds"))  # the last write of starting up
    with trouble(bot):
        guess = await club.move(club.here, "guess", word="BEANS")
        start = await club.move(club.there, "mastermind start")
        typed = await club.type(club.here, "EATEN")
        for move in (guess, start):
            assert not await move.outcome()
            assert "not taken" in move.answer
        await until(lambda: "not taken" in club.here.last_message.content)
    assert await (await club.move(club.here, "guess", word="BEANS")).outcome()

    await bot.kill()  # what it read back on its return must not undo what it said
    await bot.start()
    assert await (await club.move(club.here, "guess", word="TELLS")).outcome()
    assert audit.stored_moves(club)[typed.member_id] == 0


async def test_a_backup_made_during_play_can_be_restored(club, bot, tmp_path):
    copy = tmp_path / "backups" / "copy.sqlite3"
    copy.parent.mkdir()
    assert await (await club.host(club.here, "TEETH")).outcome()
    assert await (await club.move(club.here, "guess", word="BEANS")).outcome()
    async with club.playing([club.there]):
        await until(lambda: len(club.moves) > 10)
        before = [move for move in club.moves if move.taken]
        backup = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", "from bot.cli import app; app()", "backup", copy),
            cwd=tmp_path,
            env=environment(CODEBREAKER_DATABASE=bot.database),
        )
        assert await backup.wait() == 0
    assert list(copy.parent.iterdir()) == [copy]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert await audit.faults(club) == []

    await bot.kill()
    for file in tmp_path.glob(f"{bot.database.name}*"):
        file.unlink()
    shutil.copy(copy, bot.database)
    await bot.start()
    club.moves = before
    assert await (await club.move(club.here, "guess", word="EATEN")).outcome()
    guesses = club.record("deduction", club.here).game.guesses
    assert [guess.word for guess in guesses] == ["BEANS", "EATEN"]
    club.unaudited_channels.add(club.there.id)  # its boards are newer than the backup
