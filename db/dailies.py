"""Each server's word of the day, and who has played it."""

import json
from collections.abc import Collection
from dataclasses import astuple, dataclass

from db.database import Database, Row


@dataclass(frozen=True)
class DailyWord:
    """A server's word for one day, with the settings under which it was drawn."""

    day: int
    ends_at: float
    word: str
    language: str
    rule: str
    solver_guesses: int | None = None
    solver_words: int | None = None
    """The digest of the words that the solver played with."""


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def word(self, guild_id: int, day: int) -> DailyWord | None:
        rows = await self._db.read(
            "SELECT * FROM daily_words WHERE guild_id = ? AND day = ?", (guild_id, day)
        )
        return DailyWord(*rows[0][1:]) if rows else None

    async def words_since(self, guild_id: int, day: int) -> set[str]:
        rows = await self._db.read(
            "SELECT word FROM daily_words WHERE guild_id = ? AND day >= ?", (guild_id, day)
        )
        return {word for (word,) in rows}

    async def settle_word(self, guild_id: int, drawn: DailyWord) -> DailyWord:
        """Make this the day's word unless it has one, and give the one that stands."""
        [row] = await self._db.write(
            "INSERT INTO daily_words VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET word = word RETURNING *",
            (guild_id, *astuple(drawn)),
        )
        return DailyWord(*row[1:])

    async def note_solver(self, guild_id: int, word: DailyWord) -> None:
        """Store how the solver did at a day's word."""
        await self._db.write(
            "UPDATE daily_words SET solver_guesses = ?, solver_words = ?"
            " WHERE guild_id = ? AND day = ?",
            (word.solver_guesses, word.solver_words, guild_id, word.day),
        )

    async def players(self, guild_id: int, kind: str, day: int) -> list[Row]:
        """The id, name, `guesses` and `won` of all who played and are not banned, best first."""
        return await self._db.report(
            "SELECT user_id, name, guesses, won FROM results INDEXED BY results_by_day"
            " CROSS JOIN members USING (guild_id, user_id)"
            " WHERE guild_id = ?1 AND day = ?2 AND kind = ?3 AND (guesses OR lost)"
            " AND user_id NOT IN (SELECT user_id FROM bans WHERE guild_id = ?1)"
            " ORDER BY won DESC, guesses, finished_at, game_id",
            (guild_id, day, kind),
        )

    async def any_open(self, guild_id: int, kinds: Collection[str], before_day: int) -> bool:
        """Whether a daily that counts for a day before this one has yet to be finished."""
        return bool(
            await self._db.report(
                "SELECT 1 FROM games INDEXED BY open_private_games"
                " WHERE live AND owner_id IS NOT NULL AND guild_id = ?"
                " AND kind IN (SELECT value FROM json_each(?))"
                " AND coalesce(finished_day, json_extract(state, '$.daily.day')) < ? LIMIT 1",
                (guild_id, json.dumps(list(kinds)), before_day),
            )
        )

    async def latest_of(self, guild_id: int, user_id: int, kinds: Collection[str]) -> int | None:
        """The id of the daily that a member finished last."""
        rows = await self._db.report(
            "SELECT game_id FROM results WHERE guild_id = ? AND user_id = ?"
            " AND kind IN (SELECT value FROM json_each(?))"
            " ORDER BY finished_at DESC, game_id DESC LIMIT 1",
            (guild_id, user_id, json.dumps(list(kinds))),
        )
        return rows[0][0] if rows else None

    async def any_since(self, guild_id: int, kinds: Collection[str], time: float) -> bool:
        """Whether anyone has had a daily since then, even one who has been forgotten."""
        return bool(
            await self._db.report(
                "SELECT 1 FROM daily_words WHERE guild_id = ?1 AND ends_at >= ?2 UNION ALL"
                " SELECT 1 FROM games WHERE guild_id = ?1 AND updated_at >= ?2"
                f" AND kind IN ({', '.join('?' * len(kinds))}) LIMIT 1",
                (guild_id, time, *kinds),
            )
        )
