"""What an operator can set. `.env.example` explains each variable."""

import math
import os
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE = Path(".env")
PREFIX = "CODEBREAKER_"  # a bare DATABASE or LOG_LEVEL may belong to another program


def in_full(path: Path) -> Path:
    try:
        return path.expanduser().resolve()
    except RuntimeError:
        raise ValueError(f"{path} names an unknown user's home, or a loop of links") from None


FullPath = Annotated[Path, AfterValidator(in_full)]
LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: str(level).upper())
]


def default_database() -> Path:
    """A file in the user's data folder, whatever the working directory."""
    return user_data_path("codebreaker", appauthor=False) / "codebreaker.sqlite3"


class Settings(BaseSettings):
    """The settings, from arguments, then the environment. Only `read_settings` adds `.env`."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        populate_by_name=True,
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    words_file: FullPath | None = Field(None, validation_alias="WORDS_FILE")
    database: FullPath = Field(default_factory=default_database)
    cache: FullPath | None = None
    shard_count: PositiveInt = 1
    message_content: bool = True
    log_level: LogLevel = "INFO"
    backup_folder: FullPath | None = None
    backups_kept: NonNegativeInt = 7

    @property
    def backups(self) -> Path:
        """The folder of the daily backups."""
        return self.backup_folder or self.database.parent / "backups"


class CannotStart(Exception):
    """Something that the operator must put right. The message is one line that says what."""


class TryLater(Exception):
    """A start that may work another time: after `seconds`, if Discord has said so."""

    def __init__(self, reason: str, seconds: float = 0) -> None:
        wait = f" Start it again in {math.ceil(seconds / 60)} min." if seconds else ""
        super().__init__(reason + wait)
        self.reason, self.seconds = reason, seconds


def read_settings() -> Settings:
    """The settings from the environment and from `.env` in the working directory."""
    try:
        settings = Settings(_env_file=ENV_FILE)
    except UnicodeError:
        raise CannotStart(f"{ENV_FILE.resolve()} is not UTF-8 text: save it as UTF-8.") from None
    except OSError as error:
        raise CannotStart(f"Cannot read {ENV_FILE.resolve()}: {error.strerror}.") from None
    except ValidationError as error:
        faults = (
            f"{variable(str(fault['loc'][0]))}: {fault['msg'].removeprefix('Value error, ')}."
            for fault in error.errors()
        )
        raise CannotStart(" ".join(faults)) from None
    if settings.cache:  # The workers need it too, and they inherit only the environment.
        os.environ[variable("cache")] = str(settings.cache)
    return settings


def variable(field: str) -> str:
    """The variable behind a field that pydantic names: `log_level` is CODEBREAKER_LOG_LEVEL."""
    return field if field.isupper() else PREFIX + field.upper()


def unknown_variables() -> list[str]:
    """Variables that look like ours and are not, as a typing mistake makes."""
    given = {name.upper() for name in (*os.environ, *dotenv_values(ENV_FILE, encoding="utf-8-sig"))}
    known = set(map(variable, Settings.model_fields))
    return sorted(name for name in given - known if name.startswith(PREFIX))
