"""What each game's board shows, and which boards are behind their games."""

from db.database import Database, Row


class BoardStore:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def behind(self, guild_id: int | None = None) -> list[int]:
        """The shared games whose boards may be out of date, everywhere or in one server."""
        rows = await self._db.report(
            "SELECT id FROM games INDEXED BY games_behind"
            " WHERE version > drawn AND owner_id IS NULL AND guild_id = coalesce(?, guild_id)",
            (guild_id,),
        )
        return [row[0] for row in rows]

    async def post_due_since(self, game_id: int) -> float:
        """When the fresh post that a game needs was first called for."""
        query = "SELECT post_due_since FROM games WHERE id = ?"
        return await self._db.value(query, (game_id,)) or 0

    async def note_drawn(self, game_id: int, version: int) -> None:
        await self._db.write("UPDATE games SET drawn = ? WHERE id = ?", (version, game_id))

    async def note_posted(
        self, game_id: int, version: int, message_id: int | None, progress: int
    ) -> None:
        """A new board stands. The one before it is now a recap, if the game had got further."""
        values = (game_id, version, message_id, progress)
        async with self._db.transaction() as transaction:
            await transaction.write(
                "REPLACE INTO recaps SELECT id, posted_progress, message_id FROM games WHERE"
                " id = ?1 AND live AND message_id != ?3 AND posted_progress NOT IN (0, ?4)",
                values,
            )
            await transaction.write(
                "UPDATE games SET drawn = ?2, posted = ?2, message_id = ?3, posted_progress = ?4"
                " WHERE id = ?1",
                values,
            )

    async def recaps(self, game_id: int) -> list[Row]:
        """The progress and the message of each of a game's recaps."""
        query = "SELECT progress, message_id FROM recaps WHERE game_id = ?"
        return await self._db.read(query, (game_id,))
