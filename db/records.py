"""A stored game, and its JSON."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.games.base import Game
from bot.games.catalog import KINDS
from db.database import Row

Value = TypeVar("Value")
SomeGame = TypeVar("SomeGame", bound=Game, covariant=True)


@dataclass(frozen=True)
class Place:
    """Where a game is played. One game at a time holds each slot."""

    guild_id: int
    channel_id: int
    slot: str
    owner_id: int | None = None
    """The one member who sees a private game."""


@dataclass(frozen=True, slots=True)
class Record(Generic[SomeGame]):
    """A row of `games`. The migration explains the columns."""

    id: int
    guild_id: int
    channel_id: int
    owner_id: int | None
    slot: str | None
    voided: bool
    deadline: float | None
    """As stored. Downtime since then may have put the game's own deadline back."""
    downtime: float
    read_to: int
    version: int
    needs_post: bool
    message_id: int | None
    recap: str
    game: SomeGame


COLUMNS = (
    "id, guild_id, channel_id, owner_id, slot, voided, deadline, downtime, read_to, version,"
    " post_version > posted, message_id, recap, kind, state"
)


def to_record(row: Row, game: Game | None = None) -> Record[Any]:
    """Read a row of `COLUMNS`. Passing the game that it holds saves parsing it."""
    *columns, kind, state = row
    columns.append(game or from_json(KINDS[kind], state))
    return Record(*columns)


def to_json(value: object) -> str:
    shape: type = type(value)
    return _adapter(shape).dump_json(value).decode()


def from_json(shape: type[Value], text: str) -> Value:
    value: Value = _adapter(shape).validate_json(text)  # type: ignore[arg-type]
    return value


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def prepare_adapters() -> None:
    """Build the parsers now, so that no move waits for one."""
    for shape in KINDS.values():
        _adapter(shape)
