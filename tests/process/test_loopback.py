"""The checks that the process tests rely on can themselves fail."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from tests.support.loopback import audit, openapi
from tests.support.loopback.club import Club
from tests.support.loopback.process import BotProcess, environment
from tests.support.loopback.transport import HOST
from tests.support.loopback.world import LoopbackDiscord, until


def test_the_bot_under_test_can_reach_only_its_own_port():
    with socket.create_server((HOST, 0)) as its_own, socket.create_server((HOST, 0)) as another:

        def connect(server):
            code = f"socket.socket().connect({server.getsockname()})"
            return subprocess.run(
                [sys.executable, "-c", f"import socket, tests.support.loopback.child; {code}"],
                env=environment(LOOPBACK_PORT=its_own.getsockname()[1]),
                capture_output=True,
                text=True,
            )

        assert connect(its_own).returncode == 0
        assert "may not reach" in connect(another).stderr


@pytest.mark.skipif(not openapi.DESCRIPTION.exists(), reason="needs Discord's OpenAPI description")
def test_a_malformed_request_is_objected_to():
    def autocomplete(choices):
        body = {"type": 8, "data": {"choices": [{"name": "a", "value": "a"}] * choices}}
        return openapi.objection("POST", "/interactions/1/token/callback", body)

    assert autocomplete(25) is None
    assert autocomplete(26)


async def test_the_audit_finds_each_kind_of_fault(tmp_path):
    async with LoopbackDiscord() as discord, BotProcess(discord, tmp_path) as bot:
        club = Club(bot, Random(0))
        channel = club.guild.create_text_channel("games")
        await bot.start()
        hosting = await club.host(channel, "TEETH")
        assert await hosting.outcome()
        assert await (await club.move(channel, "guess", word="BEANS")).outcome()
        await club.command(channel, "quit", club.members[hosting.member_id])
        assert await (await club.step_mastermind(channel)).outcome()
        assert await (await club.step_terminal(channel)).outcome()
        await until(lambda: club.record("terminal", channel).message_id)
        terminal = club.record("terminal", channel)
        with bot.workers_paused():
            press = await club.press(
                terminal, min({*terminal.game.playable} - {terminal.game.secret})
            )
            await until(lambda: press.deferred)
        assert await press.outcome()
        assert await audit.faults(club) == []

    code = club.record("mastermind", channel).game.secret
    for leak in ("TEETH", "secret='teeth'", code, "".join(map(str, code))):
        bot.log_file.write_text(f"2030-01-01 12:00:00,123 DEBUG cogs: Began with {leak}.")
        assert audit.leaked_secrets(club), leak
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("DELETE FROM results")
        database.execute(
            "UPDATE games SET state = json_set(state, '$.attempts', json('[]'))"
            " WHERE kind = 'terminal'"
        )
    [lost] = audit.wrong_moves(club)
    assert lost.startswith("told [True], stored 0 times")
    assert len(audit.wrong_results(club)) == 2
    assert len(await audit.wrong_boards(club)) == 1
