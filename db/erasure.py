"""Deleting data: a member's on request, a server's after it removes the bot, and what expires.

Tables are found by their `user_id` and `guild_id` columns, so that a new one is covered.
"""

import json
import math
from collections.abc import Callable, Collection

from db.database import Database, Row, Transaction

DAY = 24 * 3600
KEPT_AFTER_REMOVAL = 30 * DAY
DRAFTS_KEPT = 7 * DAY
RUNS_KEPT = 30 * DAY
KEPT_OUTSIDE_SERVERS = 90 * DAY

OUTLAST_FORGETTING = ("bans", "champions")
"""A ban stays in force. A champion's row goes once the role has been taken back."""
RESULT_KEY = "guild_id, user_id, kind, finished_at, game_id"
GAMES_AT_ONCE = 25
"""Games rewritten in one transaction: few enough that other moves do not wait."""
ROWS_AT_ONCE = 200
NOTE_TRACES = "INSERT INTO meta VALUES ('traces', 1) ON CONFLICT DO UPDATE SET value = value + 1"
"""Counts the deletions since the file was last rewritten."""

Anonymise = Callable[[str, str], str]
"""Given a finished game's kind and state, gives the state without the member."""


class ErasureStore:
    """The statements that delete members' and servers' data."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def tables_with(self, column: str) -> list[str]:
        """The names of the tables that have this column."""
        rows = await self._db.read(
            "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND c.name = ?",
            (column,),
        )
        return [name for (name,) in rows]

    async def unfinished_with(self, user_id: int) -> list[Row]:
        """The id and channel of each game that still holds its place and names the member."""
        return await self._db.report(
            "SELECT id, channel_id FROM games WHERE place NOT NULL AND instr(state, ?)",
            (f'"id":{user_id},',),
        )

    async def forget(self, user_id: int, anonymous: Anonymise) -> None:
        """Delete what is a member's own, and make them anonymous in each finished game."""
        tables = set(await self.tables_with("user_id")) - {*OUTLAST_FORGETTING, "results"}

        def forget_some(transaction: Transaction) -> bool:
            # One transaction finds no result left and deletes the rest. In two, a game could
            # finish between them, and leave a result that no row of `members` leads to.
            found = _forget_some_games(transaction, user_id, anonymous)
            if found or _delete_own_rows(transaction, user_id, tables):
                transaction.write(NOTE_TRACES)
            return found

        while await self._db.transact(forget_some):
            pass

    async def note_traces(self) -> None:
        """Note that a member was taken out of something, so the file needs rewriting."""
        await self._db.write(NOTE_TRACES)

    async def rewrite_file(self, largest: float = math.inf) -> bool:
        """Rewrite the file if it may hold traces and is small enough. Say whether it was.

        SQLite overwrites deleted rows, but not the copies that it leaves in a page when it moves
        rows to another. Nothing can be stored meanwhile.
        """
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        traces = await self._db.value(
            f"SELECT value FROM meta WHERE name = 'traces' AND ({size}) <= ?", (largest,)
        )
        if traces:
            await self._db.rewrite()
            await self._db.write("DELETE FROM meta WHERE name = 'traces' AND value = ?", (traces,))
        return bool(traces)

    async def expire(self, now: float) -> None:
        """Delete the refused text, runs and games outside servers that have had their time."""
        await self._db.write(
            "UPDATE drafts SET first_seen_at = ? WHERE first_seen_at IS NULL", (now,)
        )
        await self._delete("drafts", "first_seen_at <= ?", now - DRAFTS_KEPT)
        unused = "guild_id = 0 AND updated_at <= ?"
        await self._delete("games", f"{unused} AND kind LIKE 'solve-%'", now - RUNS_KEPT)
        await self._delete("games", unused, now - KEPT_OUTSIDE_SERVERS)
        # Statistics outside servers last as long as their member has any game there.
        tables = set(await self.tables_with("user_id")) & set(await self.tables_with("guild_id"))
        idle = (
            "guild_id = 0 AND user_id IN (SELECT user_id FROM members m WHERE guild_id = 0"
            " AND NOT EXISTS (SELECT 1 FROM games INDEXED BY games_by_owner"
            " WHERE owner_id = m.user_id AND guild_id = 0))"
        )
        for table in (*sorted(tables - {"members"}), "members"):
            await self._delete(table, idle)

    async def note_present(self, guild_ids: Collection[int]) -> bool:
        """Note that the bot is in these servers. Say whether any is new, or has come back."""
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
        """Delete a server's data."""
        tables = set(await self.tables_with("guild_id"))
        # Results go first, since deleting them writes to other tables. The row in `guilds` goes
        # last, so that a purge which is cut short is taken up again.
        for table in ("results", *sorted(tables - {"results", "guilds"}), "guilds"):
            await self._delete(table, "guild_id = ?", guild_id)

    async def _delete(self, table: str, condition: str, *parameters: object) -> None:
        """Delete rows a few at a time. They are looked for by a reader, so that no move waits."""
        columns = await self._db.read("SELECT name FROM pragma_table_info(?) WHERE pk", (table,))
        key = [name for (name,) in columns] or ["rowid"]
        find = f"SELECT {', '.join(key)} FROM {table} WHERE {condition} LIMIT {ROWS_AT_ONCE}"
        same_key = " AND ".join(f"{column} = ?" for column in key)
        while rows := await self._db.report(find, parameters):
            await self._db.write_each(
                f"DELETE FROM {table} WHERE {same_key} AND {condition}",
                [(*row, *parameters) for row in rows],
            )


def _forget_some_games(transaction: Transaction, user_id: int, anonymous: Anonymise) -> bool:
    """Take a member out of a few finished games, and say whether there were any."""
    results = transaction.write(
        f"DELETE FROM results WHERE ({RESULT_KEY}) IN ("
        f"  SELECT {RESULT_KEY} FROM members"
        "  CROSS JOIN results USING (user_id, guild_id) WHERE user_id = ? LIMIT ?"
        ") RETURNING game_id",
        (user_id, GAMES_AT_ONCE),
    )
    games = transaction.write(
        "SELECT id, kind, state FROM games WHERE id IN (SELECT value FROM json_each(?))",
        (json.dumps([row[0] for row in results]),),
    )
    # The new version makes a move that read the old state start again. Old boards stay.
    transaction.write_each(
        "UPDATE games SET state = ?, version = version + 1, drawn = drawn + 1 WHERE id = ?",
        [(anonymous(kind, state), game_id) for game_id, kind, state in games],
    )
    return bool(results)


def _delete_own_rows(transaction: Transaction, user_id: int, tables: set[str]) -> bool:
    """Delete a member's private games and their rows in these tables. Say if there were any."""
    statements = (
        # A daily stays until its day ends, so that it cannot be played again.
        "UPDATE games SET owner_id = 0, channel_id = 0, read_to = 0"
        " WHERE owner_id = ? AND deadline NOT NULL AND NOT live",
        "DELETE FROM games WHERE owner_id = ?",
        *(f"DELETE FROM {table} WHERE user_id = ?" for table in sorted(tables)),
    )
    changed = [transaction.write(f"{sql} RETURNING 1", (user_id,)) for sql in statements]
    return any(changed)
