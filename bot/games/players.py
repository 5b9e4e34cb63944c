"""Finding and forgetting the members that any game's state refers to."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from bot.games.base import Game, Player

AnyGame = TypeVar("AnyGame", bound=Game)

ANONYMOUS = "Someone"


def players_in(game: Game) -> dict[int, Player]:
    """Everyone whom a state refers to, by id. Forgotten members have negative ids."""
    found: dict[int, Player] = {}
    _map_players(game, lambda player: found.setdefault(player.id, player))
    return found


def without(game: AnyGame, member_id: int) -> AnyGame:
    """The same game, with one member made anonymous."""
    someone = Player(min([0, *players_in(game)]) - 1, ANONYMOUS)
    result: AnyGame = _map_players(game, lambda p: someone if p.id == member_id else p)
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
