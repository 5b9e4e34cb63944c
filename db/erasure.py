"""Forgetting a member, and deleting the data of a server that has removed the bot."""

import json
import math
from collections.abc import Callable, Collection

from db.database import Database, Row

KEPT_AFTER_REMOVAL = 30 * 24 * 3600
RESULT_KEY = "guild_id, user_id, kind, finished_at, game_id"
SERVER_TABLES = (
    *("members", "config", "words", "themes", "bans"),
    *("standings", "zone_changes", "daily_words", "announcements", "champions"),
)
BATCH = 25
"""Games rewritten in one transaction: few enough that other moves do not wait."""


class ErasureStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def unfinished_with(self, user_id: int) -> list[Row]:
        """The id and channel of each game that still holds its place and names the member."""
        return await self._db.report(
            "SELECT id, channel_id FROM games WHERE place NOT NULL AND instr(state, ?)",
            (f'"id":{user_id},',),
        )

    async def forget(self, user_id: int, anonymous: Callable[[str, str], str]) -> None:
        """Delete what is a member's own, and rewrite each finished game from its kind and state."""
        while await self._forget_some_games(user_id, anonymous):
            pass
        async with self._db.transaction() as transaction:
            for statement in (
                # A daily stays until its day ends, so that it cannot be played again.
                "UPDATE games SET owner_id = 0, channel_id = 0, read_to = 0"
                " WHERE owner_id = ? AND deadline NOT NULL AND NOT live",
                "DELETE FROM games WHERE owner_id = ?",
                "DELETE FROM standings WHERE user_id = ?",
                "DELETE FROM members WHERE user_id = ?",
                "DELETE FROM drafts WHERE user_id = ?",
            ):
                await transaction.write(statement, (user_id,))
            await transaction.write("REPLACE INTO meta VALUES ('traces', 1)")

    async def rewrite_file(self, largest: float = math.inf) -> None:
        """Rewrite the file if anyone has been forgotten since it last was, and it is small enough.

        SQLite overwrites deleted rows, but not the copies that it leaves in a page when it moves
        rows to another. Nothing can be stored meanwhile.
        """
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if await self._db.value(
            f"SELECT ({size}) <= ? FROM meta WHERE name = 'traces'", (largest,)
        ):
            await self._db.rewrite()
            await self._db.write("DELETE FROM meta WHERE name = 'traces'")

    async def _forget_some_games(self, user_id: int, anonymous: Callable[[str, str], str]) -> bool:
        async with self._db.transaction() as transaction:
            results = await transaction.write(
                f"DELETE FROM results WHERE ({RESULT_KEY}) IN ("
                f"  SELECT {RESULT_KEY} FROM members"
                "  CROSS JOIN results USING (user_id, guild_id) WHERE user_id = ? LIMIT ?"
                ") RETURNING game_id",
                (user_id, BATCH),
            )
            games = await transaction.write(
                "SELECT id, kind, state FROM games WHERE id IN (SELECT value FROM json_each(?))",
                (json.dumps([row[0] for row in results]),),
            )
            # The new version makes a move that read the old state start again. Old boards stay.
            await transaction.write_each(
                "UPDATE games SET state = ?, version = version + 1, drawn = drawn + 1 WHERE id = ?",
                [(anonymous(kind, state), game_id) for game_id, kind, state in games],
            )
            return bool(results)

    async def note_present(self, guild_ids: Collection[int]) -> bool:
        """Say whether any of these servers is new, or has added the bot again."""
        rows = await self._db.write(
            "INSERT INTO guilds (guild_id) SELECT value FROM json_each(?) WHERE true"
            " ON CONFLICT DO UPDATE SET left_at = NULL WHERE left_at IS NOT NULL RETURNING 1",
            (json.dumps(list(guild_ids)),),
        )
        return bool(rows)

    async def note_left(self, guild_id: int, now: float) -> None:
        await self._db.write(
            "INSERT INTO guilds (guild_id, left_at) VALUES (?1, ?2)"
            " ON CONFLICT DO UPDATE SET left_at = ?2",
            (guild_id, now),
        )

    async def note_absent_except(self, guild_ids: Collection[int], now: float) -> None:
        """Start the clock for every server that is not among these."""
        await self._db.write(
            "UPDATE guilds SET left_at = ?"
            " WHERE left_at IS NULL AND guild_id NOT IN (SELECT value FROM json_each(?))",
            (now, json.dumps(list(guild_ids))),
        )

    async def next_purge(self) -> tuple[int, float] | None:
        """The server whose data goes next, and when."""
        rows = await self._db.read(
            "SELECT guild_id, left_at + ? FROM guilds WHERE left_at IS NOT NULL"
            " ORDER BY left_at LIMIT 1",
            (KEPT_AFTER_REMOVAL,),
        )
        return tuple(rows[0]) if rows else None

    async def purge(self, guild_id: int) -> None:
        """Delete a server's data, a little at a time."""
        for table, key in (("games", "id"), ("results", RESULT_KEY)):
            while await self._db.write(
                f"DELETE FROM {table} WHERE ({key}) IN"
                f" (SELECT {key} FROM {table} WHERE guild_id = ? LIMIT 200) RETURNING 1",
                (guild_id,),
            ):
                pass
        # Its row in `guilds` goes last, so that a purge which is cut short is taken up again.
        for table in (*SERVER_TABLES, "guilds"):
            await self._db.write(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
