"""Stored games and `/solve` runs. The migrations explain the columns."""

import json
from collections.abc import Collection, Sequence

from db.database import Database, Row, Transaction
from db.results import Values, write_results

__all__ = ["GameStore", "Outdated", "Values", "Write"]

LATELY = 8
"""How many of a member's finished games are looked through for one to show."""

COLUMNS = (
    "id, guild_id, channel_id, owner_id, place, deadline, downtime, read_to, version,"
    " version > drawn AS behind, post_version > posted AS needs_post, message_id,"
    " kind, state"
)
INSERT = f"""
    INSERT INTO games (guild_id, channel_id, owner_id, kind, place, live, deadline, updated_at,
        finished_at, finished_day, post_due_since, downtime, read_to, state)
    VALUES (:guild_id, :channel_id, :owner_id, :kind, :key, :live, :deadline, :now,
        iif(:live, NULL, :now), iif(:live, NULL, :today), :now, :downtime, :read_to, :state)
    ON CONFLICT DO NOTHING RETURNING {COLUMNS}"""
UPDATE = f"""
    UPDATE games SET state = :state, live = :live, deadline = :deadline, updated_at = :now,
        place = iif(:keeps_place, place, NULL), downtime = :downtime,
        finished_at = coalesce(finished_at, iif(:live, NULL, :now)),
        finished_day = coalesce(finished_day, iif(:live, NULL, :today)),
        read_to = max(read_to, :read_to), version = version + 1,
        post_version = iif(:repost, version + 1, post_version),
        post_due_since = iif(post_version > posted, post_due_since, :now)
    WHERE id = :id AND version = :version RETURNING {COLUMNS}"""
LATELY_ENDED = f"""
    SELECT id FROM games INDEXED BY games_by_owner
    WHERE owner_id = :owner AND live = 0 AND guild_id = :guild
        AND kind IN (SELECT value FROM json_each(:kinds)) ORDER BY id DESC LIMIT {LATELY}"""
AT_HAND = f"""
    SELECT {COLUMNS} FROM (
        SELECT 1 AS part, -id AS recency, * FROM games
        WHERE place IN (SELECT value FROM json_each(:places)) AND live AND +guild_id = :guild
        UNION ALL SELECT 2, updated_at, * FROM games INDEXED BY games_by_owner
        WHERE owner_id = :owner AND live = 1 AND guild_id = :guild
        UNION ALL SELECT 3, finished_at, * FROM games
        WHERE id IN ({LATELY_ENDED}) AND json_extract(state, '$.ending_unseen')
    ) ORDER BY part, recency DESC, id DESC"""

Write = tuple[Values, Sequence[Values]]
"""The values for INSERT or, with an id, for UPDATE; and the game's results, if they change."""


class Outdated(Exception):
    """The game changed after it was read, so nothing was written. Read it again."""


class GameStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.live: dict[str, int] = {}
        """The channel of each place whose shared game is live, so that chat costs no query."""
        self._live_places: dict[int, set[str]] = {}
        """The same, by channel."""

    async def load(self) -> None:
        rows = await self._db.read_to_hold(
            "SELECT place, channel_id FROM games WHERE place NOT NULL AND live AND owner_id IS NULL"
        )
        self.live = {row["place"]: row["channel_id"] for row in rows}
        self._live_places = {}
        for place, channel_id in self.live.items():
            self._live_places.setdefault(channel_id, set()).add(place)

    async def get(self, key: int | str) -> Row | None:
        """A game by its id, or by the place that it holds."""
        column = "id" if isinstance(key, int) else "place"
        rows = await self._db.read(f"SELECT {COLUMNS} FROM games WHERE {column} = ?", (key,))
        return rows[0] if rows else None

    async def owned_by(self, owner_id: int, guild_id: int | None) -> list[Row]:
        """A member's live private games in one server or in all, the last to change first."""
        return await self._db.read(
            f"SELECT {COLUMNS} FROM games INDEXED BY games_by_owner"
            " WHERE owner_id = ? AND live = 1 AND guild_id = coalesce(?, guild_id)"
            " ORDER BY updated_at DESC, id DESC",
            (owner_id, guild_id),
        )

    async def lately_ended(self, owner_id: int, guild_id: int, kinds: Collection[str]) -> list[Row]:
        """A member's last few finished private games in one server, the last to finish first."""
        return await self._db.read(
            f"SELECT {COLUMNS} FROM games WHERE id IN ({LATELY_ENDED})"
            " ORDER BY finished_at DESC, id DESC",
            {"owner": owner_id, "guild": guild_id, "kinds": json.dumps(list(kinds))},
        )

    async def at_hand(
        self, guild_id: int, channel_id: int, owner_id: int, kinds: Collection[str]
    ) -> list[Row]:
        """What `live_in` and `owned_by` give, and then those `lately_ended` that ended unseen.

        Every guess by command needs all three, so they are one query.
        """
        places = json.dumps(list(self._live_places.get(channel_id, ())))
        member = {"owner": owner_id, "guild": guild_id, "kinds": json.dumps(list(kinds))}
        return await self._db.read(AT_HAND, {"places": places, **member})

    async def live_in(self, channel_id: int) -> list[Row]:
        """A channel's live shared games, oldest first. A channel with none costs no query."""
        if not (places := self._live_places.get(channel_id)):
            return []
        return await self._db.read(
            f"SELECT {COLUMNS} FROM games WHERE place IN (SELECT value FROM json_each(?))"
            " AND live ORDER BY id",
            (json.dumps(list(places)),),
        )

    async def under(self, prefix: str) -> list[Row]:
        """The games that hold the places whose keys start so."""
        return await self._db.read(
            f"SELECT {COLUMNS} FROM games WHERE place >= ?1 AND place < ?1 || char(1114111)",
            (prefix,),
        )

    async def finished_in(self, guild_id: int, channel_id: int, limit: int) -> list[Row]:
        """Those of a channel's latest shared games that are over, the last to finish first."""
        return await self._db.report(
            f"SELECT {COLUMNS} FROM games"
            " WHERE id IN (SELECT id FROM games WHERE guild_id = ? AND channel_id = ?"
            " AND owner_id IS NULL ORDER BY id DESC LIMIT ?) AND NOT live"
            " ORDER BY finished_at DESC, id DESC",
            (guild_id, channel_id, limit),
        )

    async def holding_channels(self, guild_id: int | None = None) -> list[Row]:
        """The id, channel and `live` of each shared game that holds its place."""
        return await self._db.report(
            "SELECT id, channel_id, live FROM games INDEXED BY games_by_place"
            " WHERE place NOT NULL AND owner_id IS NULL AND guild_id = coalesce(?, guild_id)",
            (guild_id,),
        )

    async def due(self, now: float) -> list[Row]:
        """The id, channel and deadline of each game whose deadline has come."""
        return await self._db.read(
            "SELECT id, channel_id, deadline FROM games WHERE deadline <= ? ORDER BY deadline",
            (now,),
        )

    async def next_deadline(self, after: float) -> float | None:
        deadline: float | None = await self._db.value(
            "SELECT min(deadline) FROM games WHERE deadline > ?", (after,)
        )
        return deadline

    async def write(self, *writes: Write) -> Row:
        """Store games and their results, all or none, and give the last one's row."""
        values, results = writes[0]
        if len(writes) == 1 and not results:
            row = _written(await self._db.write(UPDATE if "id" in values else INSERT, values))
        else:
            row = await self._db.transact(
                lambda transaction: [_write(transaction, *each) for each in writes][-1]
            )
        values = writes[-1][0]
        if values["live"] and row["owner_id"] is None:
            self.live[row["place"]] = row["channel_id"]
            self._live_places.setdefault(row["channel_id"], set()).add(row["place"])
        elif (channel_id := self.live.pop(str(values["key"]), None)) is not None:
            self._live_places[channel_id].discard(str(values["key"]))
            if not self._live_places[channel_id]:
                del self._live_places[channel_id]
        return row

    async def mark_read(self, game_id: int, message_id: int) -> None:
        await self._db.write(
            "UPDATE games SET read_to = max(read_to, ?) WHERE id = ?", (message_id, game_id)
        )


def _write(transaction: Transaction, values: Values, results: Sequence[Values]) -> Row:
    row = _written(transaction.write(UPDATE if "id" in values else INSERT, _dated(values, results)))
    write_results(transaction, row["id"], results)
    return row


def _dated(values: Values, results: Sequence[Values]) -> Values:
    """The values with the day that the game counts for. A daily's is its own, not today."""
    return {**values, "today": results[0]["day"]} if results and results[0]["day"] else values


def _written(rows: list[Row]) -> Row:
    if not rows:
        raise Outdated
    return rows[0]
