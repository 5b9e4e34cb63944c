import os
import re
from pathlib import Path

import pytest

from bot.settings import CannotStart, Settings, read_settings, variable
from bot.words.storage import cache_folder
from tests.support.loopback.process import CHECKOUT, OPERATORS_VARIABLES


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    """Where `.env` goes, in an empty working directory with no settings in the environment."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(OPERATORS_VARIABLES)]:
        monkeypatch.delenv(name)
    return tmp_path / ".env"


def test_settings_made_in_code_ignore_a_stray_env_file(env_file):
    env_file.write_text("DISCORD_TOKEN=abc\n")
    assert Settings(database=Path("games.sqlite3")).discord_token is None


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=a.b-c",
        b"\xef\xbb\xbfDISCORD_TOKEN=a.b-c\r\n",
        b"\n# mine\nDISCORD_TOKEN = a.b-c  \n\n",
        b'export DISCORD_TOKEN="a.b-c"\n',
        b"discord_token='a.b-c' # from the portal\n",
        b'DISCORD_TOKEN=" a.b-c "\nOTHER_PROGRAMS_SETTING=1\n',
    ],
)
def test_the_token_is_read_however_the_file_was_saved(env_file, saved):
    env_file.write_bytes(saved)
    assert read_settings().discord_token.get_secret_value() == "a.b-c"


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=file\nCODEBREAKER_LOG_LEVEL=error\n")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("CODEBREAKER_LOG_LEVEL", "debug")
    settings = read_settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level) == ("file", "DEBUG")


def test_other_programs_variables_are_not_taken(monkeypatch):
    expected = Settings()
    for name in ("DATABASE", "LOG_LEVEL", "SHARD_COUNT"):
        monkeypatch.setenv(name, "postgres")
    assert read_settings() == expected


def test_the_default_database_does_not_depend_on_the_working_directory(monkeypatch):
    here = Settings().database
    monkeypatch.chdir(CHECKOUT)
    assert here.is_absolute()
    assert Settings().database == here


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        (b"CODEBREAKER_SHARD_COUNT=0", "CODEBREAKER_SHARD_COUNT: .* greater than 0"),
        (b"CODEBREAKER_LOG_LEVEL=loud", "CODEBREAKER_LOG_LEVEL: .*'DEBUG'"),
        (b"CODEBREAKER_MESSAGE_CONTENT=maybe", "CODEBREAKER_MESSAGE_CONTENT: .*boolean"),
        ("DISCORD_TOKEN=abc".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_bad_setting_is_named(env_file, saved, said):
    env_file.write_bytes(saved)
    with pytest.raises(CannotStart, match=said):
        read_settings()


def test_the_cache_can_be_set_in_the_file(env_file, monkeypatch, tmp_path):
    monkeypatch.setenv("CODEBREAKER_CACHE", "")
    env_file.write_text(f"CODEBREAKER_CACHE={tmp_path}")
    read_settings()
    assert cache_folder() == tmp_path / "words"


def test_the_token_is_not_shown():
    assert "a.b-c" not in repr(Settings(discord_token="a.b-c"))


def test_the_example_explains_every_variable_and_changes_nothing(env_file):
    example = (CHECKOUT / ".env.example").read_text()
    fields = Settings.model_fields.items()
    names = {variable(field.validation_alias or name) for name, field in fields}
    assert set(re.findall(r"^#?(\w+)=", example, re.MULTILINE)) == names
    env_file.write_text(example)
    assert read_settings() == Settings()
