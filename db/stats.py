"""Statistics and leaderboards, counted from the results of finished games."""

from collections.abc import Sequence
from dataclasses import dataclass

from db.database import Database


@dataclass(frozen=True)
class Streak:
    current: int
    best: int

    @classmethod
    def of(cls, history: str) -> "Streak":
        """Read wins and losses, oldest first, written as ones and zeros."""
        runs = history.split("0")
        return cls(len(runs[-1]), max(map(len, runs)))


@dataclass(frozen=True)
class Tally:
    """One member's record in one kind of game."""

    played: int
    """Games in which they made a guess."""
    wins: int
    hosted: int
    winning_guesses: int
    """Their own guesses, over the games that they won."""
    streak: Streak


@dataclass(frozen=True)
class Standing:
    rank: int
    """Members with equal wins share a rank."""
    user_id: int
    name: str
    wins: int


@dataclass(frozen=True)
class Ranking:
    page: list[Standing]
    own: Standing | None
    size: int


class StatsStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def tally(self, guild_id: int, user_id: int, kind: str, since: float = 0) -> Tally:
        # The history is in the order of the primary key, in which games finished.
        [(*counts, history)] = await self._db.report(
            "SELECT total(guesses > 0), total(won), total(hosted), total(won * guesses),"
            " group_concat(won, '') FILTER (WHERE won OR lost)"
            " FROM results WHERE guild_id = ? AND user_id = ? AND kind = ? AND finished_at >= ?",
            (guild_id, user_id, kind, since),
        )
        played, wins, hosted, winning_guesses = map(int, counts)
        return Tally(played, wins, hosted, winning_guesses, Streak.of(history or ""))

    async def daily_streak(self, guild_id: int, user_id: int, kind: str, today: int) -> Streak:
        """Consecutive days with a daily won, as of a day, which counts once it is played."""
        rows = await self._db.report(
            "SELECT day, won FROM results"
            " WHERE guild_id = ? AND user_id = ? AND kind = ? AND day <= ?",
            (guild_id, user_id, kind, today),
        )
        won = {row["day"]: row["won"] for row in rows}
        days = range(min(won, default=today), today + (today in won))
        return Streak.of("".join(str(won.get(day, 0)) for day in days))

    async def ranking(
        self, guild_id: int, kinds: Sequence[str], since: float, asker: int, page: slice
    ) -> Ranking:
        """A server's members by their ranked wins."""
        rows = await self._db.report(
            "WITH wins AS MATERIALIZED ("
            "  SELECT user_id, count(*) AS wins FROM results INDEXED BY ranked_wins"
            "  WHERE ranked = 1 AND won = 1 AND guild_id = ?1 AND finished_at >= ?2"
            f"  AND kind IN ({', '.join(f'?{6 + n}' for n in range(len(kinds)))})"
            "  GROUP BY user_id"
            "), shown AS ("
            "  SELECT * FROM (SELECT *, 1 AS listed FROM wins"
            "                 ORDER BY wins DESC, user_id LIMIT ?4 OFFSET ?5)"
            "  UNION ALL SELECT *, 0 FROM wins WHERE user_id = ?3"
            "), ties AS MATERIALIZED (SELECT wins, count(*) AS size FROM wins GROUP BY wins)"
            " SELECT 1 + (SELECT coalesce(sum(size), 0) FROM ties WHERE wins > shown.wins),"
            "  user_id, name, wins, listed, (SELECT sum(size) FROM ties)"
            " FROM shown JOIN members USING (user_id) WHERE guild_id = ?1"
            " ORDER BY wins DESC, user_id",
            (guild_id, since, asker, page.stop - page.start, page.start, *kinds),
        )
        return Ranking(
            page=[Standing(*row[:4]) for row in rows if row["listed"]],
            own=next((Standing(*row[:4]) for row in rows if not row["listed"]), None),
            size=rows[0][-1] if rows else 0,
        )
