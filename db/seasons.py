"""Points and seasons. `standings` sums the results' points, and follows each change to them."""

import json
from collections.abc import Collection, Mapping, Sequence

from db.database import Database, Transaction
from db.rankings import NOT_BANNED, Ranking, rank

MOST_A_DAY = 10
"""The points that a member can earn in a day from rounds and races together."""
CAPPED_KINDS = ("deduction", "race")
CAPPED = ", ".join(f"'{kind}'" for kind in CAPPED_KINDS)

SEASON = "strftime('%Y-%m', finished_day * 86400, 'unixepoch')"
OWN = "results.guild_id = :guild_id AND results.user_id = :id"
EARN_IN_FULL = f"""
    UPDATE results SET points = iif(ranked, worth, 0)
    WHERE {OWN} AND kind = :kind AND finished_at = :finished_at AND game_id = :game_id"""
EARN_UP_TO_THE_CAP = f"""
    UPDATE results SET points = day.points FROM (
        SELECT kind, finished_at, game_id, min({MOST_A_DAY}, sum(worth) OVER in_order)
            - min({MOST_A_DAY}, sum(worth) OVER in_order - worth) AS points
        FROM (
            SELECT kind, finished_at, game_id, iif(ranked, worth, 0) AS worth FROM results
            WHERE {OWN} AND kind IN ({CAPPED}) AND finished_day = :finished_day
                AND finished_at BETWEEN (:finished_day - 2) * 86400 AND (:finished_day + 3) * 86400
        ) WINDOW in_order AS (ORDER BY finished_at, game_id)
    ) AS day
    WHERE {OWN} AND results.kind = day.kind AND results.finished_at = day.finished_at
        AND results.game_id = day.game_id AND results.points != day.points"""
"""A day's games earn in the order that they finished. The times bound the day in any zone."""
SUM_THE_SEASON = f"""
    WITH month (first) AS (SELECT date(:finished_day * 86400, 'unixepoch', 'start of month'))
    REPLACE INTO standings
    SELECT :guild_id, strftime('%Y-%m', first), :id, kind, sum(points) FROM month CROSS JOIN results
    WHERE {OWN} AND kind IN (:kind, {CAPPED})
        AND finished_at >= 0 + strftime('%s', first, '-2 days')  -- the 1st begins early in the east
        AND finished_day >= strftime('%s', first) / 86400
        AND finished_day < strftime('%s', first, '+1 month') / 86400
    GROUP BY kind"""

COUNTED = f"FROM standings WHERE guild_id = :guild_id AND points AND {NOT_BANNED}"
TOTALS = f"SELECT user_id, sum(points) AS score {COUNTED} AND season = {{}} GROUP BY user_id"


def recount(transaction: Transaction, results: Sequence[Mapping[str, object]]) -> None:
    """Work out the points and the standings that follow from one game's new results."""
    capped = results[0]["kind"] in CAPPED_KINDS
    transaction.write_each(EARN_UP_TO_THE_CAP if capped else EARN_IN_FULL, results)
    transaction.write_each(SUM_THE_SEASON, results)


class SeasonStore:
    """Standings and titles. Seasons are named as in `2026-03`. The banned have no place in any."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def ranking(
        self, guild_id: int, kinds: Collection[str], season: str, asker: int, page: slice
    ) -> Ranking:
        """A server's members by their points in a season."""
        points = (
            "SELECT user_id, sum(points) AS score FROM standings"
            " WHERE guild_id = :guild_id AND season = :season AND points"
            " AND +kind IN (SELECT value FROM json_each(:kinds)) GROUP BY user_id"
        )
        parameters = {"guild_id": guild_id, "season": season, "kinds": json.dumps(list(kinds))}
        return await rank(self._db, points, parameters, asker, page)

    async def race_table(self, guild_id: int, since: float, asker: int, page: slice) -> Ranking:
        """A server's members by what their places in recent races are worth, with no cap."""
        points = (
            "SELECT user_id, sum(worth) AS score FROM results INDEXED BY races_by_time"
            " WHERE guild_id = :guild_id AND race_number NOT NULL AND finished_at >= :since"
            " AND ranked AND worth GROUP BY user_id"
        )
        return await rank(self._db, points, {"guild_id": guild_id, "since": since}, asker, page)

    async def played(self, guild_id: int) -> list[str]:
        """The seasons in which points were earned, the latest first."""
        rows = await self._db.report(
            "WITH RECURSIVE seasons (name) AS ("  # It steps over each season's members.
            "  SELECT '9999' UNION ALL"
            "  SELECT (SELECT max(season) FROM standings"
            "          WHERE guild_id = ? AND season < name AND points)"
            "  FROM seasons WHERE name NOT NULL"
            ") SELECT name FROM seasons",
            (guild_id,),
        )
        return [season for (season,) in rows[1:-1]]

    async def winners(self, guild_id: int, season: str) -> set[int]:
        """The members who have the most points in a season."""
        rows = await self._db.report(
            f"WITH totals AS ({TOTALS.format(':season')})"
            " SELECT user_id FROM totals WHERE score = (SELECT max(score) FROM totals)",
            {"guild_id": guild_id, "season": season},
        )
        return {user_id for (user_id,) in rows}

    async def titles(self, guild_id: int, user_id: int, last_final: str) -> list[str]:
        """The seasons up to `last_final` that a member won, alone or not, the latest first."""
        rows = await self._db.report(
            "SELECT season FROM ("
            f"  SELECT season, sum(points) AS to_beat {COUNTED}"
            "  AND user_id = :user_id AND +season <= :last_final GROUP BY season"
            f") AS own WHERE NOT EXISTS ({TOTALS.format('own.season')} HAVING score > to_beat)"
            " ORDER BY season DESC",
            {"guild_id": guild_id, "user_id": user_id, "last_final": last_final},
        )
        return [season for (season,) in rows]
