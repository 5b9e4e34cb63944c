"""Finished races, written straight to the stores, for tests of points and ratings."""

from dataclasses import MISSING, dataclass, fields

from bot.games.players import Player
from bot.games.race import Match
from bot.games.results import Result
from bot.play.results import result_rows

DAY = 86400


@dataclass(frozen=True, kw_only=True)
class FinishedRace(Match):
    """A race that is over, with places that were given to it and not played for."""

    places: tuple[tuple[Player, int], ...]
    live = False
    ranked = True
    variant = ""

    @classmethod
    def of(cls, places, rated=True):
        """From the places by member's id."""
        players = tuple((Player(id_, f"m{id_}"), place) for id_, place in places.items())
        unused = {each.name: None for each in fields(cls) if each.default is MISSING}
        return cls(**unused | {"places": players, "theme": "" if rated else "birds"})

    @property
    def rated(self):
        return not self.theme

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
