import subprocess
import sys
import tomllib

import pytest

from bot.cli import NEEDS_OPERATOR
from tests.support.loopback.process import CHECKOUT, environment


def codebreaker(folder, *arguments, without=()):
    """Run the command in a Python that cannot import these modules."""
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({without})); import bot.cli; bot.cli.app()"
    )
    return subprocess.run(
        [sys.executable, "-c", code, *arguments],
        cwd=folder,
        env=environment(CODEBREAKER_DATABASE=folder / "bot.sqlite3"),
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_help_lists_every_command(tmp_path):
    listed = codebreaker(tmp_path, "--help").stdout.split()
    assert {"run", "play", "doctor", "health", "backup", "restore", "hack", "solve"} <= set(listed)


@pytest.mark.parametrize("command", ["hack", "solve"])
def test_the_shell_games_need_neither_discord_nor_the_database(tmp_path, command):
    done = codebreaker(tmp_path, command, "--help", without=("discord", "aiosqlite"))
    assert (done.returncode, done.stderr) == (0, "")


def test_play_without_its_extra_says_what_to_install(tmp_path):
    done = codebreaker(tmp_path, "play", without=("simcord",))
    assert done.returncode == NEEDS_OPERATOR
    [line] = done.stderr.splitlines()
    assert "pip install '.[play]'" in line


def test_a_backup_of_nothing_is_refused(tmp_path):
    done = codebreaker(tmp_path, "backup", "copy.sqlite3")
    assert done.returncode == NEEDS_OPERATOR
    assert done.stderr == f"There is no database at {tmp_path / 'bot.sqlite3'}.\n"
    assert list(tmp_path.iterdir()) == []


def test_the_version_is_the_projects(tmp_path):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert codebreaker(tmp_path, "--version").stdout == f"Codebreaker {project['version']}\n"
