"""What an operator can set. `.env.example` explains each variable."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

FullPath = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]
LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: str(level).upper())
]


def default_database() -> Path:
    """A file in the user's data folder, whatever the working directory."""
    return user_data_path("codebreaker", appauthor=False) / "codebreaker.sqlite3"


class Settings(BaseSettings):
    """Taken from arguments, then the environment. Only `codebreaker` itself adds `.env`."""

    model_config = SettingsConfigDict(
        env_prefix="CODEBREAKER_",  # a bare DATABASE or LOG_LEVEL may belong to another program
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
    shard_count: PositiveInt = 1
    message_content: bool = True
    log_level: LogLevel = "INFO"
