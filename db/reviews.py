"""Reviews, the figures that they give each member, and reviewed games from elsewhere."""

import json
from collections.abc import Collection, Iterable, Mapping

from db.database import Database, Row, Transaction

KEPT_FOR = 30 * 24 * 3600
MOST_KEPT = 50
"""How long a game from elsewhere is kept, in seconds, and how many of them a member has."""
LATEST_GAMES = 5000
"""How far back games that lack a review are looked for."""

ITS_RESULTS = (
    "results.guild_id = games.guild_id AND results.kind = games.kind"
    " AND results.finished_at = games.finished_at AND results.game_id = games.id"
)
"""Joins a game to its results, by all of their key but the member."""
COUNTS = (
    "(results.guesses > 0 OR EXISTS (SELECT 1 FROM games AS race"
    " WHERE race.id = json_extract(games.state, '$.heat.match_id')"
    " AND NOT json_extract(race.state, '$.voided')))"
)
"""Whether a game is not void. A racer's own game has an empty result, so its race decides."""


class ReviewStore:
    """The tables `reviews`, `skills` and `outside_games`."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, game_id: int) -> str | None:
        """A game's review, as JSON."""
        text: str | None = await self._db.value(
            "SELECT review FROM reviews WHERE game_id = ?", (game_id,)
        )
        return text

    async def save(self, game_id: int, review: str, skills: Iterable[Mapping[str, object]]) -> None:
        """Store a review, and the figures of each player who has not been forgotten meanwhile."""

        def store(transaction: Transaction) -> None:
            transaction.write(
                "REPLACE INTO reviews SELECT id, ?2 FROM games WHERE id = ?1", (game_id, review)
            )
            transaction.write_each(
                "REPLACE INTO skills SELECT user_id, games.guild_id, id, :skill, :luck, :mistakes"
                f" FROM games CROSS JOIN results ON user_id = :user_id AND {ITS_RESULTS}"
                " WHERE id = :game_id",
                [{**each, "game_id": game_id} for each in skills],
            )

        await self._db.transact(store)

    async def skills_in(self, game_ids: Collection[int]) -> list[Row]:
        """The stored figures of some games."""
        return await self._db.report(
            "SELECT game_id, skill, luck, mistakes FROM skills"
            " WHERE game_id IN (SELECT value FROM json_each(?))",
            (json.dumps(list(game_ids)),),
        )

    async def skills_of(self, guild_id: int, user_id: int, limit: int) -> list[Row]:
        """A member's figures in their latest reviewed games that count, the latest first."""
        return await self._db.report(
            "SELECT skills.skill, skills.luck, skills.mistakes FROM skills"
            " CROSS JOIN games ON games.id = skills.game_id"
            f" CROSS JOIN results ON results.user_id = skills.user_id AND {ITS_RESULTS}"
            f" WHERE skills.user_id = ? AND skills.guild_id = ? AND {COUNTS}"
            " ORDER BY skills.game_id DESC LIMIT ?",
            (user_id, guild_id, limit),
        )

    async def unreviewed(self, since: float) -> list[int]:
        """The ids of private games that ended after a time and have no review."""
        rows = await self._db.report(
            "SELECT id FROM games WHERE id > (SELECT max(id) FROM games) - ? AND owner_id > 0"
            " AND finished_at > ? AND id NOT IN (SELECT game_id FROM reviews)",
            (LATEST_GAMES, since),
        )
        return [row[0] for row in rows]

    async def add_outside(self, user_id: int, game: str, review: str, now: float) -> int:
        """Store a game from elsewhere, drop the member's oldest if need be, and give its id."""

        def store(transaction: Transaction) -> int:
            [row] = transaction.write(
                "INSERT INTO outside_games (user_id, stored_at, game, review) VALUES (?, ?, ?, ?)"
                " RETURNING id",
                (user_id, now, game, review),
            )
            transaction.write(
                "DELETE FROM outside_games WHERE id IN (SELECT id FROM outside_games"
                " WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                (user_id, MOST_KEPT),
            )
            return int(row[0])

        return await self._db.transact(store)

    async def outside(self, user_id: int, game_id: int, now: float) -> Row | None:
        """One of a member's games from elsewhere, unless it has expired."""
        rows = await self._db.read(
            "SELECT game, review, shared FROM outside_games"
            " WHERE id = ? AND user_id = ? AND stored_at > ?",
            (game_id, user_id, now - KEPT_FOR),
        )
        return rows[0] if rows else None

    async def note_shared(self, game_id: int, level: int) -> bool:
        """Note how much of an outside game's review is posted. False if that much already was."""
        return bool(
            await self._db.write(
                "UPDATE outside_games SET shared = ?2 WHERE id = ?1 AND shared < ?2 RETURNING 1",
                (game_id, level),
            )
        )

    async def expire(self, now: float) -> None:
        """Delete the games from elsewhere that have been kept for long enough."""
        await self._db.write("DELETE FROM outside_games WHERE stored_at <= ?", (now - KEPT_FOR,))
