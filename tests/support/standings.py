"""Finished races, written straight to the stores, for tests of points and ratings."""

from dataclasses import dataclass
from typing import ClassVar

from bot.games.contest import Contest
from bot.games.players import Player
from bot.games.results import Result
from bot.play.results import result_rows

DAY = 86400


@dataclass(frozen=True, kw_only=True)
class FinishedRace(Contest):
    """Stands in for a race that is over, with just what its results need."""

    kind: ClassVar[str] = "race"
    live: ClassVar[bool] = False
    ranked: ClassVar[bool] = True
    progress: ClassVar[int] = 0
    stop = make_way = left_by = None

    places: tuple[tuple[Player, int], ...]
    rated: bool = True

    @classmethod
    def of(cls, places, **more):
        """From the places by member's id."""
        players = tuple((Player(id_, f"m{id_}"), place) for id_, place in places.items())
        return cls(starter=players[0][0], active_at=0, places=players, **more)

    def results(self):
        return tuple(
            Result(player, 9, won=place == 1, place=place) for player, place in self.places
        )


async def store(stores, state, time, guild_id=1, over=None):
    """Write a finished state, as a new game or `over` the row of an old one. Give its row."""
    values = {
        **dict.fromkeys(("owner_id", "key", "deadline")),
        **dict.fromkeys(("live", "keeps_place", "repost", "downtime", "read_to", "channel_id"), 0),
        **({"id": over["id"], "version": over["version"]} if over else {}),
        **{"guild_id": guild_id, "kind": state.stored_kind, "state": "{}"},
        **{"now": time, "today": int(time // DAY)},
    }
    return await stores.games.write((values, result_rows(state)))
