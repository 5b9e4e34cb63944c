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
from tests.support.loopback.world import LoopbackDiscord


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


async def test_the_audit_finds_a_lost_move_a_wrong_board_and_a_logged_secret(tmp_path):
    async with LoopbackDiscord() as discord, BotProcess(discord, tmp_path) as bot:
        club = Club(bot, Random(0))
        channel = club.guild.create_text_channel("games")
        await bot.start()
        assert await (await club.host(channel, "TEETH")).outcome()
        assert await (await club.move(channel, "guess", word="BEANS")).outcome()
        assert await audit.faults(club) == []
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE games SET state = json_set(state, '$.guesses', json('[]'))")
    bot.log_file.write_text("The secret is TEETH")
    lost, board, secret = await audit.faults(club, seconds=0)
    assert lost.startswith("told True, stored 0 times")
    assert board.startswith("game 1 shows")
    assert secret == "TEETH"
