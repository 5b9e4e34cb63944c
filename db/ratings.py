"""Ratings, and the races from which they are worked out."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from db.database import Database, Transaction
from db.rankings import NOT_BANNED, Ranking, rank

PROVISIONAL_RACES = 5
"""A rating is provisional until it rests on this many races."""

StoredStrength = tuple[float, float, int]
"""The columns `mu`, `sigma` and `races`."""


@dataclass(frozen=True)
class RatingProgress:
    """How far a server's stored ratings have got. The migration explains the first three."""

    last_race: int
    revision: int
    revision_followed: int
    newest_race: int

    @property
    def revised(self) -> bool:
        """Whether a past race has changed, so that all of them must be gone through again."""
        return self.revision != self.revision_followed

    @property
    def current(self) -> bool:
        return not self.revised and self.last_race >= self.newest_race


class RatingStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def progress(self, guild_id: int) -> RatingProgress:
        rows = await self._db.report(
            "SELECT last_race, revision, revision_followed, (SELECT coalesce(max(race_number), 0)"
            "  FROM results WHERE guild_id = ?1 AND race_number NOT NULL)"
            " FROM rating_progress WHERE guild_id = ?1",
            (guild_id,),
        )
        return RatingProgress(*rows[0]) if rows else RatingProgress(0, 0, 0, 0)

    async def servers_behind(self) -> list[int]:
        """The servers whose ratings are not current."""
        rows = await self._db.report(
            "SELECT guild_id FROM rating_progress AS own WHERE revision != revision_followed"
            " OR EXISTS (SELECT 1 FROM results"
            "  WHERE guild_id = own.guild_id AND race_number > last_race)"
        )
        return [guild_id for (guild_id,) in rows]

    async def races(self, guild_id: int, numbers: range) -> list[dict[int, int]]:
        """The places by member in each of these races that is rated. The banned are left out."""
        rows = await self._db.report(
            "SELECT json_group_array(json_array(user_id, place))"
            " FROM results INDEXED BY races_in_order WHERE guild_id = :guild_id"
            f" AND race_number >= :start AND race_number < :stop AND rated AND {NOT_BANNED}"
            " GROUP BY race_number ORDER BY race_number",
            {"guild_id": guild_id, "start": numbers.start, "stop": numbers.stop},
        )
        return [dict(json.loads(places)) for (places,) in rows]

    async def strengths(
        self, guild_id: int, user_ids: Collection[int]
    ) -> dict[int, StoredStrength]:
        """The stored strengths of those of these members who have one."""
        rows = await self._db.report(
            "SELECT user_id, mu, sigma, races FROM ratings"
            " WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))",
            (guild_id, json.dumps(list(user_ids))),
        )
        return {user_id: (mu, sigma, races) for user_id, mu, sigma, races in rows}

    async def save(
        self, guild_id: int, read: RatingProgress, rated: Mapping[int, tuple[StoredStrength, int]]
    ) -> None:
        """Store strengths and shown ratings, unless a past race has changed since `read`."""

        def store(transaction: Transaction) -> None:
            if not transaction.write(
                "UPDATE rating_progress SET last_race = ?, revision_followed = revision"
                " WHERE guild_id = ? AND revision = ? RETURNING 1",
                (read.newest_race, guild_id, read.revision),
            ):
                return
            if read.revised:
                transaction.write("DELETE FROM ratings WHERE guild_id = ?", (guild_id,))
            transaction.write_each(
                "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
                [(guild_id, key, *strength, shown) for key, (strength, shown) in rated.items()],
            )

        await self._db.transact(store)

    async def ranking(self, guild_id: int, asker: int, page: slice) -> Ranking:
        """A server's members by rating."""
        ratings = (
            f"SELECT user_id, rating AS score, races < {PROVISIONAL_RACES} AS provisional"
            " FROM ratings WHERE guild_id = :guild_id"
        )
        return await rank(self._db, ratings, {"guild_id": guild_id}, asker, page, marked=True)
