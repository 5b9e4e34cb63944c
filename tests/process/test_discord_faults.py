"""Discord misbehaves. The `club` fixture then checks every move and board."""

import asyncio
import re
from random import Random

from tests.support.loopback.club import Club
from tests.support.loopback.world import until

ANSWER = "POST /interactions/*"
UNKNOWN_INTERACTION, MISSING_PERMISSIONS = 10062, 50013


def guesses(club, channel):
    return [guess.word for guess in club.record("deduction", channel).game.guesses]


async def test_rate_limits_and_server_errors_during_play(club, discord):
    await club.configure(club.here, update_after="1s")
    faults = [
        discord.inject(requests, status, times=1, too_late=too_late)
        for status, too_late in [(429, False), (500, False), (502, True), (503, False), (503, True)]
        for requests in ("POST /channels/*", "PATCH /channels/*", ANSWER)
    ]
    channels = [club.guild.create_text_channel(f"games-{n}") for n in range(5)]
    async with club.playing(channels):
        await until(lambda: all(fault.hits for fault in faults), 60)
    assert any(move.taken for move in club.moves)


async def test_a_move_whose_interaction_expires_still_reaches_the_board(club, discord):
    discord.inject(ANSWER, 404, code=UNKNOWN_INTERACTION)
    move = await club.move(club.here, "mastermind start")
    await until(lambda: (record := club.record("mastermind", club.here)) and record.message_id)
    assert move.taken is None


async def test_a_resume_a_fresh_session_and_events_delivered_twice(club, discord):
    gateway = discord.gateway
    assert await (await club.host(club.here, "TEETH")).outcome()

    gateway.ask_to_resume()
    assert await (await club.type(club.here, "BEANS")).outcome()
    assert (gateway.resumes, gateway.identifies) == (1, 1)

    gateway.invalidate()
    assert await (await club.type(club.here, "EATEN")).outcome()  # the event itself was lost
    assert (gateway.resumes, gateway.identifies) == (1, 2)

    gateway.copies = 2
    typed = await club.type(club.here, "TELLS")
    command = await club.move(club.here, "guess", word="BIRTH")
    assert await typed.outcome()
    assert await command.outcome()
    assert await (await club.move(club.here, "guess", word="TESTY")).outcome()
    assert len(discord.calls_like(f"PUT */messages/{typed.sent.id}/reactions/*")) == 1
    assert len(discord.calls_like(f"POST /interactions/{command.sent._interaction.id}/*")) == 1
    assert guesses(club, club.here) == ["BEANS", "EATEN", "TELLS", "BIRTH", "TESTY"]


async def test_one_forbidden_channel_stops_neither_the_timer_nor_another(club, bot, discord):
    await club.configure(club.here, update_after="1s")
    for channel in (club.here, club.there):
        assert await (await club.host(channel, "TEETH")).outcome()
        await until(lambda channel=channel: club.record("deduction", channel).message_id)
    forbidden = discord.inject(f"* /channels/{club.here.id}/*", 403, code=MISSING_PERMISSIONS)
    for channel in (club.here, club.there):
        assert await (await club.move(channel, "guess", word="BEANS")).outcome()
    await until(lambda: not any(record.game.waiting for record in club.records()))
    await until(lambda: not club.record("deduction", club.there).needs_post)

    await asyncio.sleep(0.5)
    refusals = forbidden.hits
    await asyncio.sleep(4)  # longer than the first retry of any other failure
    assert 0 < refusals == forbidden.hits
    waits = [int(line.split()[-2]) for line in bot.log.splitlines() if "next try in" in line]
    assert waits == [60 * 2**failures for failures in range(len(waits))] != []

    discord.faults.clear()  # an admin gives the permission back
    discord.backend.edit_role(club.guild.id, club.guild.id, {"permissions": 1 << 10})


async def test_a_ban_is_waited_out_by_every_board(bot, discord):
    club = Club(bot, Random(0))
    here, there = map(club.guild.create_text_channel, ("here", "there"))
    await bot.start()
    discord.inject(ANSWER, 404, code=UNKNOWN_INTERACTION)  # So each board needs its channel.
    ban = discord.inject("* /channels/*", 429, retry_after=3600, from_proxy=True)
    for boards, channel in enumerate((here, there), 1):
        await club.move(channel, "mastermind start")
        await until(lambda boards=boards: bot.log.count("is behind") == boards)
    assert all(int(wait) > 3500 for wait in re.findall(r"next try in (\d+) s", bot.log))
    assert ban.hits == 1
