"""Forgetting a member, and deleting the data of a server that has removed the bot."""

import json
from collections.abc import Collection

from bot.games.base import DAY, Time
from bot.games.catalog import KINDS
from bot.games.players import without
from db.database import Database, Row, Transaction
from db.records import from_json, to_json

KEPT_AFTER_REMOVAL = 30 * DAY
RESULT_KEY = "guild_id, user_id, kind, finished_at, game_id"
BATCH = 25
"""Games rewritten in one transaction: few enough that other moves do not wait."""


class ErasureStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def games_held_with(self, user_id: int) -> list[tuple[int, int]]:
        """The id and channel of each game that still holds its slot and names the member."""
        rows = await self._db.read(
            "SELECT id, channel_id FROM games WHERE slot IS NOT NULL AND instr(state, ?)",
            (f'"id":{user_id},',),
        )
        return [tuple(row) for row in rows]

    async def forget(self, user_id: int) -> None:
        """Delete a member's runs and results, and make them anonymous in every finished game."""
        more = True
        while more:
            async with self._db.transaction() as transaction:
                rows = await transaction.write(
                    f"DELETE FROM results WHERE ({RESULT_KEY}) IN ("
                    f"  SELECT {RESULT_KEY} FROM members"
                    "  CROSS JOIN results USING (user_id, guild_id) WHERE user_id = ? LIMIT ?"
                    ") RETURNING game_id",
                    (user_id, BATCH),
                )
                await _anonymise(transaction, rows, user_id)
                if not (more := bool(rows)):
                    await transaction.write("DELETE FROM members WHERE user_id = ?", (user_id,))
                    await transaction.write("DELETE FROM solves WHERE user_id = ?", (user_id,))

    async def note_present(self, guild_ids: Collection[int]) -> bool:
        """Say whether any of these servers is new, or has added the bot again."""
        rows = await self._db.write(
            "INSERT INTO guilds (guild_id) SELECT value FROM json_each(?) WHERE true"
            " ON CONFLICT DO UPDATE SET left_at = NULL WHERE left_at IS NOT NULL RETURNING 1",
            (json.dumps(list(guild_ids)),),
        )
        return bool(rows)

    async def note_left(self, guild_id: int, now: Time) -> None:
        await self._db.write(
            "INSERT INTO guilds (guild_id, left_at) VALUES (?1, ?2)"
            " ON CONFLICT DO UPDATE SET left_at = ?2",
            (guild_id, now),
        )

    async def note_absent_except(self, guild_ids: Collection[int], now: Time) -> None:
        """Start the clock for every server that is not among these."""
        await self._db.write(
            "UPDATE guilds SET left_at = ?"
            " WHERE left_at IS NULL AND guild_id NOT IN (SELECT value FROM json_each(?))",
            (now, json.dumps(list(guild_ids))),
        )

    async def next_purge(self) -> tuple[int, Time] | None:
        """The server whose data goes next, and when."""
        rows = await self._db.read(
            "SELECT guild_id, left_at + ? FROM guilds WHERE left_at IS NOT NULL"
            " ORDER BY left_at LIMIT 1",
            (KEPT_AFTER_REMOVAL,),
        )
        return tuple(rows[0]) if rows else None

    async def purge(self, guild_id: int) -> list[str]:
        """Delete a server's data a little at a time, and give the slots that this frees."""
        slots = await self._db.read(
            "SELECT slot FROM games WHERE guild_id = ? AND slot IS NOT NULL", (guild_id,)
        )
        for table, key in (("games", "id"), ("results", RESULT_KEY)):
            while await self._db.write(
                f"DELETE FROM {table} WHERE ({key}) IN"
                f" (SELECT {key} FROM {table} WHERE guild_id = ? LIMIT 200) RETURNING 1",
                (guild_id,),
            ):
                pass
        # Its row in `guilds` goes last, so that a purge which is cut short is taken up again.
        for table in ("members", "config", "words", "bans", "guilds"):
            await self._db.write(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
        return [row[0] for row in slots]


async def _anonymise(transaction: Transaction, game_ids: list[Row], user_id: int) -> None:
    rows = await transaction.write(
        "SELECT id, kind, state FROM games WHERE id IN (SELECT value FROM json_each(?))",
        (json.dumps([row[0] for row in game_ids]),),
    )
    games = {game_id: from_json(KINDS[kind], state) for game_id, kind, state in rows}
    # The new version makes a move that read the old state start again. Old boards are left be.
    await transaction.write_each(
        "UPDATE games SET state = ?2, owner_id = iif(owner_id IS NULL, NULL, 0),"
        " version = version + 1, drawn = drawn + 1 WHERE id = ?1",
        [(game_id, to_json(without(game, user_id))) for game_id, game in games.items()],
    )
