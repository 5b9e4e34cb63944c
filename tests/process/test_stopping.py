"""Signals, and what the bot does when it returns."""

import asyncio
import os
import signal

import pytest

from tests.support.loopback.process import survivors
from tests.support.loopback.world import until

ANSWER = "POST /interactions/*"


async def test_sigkill_at_random_moments_of_play_loses_nothing(club, bot, discord):
    discord.latency = 0.02
    for _ in range(3):
        async with club.playing([club.here, club.there]):
            enough = len(club.moves) + club.rng.randint(10, 20)
            await until(lambda enough=enough: len(club.moves) >= enough)
            assert len(bot.workers()) >= 2
            assert await bot.kill() == []
        await bot.start()
    assert sum(move.taken is True for move in club.moves) >= 10


async def test_a_board_posted_just_before_a_sigkill_is_not_posted_again(club, bot, discord):
    """However much the channel has talked since."""
    discord.latency = 5
    move = await club.move(club.here, "mastermind start")
    assert await move.outcome()
    await bot.kill()
    assert club.record("mastermind", club.here).message_id is None
    discord.latency = 0
    talker = club.newcomer()
    for _ in range(1200):
        await talker.send(club.here, "is the bot back yet?")
    await bot.start()
    await until(lambda: club.record("mastermind", club.here).message_id == move.sent.response.id)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_finishes_the_moves_in_hand(club, bot, discord, stop):
    assert await (await club.host(club.here, "TEETH")).outcome()
    slow = discord.inject(ANSWER, delay=0.5)
    moves = [await club.move(club.here, "guess", word=club.word()) for _ in range(5)]
    await until(lambda: slow.hits == len(moves))
    workers = bot.workers()
    send = os.killpg if stop is signal.SIGINT else os.kill  # Ctrl-C reaches the workers too
    send(bot.process.pid, stop)
    assert await bot.exit_status(5) == 0
    assert [move.taken for move in moves] == [True] * len(moves)
    assert not list(bot.folder.glob("*-wal")), "the database was not closed"
    assert await survivors(workers) == []
    assert "Warning" not in bot.log


async def test_sigterm_does_not_wait_for_a_discord_that_hangs(club, bot, discord):
    hang = discord.inject(ANSWER, delay=10, times=1)
    await club.move(club.here, "mastermind start")
    await until(lambda: hang.hits)
    bot.process.terminate()
    assert await bot.exit_status(5) == 0
    await bot.start()


async def test_guesses_typed_while_it_was_down_are_taken_in_order_and_once(club, bot):
    assert await (await club.host(club.here, "TEETH")).outcome()
    assert await (await club.type(club.here, "BEANS")).outcome()
    await bot.kill()
    await club.type(club.here, "eaten")
    for number in range(120):  # more than one page of history
        await club.newcomer().send(club.here, f"chat number {number}")
    repeat, last = await club.type(club.here, "BEANS"), await club.type(club.here, "tells")
    for _ in range(2):
        await bot.start()
        assert await last.outcome()
        assert not await repeat.outcome()
        await asyncio.sleep(0.1)
        await bot.kill()
    await bot.start()
    assert await (await club.move(club.here, "guess", word="BIRTH")).outcome()
    guesses = club.record("deduction", club.here).game.guesses
    assert [guess.word for guess in guesses] == ["BEANS", "EATEN", "TELLS", "BIRTH"]
