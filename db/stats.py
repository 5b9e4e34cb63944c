"""Statistics and leaderboards, counted from the results of finished games."""

import json
from collections import Counter
from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from db.database import Database
from db.rankings import Ranking, rank


@dataclass(frozen=True)
class Streak:
    """A run of wins: the one that is going on, and the longest."""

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
    """Games in which they made a guess, or that they gave up."""
    hosted: int
    wins: Counter[int]
    """By the number of their own guesses."""
    streak: Streak


class Variant(NamedTuple):
    """What sets games of one kind apart in the statistics."""

    key: str
    """The game's own `variant`, such as the name of its rule."""
    hinted: bool


class HeadToHead(NamedTuple):
    """How often a member has finished ahead of a rival, level with them, and behind them."""

    ahead: int
    level: int
    behind: int


class StatsStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def tallies(
        self, guild_id: int, user_id: int, kinds: Sequence[str], since: float, first_day: int
    ) -> dict[str, dict[Variant, Tally]]:
        """A member's record in each variant of each of these games, the usual variant first.

        It counts the games finished since a time, but no daily of a day before `first_day`.
        """
        own = (
            "FROM results WHERE guild_id = ? AND user_id = ? AND finished_at >= ?"
            " AND finished_day >= ? AND kind = ?"
        )
        key = (guild_id, user_id, since, first_day)
        of_one_kind = (  # Grouping by kind as well would be a quarter slower.
            "SELECT ? AS kind, variant, hinted, guesses, sum(guesses OR lost) AS played,"
            f" sum(won) AS wins, sum(hosted) AS hosted {own} AND (guesses OR lost OR hosted)"
            " GROUP BY 2, 3, 4"
        )
        counts = await self._db.report(
            " UNION ALL ".join([of_one_kind] * len(kinds)),
            [value for kind in kinds for value in (kind, *key, kind)],
        )
        found: dict[str, dict[Variant, Tally]] = {kind: {} for kind in kinds}
        for kind, variant, hinted in sorted({row[:3] for row in counts}):
            rows = [row for row in counts if row[:3] == (kind, variant, hinted)]
            [(history,)] = await self._db.report(  # In the key's order, in which games finished.
                f"SELECT group_concat(won, '') {own}"
                " AND variant = ? AND hinted = ? AND (won OR lost)",
                (*key, kind, variant, hinted),
            )
            found[kind][Variant(variant, bool(hinted))] = Tally(
                played=sum(row["played"] for row in rows),
                hosted=sum(row["hosted"] for row in rows),
                wins=Counter({row["guesses"]: row["wins"] for row in rows if row["wins"]}),
                streak=Streak.of(history or ""),
            )
        return found

    async def daily_streak(
        self, guild_id: int, user_id: int, kind: str, today: int, spared: Set[int] = frozenset()
    ) -> Streak:
        """A member's consecutive days with a daily won.

        `today`, the `spared` days and a day whose game is still open count only once played.
        """
        [(listed,)] = await self._db.report(  # Each row would interrupt the event loop's thread.
            "SELECT json_group_array(json_array(day, won)) FROM (SELECT day, won FROM results"
            " WHERE guild_id = ?1 AND user_id = ?2 AND kind = ?3 AND day <= ?4 UNION ALL"
            " SELECT json_extract(state, '$.daily.day'), NULL FROM games INDEXED BY games_by_owner"
            " WHERE guild_id = ?1 AND owner_id = ?2 AND kind = ?3 AND live = 1)",
            (guild_id, user_id, kind, today),
        )
        rows = json.loads(listed)
        won = {day: result for day, result in rows if result is not None}
        excused = {today, *spared, *(day for day, result in rows if result is None)}
        days = range(min(won, default=today), today + 1)
        counted = (day for day in days if day in won or day not in excused)
        return Streak.of("".join(str(won.get(day, 0)) for day in counted))

    async def races_against(
        self, guild_id: int, kind: str, user_id: int, rival_id: int, since: float
    ) -> HeadToHead:
        """The record of a member in the races and duels in which a rival also had a place."""
        [row] = await self._db.report(
            "SELECT total(own.place < other.place), total(own.place = other.place),"
            "  total(own.place > other.place)"
            " FROM results AS own CROSS JOIN results AS other"
            "  USING (guild_id, kind, finished_at, game_id)"
            " WHERE guild_id = ? AND kind = ? AND own.user_id = ? AND other.user_id = ?"
            "  AND finished_at >= ?",
            (guild_id, kind, user_id, rival_id, since),
        )
        return HeadToHead(*map(int, row))

    async def dailies_against(
        self, guild_id: int, kind: str, user_id: int, rival_id: int, since: float
    ) -> HeadToHead:
        """The record of a member in the dailies that a rival also played. Fewer guesses win."""
        [row] = await self._db.report(
            "WITH played AS MATERIALIZED ("
            "  SELECT user_id, day, iif(won, guesses, 1e9) AS guesses FROM results"
            "  WHERE guild_id = ?1 AND kind = ?2 AND user_id IN (?3, ?4) AND finished_at >= ?5"
            "  AND (guesses OR lost)"
            ") SELECT total(own.guesses < other.guesses), total(own.guesses = other.guesses),"
            "  total(own.guesses > other.guesses)"
            " FROM played AS own JOIN played AS other USING (day)"
            " WHERE own.user_id = ?3 AND other.user_id = ?4",
            (guild_id, kind, user_id, rival_id, since),
        )
        return HeadToHead(*map(int, row))

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """The name under which each of these members last finished a game in a server."""
        rows = await self._db.report(
            "SELECT user_id, name FROM members"
            " WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))",
            (guild_id, json.dumps(list(user_ids))),
        )
        return dict(map(tuple, rows))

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
