"""`doctor`, `health` and the daily backup."""

import os
import re
import time

import pytest

from bot.cli import NEEDS_OPERATOR
from bot.cli.instance import STALE_SECONDS, Instance
from db.files import prepare
from tests.support.loopback.process import CHECKOUT
from tests.support.loopback.transport import TOKEN
from tests.support.loopback.world import until


@pytest.fixture
def doctor(bot, discord):
    """Gives the status and each subject's lines, once it has seen that nothing was changed."""

    def contents():
        return {file: file.is_file() and file.read_bytes() for file in bot.folder.rglob("*")}

    async def examine(**variables):
        bot.log_file.touch()
        before = contents()
        status, report = await bot.command("doctor", **variables)
        assert contents() == before
        assert {call.method for call in discord.calls} <= {"GET"}
        assert discord.gateway.identifies == 0
        assert TOKEN not in report
        lines = {}
        for line in report.splitlines():
            subject = line[6:].partition(":")[0]
            lines[subject] = lines.get(subject, "") + line
        return status, lines

    return examine


async def test_doctor_passes_a_sound_installation_and_says_how_to_allow_user_installs(doctor, bot):
    prepare(bot.database)
    status, lines = await doctor()
    assert "tick User Install" in lines.pop("User installs")
    assert "Privacy Policy URL" in lines.pop("Privacy policy")
    assert (status, len(lines), {line[:2] for line in lines.values()}) == (0, 8, {"ok"})


async def test_doctor_names_every_fault_at_once(doctor, bot, discord):
    bot.database.write_text("not a database" * 20)
    discord.gateway.grants_message_content = False
    defaults = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.portal = {
        "interactions_endpoint_url": "https://example.com/interactions",
        "integration_types_config": {"0": defaults, "1": defaults},
    }
    status, lines = await doctor(
        WORDS_FILE="missing.txt", CODEBREAKER_DATABSE="x", CODEBREAKER_BACKUP_FOLDER="bot.log/x"
    )
    assert status == NEEDS_OPERATOR
    for subject, said in [
        ("Settings", "CODEBREAKER_DATABSE is not a setting"),
        ("Settings", "WORDS_FILE cannot be used"),
        ("Database", "Restore a sound backup"),
        ("Backups", "Change CODEBREAKER_BACKUP_FOLDER"),
        ("Interactions URL", "Empty that field"),
        ("Install settings", "add the bot scope, Add Reactions"),
        ("Message Content", "enable Message Content Intent"),
        ("User installs", "allowed"),
    ]:
        assert said in lines[subject]


async def test_doctor_takes_a_custom_install_url_and_a_privacy_link(doctor, discord):
    unused = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.portal = {
        "custom_install_url": "https://example.com/install",
        "privacy_policy_url": "https://example.com/privacy",
        "integration_types_config": {"0": unused},
    }
    status, lines = await doctor()
    assert (status, lines["Install settings"][:2], lines["Privacy policy"][:2]) == (0, "ok", "ok")


async def test_doctor_knows_of_a_backup_that_failed_only_for_the_bot(doctor, bot):
    """As under systemd, where the bot cannot write to a folder that `doctor` can."""
    (blocker := bot.folder / "elsewhere").touch()
    await bot.start(CODEBREAKER_BACKUP_FOLDER=blocker / "backups")
    await until(Instance(bot.database).backup_failure)
    await bot.kill()
    blocker.unlink()
    status, report = await bot.command("doctor", CODEBREAKER_BACKUP_FOLDER=blocker / "backups")
    assert (status, "ReadWritePaths" in report) == (NEEDS_OPERATOR, True)


def test_the_systemd_unit_can_write_to_the_suggested_backup_folder():
    example = (CHECKOUT / ".env.example").read_text(encoding="utf-8")
    [folder] = re.findall("CODEBREAKER_BACKUP_FOLDER=(.*)", example)
    unit = (CHECKOUT / "deploy/codebreaker.service").read_text(encoding="utf-8")
    assert f"ReadWritePaths=-{folder}" in unit.splitlines()


async def test_doctor_tells_a_refused_token_from_an_outage(doctor, discord):
    status, lines = await doctor(DISCORD_TOKEN="revoked")
    assert (status, "Reset Token" in lines["Token"]) == (NEEDS_OPERATOR, True)
    assert "the first start will make" in lines["Database"]
    discord.inject("GET /users/@me", 503)
    status, lines = await doctor()
    assert (status, "Cannot reach Discord" in lines["Token"]) == (1, True)


async def test_health_is_good_only_while_the_bot_is_connected_and_its_timers_run(bot, discord):
    why_unhealthy = Instance(bot.database).why_unhealthy
    assert await bot.command("health") == (1, f"No bot is running on {bot.database}.\n")
    await bot.start()
    await until(lambda: why_unhealthy() is None)
    assert (await bot.command("health"))[0] == 0

    discord.gateway.invalidate()
    await until(lambda: "not connected" in (why_unhealthy() or ""))
    await until(lambda: why_unhealthy() is None)

    os.utime(f"{bot.database}.health", (time.time() - STALE_SECONDS - 1,) * 2)
    assert "timers have not fired" in why_unhealthy()
    await until(lambda: why_unhealthy() is None)  # the next beat
    await bot.kill()
    assert "No bot is running" in why_unhealthy()


async def test_a_backup_is_made_by_default_and_old_copies_are_deleted(bot):
    (stale := bot.folder / f"{bot.database.name}.format-1").touch()
    os.utime(stale, (0, 0))
    await bot.start()
    await until(lambda: "Backed up" in bot.log)
    [backup] = (bot.folder / "backups").iterdir()
    assert not stale.exists()
    await bot.kill()
    assert (await bot.command("restore", backup))[0] == 0
