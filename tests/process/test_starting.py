"""`codebreaker run` starts, or says in one line why not."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest

from bot.app import PERMISSIONS
from bot.cli import NEEDS_OPERATOR, version
from bot.runtime.gateway_sessions import SPARE
from db.files import prepare
from tests.support.loopback.process import BotProcess
from tests.support.loopback.transport import TOKEN
from tests.support.loopback.world import until

SYNC = "PUT /applications/*/commands"


async def refusal(bot, status=NEEDS_OPERATOR, **variables):
    """The one line that the bot prints as it refuses to start."""
    await bot.spawn(**variables)
    assert await bot.exit_status() == status, bot.log
    [line] = bot.log.splitlines()
    assert bot.discord.gateway.identifies == 0
    return line


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"DISCORD_TOKEN": None}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "revoked"}, "Discord refused DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": f"Bot {TOKEN}"}, "give the token alone"),
        ({"CODEBREAKER_SHARD_COUNT": "many"}, "CODEBREAKER_SHARD_COUNT"),
        ({"CODEBREAKER_DATABASE": "~nobody-here/x.db"}, "unknown user's home"),
        ({"WORDS_FILE": "missing.txt"}, "WORDS_FILE cannot be used"),
        ({"CODEBREAKER_DATABASE": "bot.log/games.sqlite3"}, "Cannot keep the database in"),
    ],
)
async def test_a_bad_setting_gets_one_line(bot, variables, said):
    assert said in await refusal(bot, **variables)


async def test_an_entry_point_command_is_kept(bot, discord):
    launch = {"name": "launch", "type": 4, "description": "Launch the activity"}
    discord.backend.register_commands(None, [launch])
    await bot.start()
    [sync] = discord.calls_like(SYNC)
    assert [each["name"] for each in sync.body if each["type"] == 4] == ["launch"]


async def test_a_refused_request_is_not_called_an_outage_and_stops_the_restarts(bot, discord):
    discord.inject(SYNC, 400, code=50240)
    line = await refusal(bot)
    assert line.startswith("Discord refused a request")
    assert "50240" in line


async def test_the_days_last_connections_are_not_spent(bot, discord):
    discord.gateway.identifies_left = 1
    assert "Start it again in 50 min" in await refusal(bot, status=1)


async def test_nor_are_they_spent_by_lost_sessions(bot, discord):
    discord.gateway.identifies_left = SPARE + 1
    await bot.start()
    discord.gateway.invalidate()
    assert await bot.exit_status() == 1
    assert "connections for today" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
    assert discord.gateway.identifies == 1


@pytest.mark.parametrize("from_proxy", [True, False])
async def test_after_a_429_at_login_a_restart_does_not_ask_again(bot, discord, from_proxy):
    limited = discord.inject("GET /users/@me", 429, retry_after=1800, from_proxy=from_proxy)
    assert "Start it again in 30 min" in await refusal(bot, status=1)
    bot.log_file.unlink()
    assert "Start it again in 30 min" in await refusal(bot, status=1)
    assert limited.hits == 1
    discord.faults.clear()
    os.utime(f"{bot.database}.wait")  # the time has come
    await bot.start()


async def test_another_programs_lock_gets_one_line_and_may_be_retried(bot):
    prepare(bot.database)
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "another program has locked it" in await refusal(bot, status=1)


async def test_an_application_that_sends_its_commands_elsewhere_is_refused(bot, discord):
    discord.portal["interactions_endpoint_url"] = "https://example.com/interactions"
    assert "Interactions Endpoint URL" in await refusal(bot)


async def test_a_failure_that_nobody_foresaw_is_one_line_too(bot, discord):
    discord.portal["id"] = "not a number"
    assert "failed with ValueError" in await refusal(bot, status=1)


async def test_an_outage_gets_one_line_and_may_be_retried(bot, discord):
    discord.inject("GET /users/@me", 503)
    assert "Cannot reach Discord: 503" in await refusal(bot, status=1)


def garble(path):
    path.write_bytes(path.read_bytes()[:4096] + b"garbage!" * 4096)


def date_forward(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(("spoil", "said"), [(garble, "corrupt"), (date_forward, "newer version")])
async def test_an_unusable_database_is_refused_and_untouched(bot, spoil, said):
    prepare(bot.database)
    spoil(bot.database)
    before = bot.database.read_bytes()
    assert said in await refusal(bot)
    assert bot.database.read_bytes() == before


async def test_a_first_start_and_a_second_bot_on_the_same_file(bot, discord, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    await bot.start(DISCORD_TOKEN=None)
    assert f"Codebreaker {version()}" in bot.log
    assert f"The database is {bot.database}" in bot.log
    assert f"client_id={discord.backend.application_id}" in bot.log
    assert f"permissions={PERMISSIONS.value}" in bot.log
    assert "WARNING" not in bot.log
    assert discord.gateway.sessions[0].intents.message_content
    files = [bot.database, *tmp_path.glob("*-wal"), *tmp_path.glob("*-shm")]
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 3

    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    async with BotProcess(discord, elsewhere) as second:
        second.database.symlink_to(bot.database)
        await second.spawn()
        assert await second.exit_status() == NEEDS_OPERATOR
    assert second.log == f"Another Codebreaker is already running on {bot.database}.\n"
    assert bot.running


async def test_commands_are_sent_only_once_and_a_missing_intent_is_not_asked_for(bot, discord):
    await bot.start()
    await bot.kill()
    discord.gateway.grants_message_content = False
    await bot.start()
    assert len(discord.calls_like(SYNC)) == 1
    assert not discord.gateway.sessions[0].intents.message_content
    assert bot.log.count("enable Message Content Intent") == 1


async def test_it_uses_as_many_shards_as_discord_recommends(bot, discord):
    discord.recommended_shards = 3
    await bot.spawn()
    await until(lambda: discord.gateway.sessions)
    assert discord.gateway.sessions[0].shard_count == 3


async def test_a_signal_in_the_middle_of_starting_stops_it_cleanly(bot, discord):
    slow_sync = discord.inject(SYNC, delay=10)
    await bot.spawn()
    await until(lambda: slow_sync.hits)
    bot.process.terminate()
    assert await bot.exit_status(5) == 0
    assert "Traceback" not in bot.log
