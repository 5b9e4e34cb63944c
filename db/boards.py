"""What each game's board shows, and which boards are owed."""

from bot.games.base import Time
from db.database import Database

BATCH = 100
KEEP_OWED_SINCE = "owed_since = iif(post_version > posted, owed_since, :now)"
"""Part of every update that may call for a fresh post."""


class BoardStore:
    """Edits are noted in batches: losing such a note costs only one needless edit."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._drawn: dict[int, int] = {}

    async def owed(self, guild_id: int | None = None) -> list[int]:
        """The public games whose boards may be behind, everywhere or in one server."""
        rows = await self._db.read(
            "SELECT id FROM games INDEXED BY games_owed"
            " WHERE version > drawn AND owner_id IS NULL AND guild_id = coalesce(?, guild_id)",
            (guild_id,),
        )
        return [row[0] for row in rows]

    async def drop_recap(self, game_id: int) -> None:
        await self._db.write("UPDATE games SET recap = '' WHERE id = ?", (game_id,))

    async def owed_since(self, game_id: int) -> Time:
        """When the fresh post that a game is owed was first called for."""
        return await self._db.value("SELECT owed_since FROM games WHERE id = ?", (game_id,)) or 0

    async def ask_for_post(self, game_id: int, now: Time) -> None:
        await self._db.write(
            "UPDATE games SET version = version + 1, post_version = version + 1,"
            f" {KEEP_OWED_SINCE} WHERE id = :id",
            {"id": game_id, "now": now},
        )

    async def note_posted(
        self, game_id: int, version: int, message_id: int | None, recap: str
    ) -> None:
        await self._db.write(
            "UPDATE games SET drawn = ?2, posted = ?2, message_id = ?3, recap = ?4 WHERE id = ?1",
            (game_id, version, message_id, recap),
        )

    async def note_drawn(self, game_id: int, version: int) -> None:
        self._drawn[game_id] = version
        if len(self._drawn) >= BATCH:
            await self.flush()

    async def flush(self) -> None:
        if self._drawn:
            drawn, self._drawn = self._drawn, {}
            async with self._db.transaction() as transaction:
                await transaction.write_each(
                    "UPDATE games SET drawn = max(drawn, ?2) WHERE id = ?1", list(drawn.items())
                )
