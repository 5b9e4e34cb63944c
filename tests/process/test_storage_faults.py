"""The database cannot be written, or is copied and put back."""

import sqlite3
import stat
from contextlib import closing, contextmanager

import psutil
import pytest

from bot.cli import NEEDS_OPERATOR
from tests.support.loopback import audit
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


async def test_a_backup_made_during_play_is_restored_and_plays_on(club, bot, tmp_path):
    hosting = await club.host(club.here, "TEETH")
    assert await hosting.outcome()
    assert await (await club.move(club.here, "guess", word="BEANS")).outcome()
    async with club.playing([club.there]):
        await until(lambda: len(club.moves) > 10)
        before = [move for move in club.moves if move.taken]
        assert (await bot.command("backup", "copies/"))[0] == 0
    [copy] = (tmp_path / "copies").iterdir()
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    copy.chmod(0o400)

    await club.command(club.here, "quit", club.members[hosting.member_id])
    assert await (await club.host(club.here, "BIRTH")).outcome()
    assert await (await club.type(club.here, "TELLS")).outcome()
    later = club.record("deduction", club.here)
    assert await audit.faults(club) == []
    status, said = await bot.command("restore", copy)
    assert (status, "Stop it before you restore" in said) == (NEEDS_OPERATOR, True)

    await bot.kill()
    assert (await bot.command("restore", copy))[0] == 0
    await club.type(club.here, "TESTY")  # the channel still shows the later round
    await bot.start()
    meanwhile = {move.member_id for move in club.moves if move not in before}
    club.moves = [move for move in before if move.member_id not in meanwhile]
    assert await (await club.type(club.here, "EATEN")).outcome()
    guesses = club.record("deduction", club.here).game.guesses
    assert [guess.word for guess in guesses] == ["BEANS", "EATEN"]
    assert await (await club.move(club.here, "mastermind start")).outcome()
    assert club.record("mastermind", club.here).id > later.id
    club.unaudited_channels |= {club.here.id, club.there.id}  # they hold later boards too
