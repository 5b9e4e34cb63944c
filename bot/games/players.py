"""Players, and finding and forgetting those whom any game's state refers to.

While a game is live, a forgotten member has an alias in it, by which the game still knows them if
they play on: so forgetting ends no wait. A finished game only numbers them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

SomeState = TypeVar("SomeState")

ANONYMOUS = "Someone"


@dataclass(frozen=True)
class Player:
    """A member, as a game knows them. States refer to members only so, which lets them forget."""

    id: int
    name: str

    @property
    def forgotten(self) -> bool:
        return self.id < 0


def players_in(game: object) -> dict[int, Player]:
    """Everyone whom a state refers to, by id. Forgotten members have negative ids."""
    found: dict[int, Player] = {}
    _find_players([game], found)
    return found


def without(game: SomeState, member_id: int, alias: int | None = None) -> SomeState:
    """The same game, with one member made anonymous."""
    someone = Player(alias or min([0, *players_in(game)]) - 1, ANONYMOUS)
    result: SomeState = _map_players(game, lambda p: someone if p.id == member_id else p)
    return result


def without_aliases(game: SomeState) -> SomeState:
    aliases = [player for player in players_in(game).values() if player.forgotten]
    if not aliases:
        return game
    numbered = {player: Player(-number, ANONYMOUS) for number, player in enumerate(aliases, 1)}
    result: SomeState = _map_players(game, lambda player: numbered.get(player, player))
    return result


def _map_players(value: Any, change: Callable[[Player], Player]) -> Any:
    if isinstance(value, Player):
        return change(value)
    kind: type = type(value)
    if kind in (tuple, frozenset):
        return kind(_map_players(item, change) for item in value)
    if names := _field_names(kind):
        return replace(
            value, **{name: _map_players(getattr(value, name), change) for name in names}
        )
    return value


def _find_players(values: Iterable[Any], found: dict[int, Player]) -> None:
    """Visit players as `_map_players` does, but copy nothing, since every move does this."""
    for value in values:
        kind: type = type(value)
        if kind is Player:
            found.setdefault(value.id, value)
        elif kind is tuple or kind is frozenset:
            _find_players(value, found)
        elif names := _field_names(kind):
            _find_players([getattr(value, name) for name in names], found)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()
