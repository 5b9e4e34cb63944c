"""What each game's board shows, and which boards are behind their games."""

from cachetools import FIFOCache

from db.database import Database, Row


class BoardStore:
    """What Discord is known to show of each shared game."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._tidy: FIFOCache[int, bool] = FIFOCache(10_000)
        """Games that are known to have no old board, which saves a query after each edit."""

    async def behind(self, guild_id: int | None = None) -> list[Row]:
        """The id and channel of each game whose boards are out of date, newest first."""
        return await self._db.report(
            "SELECT id, channel_id FROM games INDEXED BY games_behind"
            " WHERE version > drawn AND owner_id IS NULL AND guild_id = coalesce(?1, guild_id)"
            " UNION SELECT id, channel_id FROM old_boards CROSS JOIN games ON id = game_id"
            " WHERE guild_id = coalesce(?1, guild_id) ORDER BY id DESC",
            (guild_id,),
        )

    async def posts_due(self) -> list[int]:
        rows = await self._db.report(
            "SELECT id FROM games INDEXED BY games_behind"
            " WHERE version > drawn AND owner_id IS NULL AND post_version > posted"
        )
        return [row[0] for row in rows]

    async def post_due_since(self, game_id: int) -> float:
        """When the fresh post that a game needs was first called for."""
        query = "SELECT post_due_since FROM games WHERE id = ?"
        return await self._db.value(query, (game_id,)) or 0

    async def note_drawn(self, game_id: int, version: int) -> None:
        await self._db.note("UPDATE games SET drawn = ? WHERE id = ?", (version, game_id))

    async def note_posted(
        self, game_id: int, version: int, message_id: int | None, progress: int
    ) -> None:
        """Note a new board. A trigger puts the one before it in `old_boards` and `recaps`."""
        self._tidy.pop(game_id, None)
        await self._db.note(
            "UPDATE games SET drawn = ?2, posted = ?2, message_id = ?3, posted_progress = ?4"
            " WHERE id = ?1",
            (game_id, version, message_id, progress),
        )

    async def recaps(self, game_id: int) -> list[Row]:
        """The progress and the message of each of a game's recaps."""
        query = "SELECT progress, message_id FROM recaps WHERE game_id = ?"
        return await self._db.read(query, (game_id,))

    async def old_boards(self, game_id: int) -> list[Row]:
        """The message of each board that is still to be cut down, and the step of its recap."""
        query = "SELECT message_id, step FROM old_boards WHERE game_id = ?"
        rows = [] if game_id in self._tidy else await self._db.read(query, (game_id,))
        if not rows:
            self._tidy[game_id] = True
        return rows

    async def note_cut_down(self, game_id: int, message_id: int) -> None:
        query = "DELETE FROM old_boards WHERE game_id = ? AND message_id = ?"
        await self._db.note(query, (game_id, message_id))
