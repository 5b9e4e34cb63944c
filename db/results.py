"""The results of finished games: writing them, and what each of them earned."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from db.database import Database, Transaction
from db.seasons import recount

Values = Mapping[str, object]


class Forfeit(StrEnum):
    """Why a game of a kind that ranks does not. It is decided once, as the game ends."""

    SAME_WORD = "same word"
    SAME_PAIR = "same pair"
    RESTORED = "restored"
    """A daily of the day on which a backup was restored. It may have been played before."""


@dataclass(frozen=True)
class Earning:
    """What one member got for one game."""

    points: int
    capped: bool
    """Whether the daily cap cut it."""
    forfeit: Forfeit | None


UPSERT = """
    INSERT INTO results (guild_id, user_id, kind, game_id, finished_at, finished_day, guesses, won,
        lost, hosted, ranked, day, variant, hinted, worth, forfeit, secret, place, race_number,
        rated)
    VALUES (:guild_id, :id, :kind, :game_id, :finished_at, :finished_day, :guesses, :won,
        :lost, :hosted, :ranked AND :forfeit IS NULL, :day, :variant, :hinted, :worth, :forfeit,
        :secret, :place, :race_number, :rated)
    ON CONFLICT DO UPDATE SET guesses = :guesses, won = :won, lost = :lost, hosted = :hosted,
        ranked = :ranked AND forfeit IS NULL, worth = coalesce(worth, :worth), place = :place,
        rated = :rated"""
"""A ruling rewrites a result, but not what it was worth or why it was forfeit."""
REPEATS = """
    SELECT EXISTS (
        SELECT 1 FROM results INDEXED BY hosted_secrets
        WHERE guild_id = :guild_id AND finished_day = :finished_day AND secret = :secret AND ranked
    ), EXISTS (
        SELECT 1 FROM results AS host CROSS JOIN results AS winner
            USING (guild_id, kind, finished_at, game_id)
        WHERE guild_id = :guild_id AND kind = :kind AND host.user_id = :host
            AND host.finished_at >= (:finished_day - 2) * 86400
            AND host.finished_day = :finished_day AND host.hosted AND host.ranked
            AND winner.user_id = :winner AND winner.won
    )"""
# A ruling on an old game must not bring back an old name.
NOTE_NAME = """
    INSERT INTO members VALUES (:id, :guild_id, :name)
    ON CONFLICT DO UPDATE SET name = :name WHERE :just_finished"""


def write_results(transaction: Transaction, game_id: int, results: Sequence[Values]) -> None:
    """Store a finished game's results, and bring its players' points into line with them."""
    if not results:
        return
    [row] = transaction.write(
        "SELECT guild_id, kind, id AS game_id, finished_at, finished_day,"
        " finished_at = updated_at AS just_finished FROM games WHERE id = ?",
        (game_id,),
    )
    game = dict(row)
    game["race_number"] = _next_race_number(transaction, game, results)
    game["forfeit"] = results[0]["forfeit"] or _repeat(transaction, game, results)
    rows = [{**result, **game} for result in results]
    transaction.write_each(UPSERT, rows)
    transaction.write_each(NOTE_NAME, rows)
    if any(row["worth"] is not None for row in rows):
        recount(transaction, rows)


def _next_race_number(
    transaction: Transaction, game: Values, results: Sequence[Values]
) -> int | None:
    if not results[0]["is_race"]:
        return None
    [(last,)] = transaction.write(
        "SELECT max(race_number) FROM results WHERE guild_id = :guild_id AND race_number NOT NULL",
        game,
    )
    return int(last or 0) + 1


def _repeat(transaction: Transaction, game: Values, results: Sequence[Values]) -> Forfeit | None:
    """How a hosted round repeats a ranked one of the same day, if it does."""
    secret = next((each["secret"] for each in results if each["secret"]), None)
    if secret is None:
        return None
    host = next((each["id"] for each in results if each["hosted"]), None)
    winner = next((each["id"] for each in results if each["won"]), None)
    [(word, pair)] = transaction.write(
        REPEATS, {**game, "secret": secret, "host": host, "winner": winner}
    )
    return Forfeit.SAME_WORD if word else Forfeit.SAME_PAIR if pair else None


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def earnings(self, game_id: int, user_ids: Collection[int]) -> dict[int, Earning]:
        """What these members got for a finished game."""
        rows = await self._db.read(
            "SELECT user_id, points, ranked AND points < worth, forfeit"
            " FROM games CROSS JOIN results USING (guild_id, kind, finished_at)"
            " WHERE id = ?1 AND game_id = ?1 AND user_id IN (SELECT value FROM json_each(?2))",
            (game_id, json.dumps(list(user_ids))),
        )
        return {
            user_id: Earning(points, bool(capped), Forfeit(forfeit) if forfeit else None)
            for user_id, points, capped, forfeit in rows
        }
