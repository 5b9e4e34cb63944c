"""Reviews of finished games, so that each is computed once."""

from typing import TypeVar

from db.database import Database
from db.records import from_json, to_json

Review = TypeVar("Review")


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def get(self, game_id: int, shape: type[Review]) -> Review | None:
        text = await self._db.value("SELECT review FROM reviews WHERE game_id = ?", (game_id,))
        return from_json(shape, text) if text else None

    async def add(self, game_id: int, review: object) -> None:
        await self._db.write(
            "INSERT OR IGNORE INTO reviews VALUES (?, ?)", (game_id, to_json(review))
        )
