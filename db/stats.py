"""Statistics and leaderboards, counted from the results of finished games."""

import json
from collections import Counter
from collections.abc import Collection, Set
from dataclasses import dataclass

from db.database import Database
from db.rankings import Ranking, rank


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
    """One member's record in one variant of one kind of game."""

    played: int
    """Games in which they made a guess."""
    hosted: int
    wins: Counter[int]
    """By the number of their own guesses."""
    streak: Streak


class StatsStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def tallies(
        self, guild_id: int, user_id: int, kind: str, since: float = 0
    ) -> dict[str, Tally]:
        """By variant, the usual game first."""
        own = "FROM results WHERE guild_id = ? AND user_id = ? AND kind = ? AND finished_at >= ?"
        key = (guild_id, user_id, kind, since)
        counts = await self._db.report(
            f"SELECT variant, guesses, count(*) AS games, sum(won) AS wins, sum(hosted) AS hosted"
            f" {own} AND (guesses OR hosted) GROUP BY 1, 2",
            key,
        )
        found = {}
        for variant in sorted({row["variant"] for row in counts}):
            rows = [row for row in counts if row["variant"] == variant]
            [(history,)] = await self._db.report(  # In the key's order, in which games finished.
                f"SELECT group_concat(won, '') {own} AND variant = ? AND (won OR lost)",
                (*key, variant),
            )
            found[variant] = Tally(
                played=sum(row["games"] for row in rows if row["guesses"]),
                hosted=sum(row["hosted"] for row in rows),
                wins=Counter({row["guesses"]: row["wins"] for row in rows if row["wins"]}),
                streak=Streak.of(history or ""),
            )
        return found

    async def daily_streak(
        self, guild_id: int, user_id: int, kind: str, today: int, spared: Set[int] = frozenset()
    ) -> Streak:
        """Consecutive days with a daily won. `today` and the `spared` days count only if played."""
        rows = await self._db.report(
            "SELECT day, won FROM results"
            " WHERE guild_id = ? AND user_id = ? AND kind = ? AND day <= ?",
            (guild_id, user_id, kind, today),
        )
        won = {row["day"]: row["won"] for row in rows}
        days = range(min(won, default=today), today + 1)
        counted = (day for day in days if day in won or not (day == today or day in spared))
        return Streak.of("".join(str(won.get(day, 0)) for day in counted))

    async def ranking(
        self, guild_id: int, kinds: Collection[str], since: float, asker: int, page: slice
    ) -> Ranking:
        """A server's members by their ranked wins."""
        wins = (
            "SELECT user_id, count(*) AS score FROM results INDEXED BY ranked_wins"
            " WHERE ranked = 1 AND won = 1 AND guild_id = :guild_id AND finished_at >= :since"
            " AND +kind IN (SELECT value FROM json_each(:kinds)) GROUP BY user_id"
        )
        parameters = {"guild_id": guild_id, "since": since, "kinds": json.dumps(list(kinds))}
        return await rank(self._db, wins, parameters, asker, page)
