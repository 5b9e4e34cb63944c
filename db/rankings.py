"""Putting a server's members in order of a score, for a leaderboard."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from db.database import Database

NOT_BANNED = "user_id NOT IN (SELECT user_id FROM bans WHERE guild_id = :guild_id)"


class Standing(NamedTuple):
    """One member's line on a leaderboard."""

    rank: int
    """Members with equal scores share a rank."""
    user_id: int
    name: str
    score: int
    provisional: bool = False


@dataclass(frozen=True)
class Ranking:
    """One page of a leaderboard, the line of the member who asked, and how many are ranked."""

    page: list[Standing]
    own: Standing | None
    size: int


async def rank(
    database: Database,
    scores: str,
    parameters: Mapping[str, object],
    asker: int,
    page: slice,
    *,
    marked: bool = False,
) -> Ranking:
    """Rank the members of the server `:guild_id` who are not banned.

    `scores` selects a `user_id` and a `score` for each, and `provisional` too if they are `marked`.
    """
    rows = await database.report(
        f"WITH scores AS MATERIALIZED (SELECT * FROM ({scores}) WHERE {NOT_BANNED}), shown AS ("
        "  SELECT * FROM (SELECT *, 1 AS listed FROM scores"
        "                 ORDER BY score DESC, user_id LIMIT :size OFFSET :start)"
        "  UNION ALL SELECT *, 0 FROM scores WHERE user_id = :asker"
        "), ties AS MATERIALIZED (SELECT score, count(*) AS size FROM scores GROUP BY score)"
        " SELECT 1 + (SELECT coalesce(sum(size), 0) FROM ties WHERE score > shown.score),"
        f"  user_id, name, score, {'provisional' if marked else 0}, listed,"
        "  (SELECT sum(size) FROM ties)"
        " FROM shown JOIN members USING (user_id) WHERE guild_id = :guild_id"
        " ORDER BY score DESC, user_id",
        {**parameters, "asker": asker, "size": page.stop - page.start, "start": page.start},
    )
    return Ranking(
        page=[Standing(*row[:5]) for row in rows if row["listed"]],
        own=next((Standing(*row[:5]) for row in rows if not row["listed"]), None),
        size=rows[0][-1] if rows else 0,
    )
