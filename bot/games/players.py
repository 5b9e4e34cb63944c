"""Players, and finding and forgetting those whom any game's state refers to.

While a game is live, a forgotten member has an alias in it, by which the game still knows them if
they play on: so forgetting ends no wait. A finished game only numbers them.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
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
    _map_players(game, lambda player: found.setdefault(player.id, player))
    return found


def without(game: SomeState, member_id: int, alias: int | None = None) -> SomeState:
    """The same game, with one member made anonymous."""
    someone = Player(alias or min([0, *players_in(game)]) - 1, ANONYMOUS)
    result: SomeState = _map_players(game, lambda p: someone if p.id == member_id else p)
    return result


def without_aliases(game: SomeState) -> SomeState:
    aliases = [player for player in players_in(game).values() if player.forgotten]
    numbered = {player: Player(-number, ANONYMOUS) for number, player in enumerate(aliases, 1)}
    result: SomeState = _map_players(game, lambda player: numbered.get(player, player))
    return result


def _map_players(value: Any, change: Callable[[Player], Player]) -> Any:
    if isinstance(value, Player):
        return change(value)
    if type(value) in (tuple, frozenset):
        return type(value)(_map_players(item, change) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: _map_players(getattr(value, f.name), change) for f in fields(value)}
        return replace(value, **parts)
    return value
