"""A stored game: where it is, and its state."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Self, TypeVar

from pydantic import TypeAdapter

from bot.games.state import State

SomeState = TypeVar("SomeState", bound=State, covariant=True)


@dataclass(frozen=True)
class Place:
    """Where a game is played. One game at a time holds each key."""

    guild_id: int
    channel_id: int
    key: str
    owner_id: int | None = None
    """The one member who sees a private game."""

    @classmethod
    def shared(cls, kind: str, guild_id: int, channel_id: int) -> Self:
        return cls(guild_id, channel_id, channel_key(kind, channel_id))


def channel_key(kind: str, channel_id: int) -> str:
    return f"{kind}:{channel_id}"


@dataclass(frozen=True, slots=True)
class Record(Generic[SomeState]):
    """A row of `games`. The migrations explain the columns."""

    id: int
    guild_id: int
    channel_id: int
    owner_id: int | None
    place: str | None
    deadline: float | None
    """As stored. Downtime since then may have put the game's own deadline back."""
    downtime: float
    read_to: int
    version: int
    behind: bool
    """Whether its board may show an earlier version."""
    needs_post: bool
    message_id: int | None
    game: SomeState


json_of: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
"""What writes a dataclass as JSON, and reads it back."""
