"""Points and seasons. `standings` sums the results, and is recounted whenever they change."""

import json
from collections.abc import Collection, Iterable

from db.database import Database, Transaction
from db.rankings import NOT_BANNED, Ranking, rank

FOR_GUESSING, FOR_HOSTING, FOR_WINNING = 1, 2, 3
"""A member gets one of these for a ranked game."""
MOST_A_DAY = 10
"""From one kind of game."""

SEASON = "strftime('%Y-%m', finished_day * 86400, 'unixepoch')"
DAYS_POINTS = f"""min({MOST_A_DAY}, sum(
    CASE WHEN won THEN {FOR_WINNING} WHEN hosted THEN {FOR_HOSTING} ELSE {FOR_GUESSING} END
))"""
RECOUNT = f"""
    REPLACE INTO standings
    SELECT :guild_id, :season, :user_id, :kind, coalesce(sum(points), 0) FROM (
        SELECT {DAYS_POINTS} AS points FROM results
        WHERE guild_id = :guild_id AND user_id = :user_id AND kind = :kind AND ranked
            AND finished_at >= 0 + strftime('%s', :season || '-01', '-2 days')  -- in any zone
        GROUP BY finished_day HAVING {SEASON} = :season
    )"""

COUNTED = f"FROM standings WHERE guild_id = :guild_id AND points AND {NOT_BANNED}"
TOTALS = f"SELECT user_id, sum(points) AS score {COUNTED} AND season = {{}} GROUP BY user_id"


async def recount(transaction: Transaction, game_id: int, user_ids: Iterable[object]) -> None:
    """Bring these members' points into line with a game's results, which have just been written."""
    [game] = await transaction.write(
        f"SELECT guild_id, kind, {SEASON} AS season FROM games WHERE id = ?", (game_id,)
    )
    await transaction.write_each(RECOUNT, [{**game, "user_id": each} for each in user_ids])


class SeasonStore:
    """Seasons are named as in `2026-03`. A member has no place in any while they are banned."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def ranking(
        self, guild_id: int, kinds: Collection[str], season: str, asker: int, page: slice
    ) -> Ranking:
        points = (
            "SELECT user_id, sum(points) AS score FROM standings"
            " WHERE guild_id = :guild_id AND season = :season AND points"
            " AND +kind IN (SELECT value FROM json_each(:kinds)) GROUP BY user_id"
        )
        parameters = {"guild_id": guild_id, "season": season, "kinds": json.dumps(list(kinds))}
        return await rank(self._db, points, parameters, asker, page)

    async def played(self, guild_id: int) -> list[str]:
        """The seasons in which a ranked game was finished, the latest first."""
        rows = await self._db.report(
            "WITH RECURSIVE seasons (name) AS ("  # It steps over each season's members.
            "  SELECT '9999' UNION ALL"
            "  SELECT (SELECT max(season) FROM standings WHERE guild_id = ? AND season < name)"
            "  FROM seasons WHERE name NOT NULL"
            ") SELECT name FROM seasons",
            (guild_id,),
        )
        return [season for (season,) in rows[1:-1]]

    async def winners(self, guild_id: int, season: str) -> set[int]:
        rows = await self._db.report(
            f"WITH totals AS ({TOTALS.format(':season')})"
            " SELECT user_id FROM totals WHERE score = (SELECT max(score) FROM totals)",
            {"guild_id": guild_id, "season": season},
        )
        return {user_id for (user_id,) in rows}

    async def titles(self, guild_id: int, user_id: int, current: str) -> list[str]:
        """The past seasons that a member won, alone or not, the latest first."""
        rows = await self._db.report(
            "SELECT season FROM ("
            f"  SELECT season, sum(points) AS to_beat {COUNTED}"
            "  AND user_id = :user_id AND +season < :current GROUP BY season"
            f") AS own WHERE NOT EXISTS ({TOTALS.format('own.season')} HAVING score > to_beat)"
            " ORDER BY season DESC",
            {"guild_id": guild_id, "user_id": user_id, "current": current},
        )
        return [season for (season,) in rows]
