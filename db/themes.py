"""A server's themes: named lists of words, and which of them each channel has had."""

from collections.abc import Collection

from db.database import Database, Transaction
from db.settings import SettingStore

Deck = tuple[int, str, int, bool]
"""A server, a theme, a channel, and whether it is for that channel's solo rounds."""
IN_DECK = "(guild_id, theme, channel_id, solo) = (?, ?, ?, ?)"


class ThemeStore:
    """Each server's themes, and the words that have been drawn from them."""

    def __init__(self, database: Database, settings: SettingStore) -> None:
        self._db = database
        self._settings = settings

    async def sizes(self, guild_id: int) -> dict[str, int]:
        """How many words each theme has, by its name."""
        rows = await self._db.read(
            "SELECT name, size FROM themes WHERE guild_id = ? ORDER BY name", (guild_id,)
        )
        return dict(map(tuple, rows))

    async def words(self, guild_id: int, name: str) -> frozenset[str]:
        rows = await self._db.read(
            "SELECT words FROM themes WHERE guild_id = ? AND name = ?", (guild_id, name)
        )
        return frozenset(rows[0][0].split() if rows else ())

    async def save(self, guild_id: int, name: str, words: Collection[str], most: int) -> bool:
        """Add a theme or replace its words. False if the server has `most` others."""
        return bool(
            await self._db.write(
                "INSERT INTO themes SELECT ?1, ?2, ?3, ?4"
                " WHERE (SELECT count(*) FROM themes WHERE guild_id = ?1 AND name != ?2) < ?5"
                " ON CONFLICT DO UPDATE SET size = ?3, words = ?4 RETURNING 1",
                (guild_id, name, len(words), "\n".join(sorted(words)), most),
            )
        )

    async def remove(self, guild_id: int, name: str) -> None:
        """Delete a theme, and each setting that names it."""

        def remove(transaction: Transaction) -> None:
            for statement in (
                "DELETE FROM themes WHERE guild_id = ? AND name = ?",
                "DELETE FROM config WHERE guild_id = ? AND name = 'theme'"
                " AND json_extract(value, '$') = ?",
            ):
                transaction.write(statement, (guild_id, name))

        await self._settings.change(guild_id, remove)

    async def games_with(self, guild_id: int, name: str) -> list[int]:
        """The ids of the live games that began with a theme."""
        rows = await self._db.report(
            "SELECT id FROM games INDEXED BY games_by_place WHERE place NOT NULL AND live"
            " AND guild_id = ? AND json_extract(state, '$.theme') = ?",
            (guild_id, name),
        )
        return [game_id for (game_id,) in rows]

    async def drawn(self, deck: Deck) -> set[str]:
        rows = await self._db.read(f"SELECT word FROM theme_draws WHERE {IN_DECK}", deck)
        return {row[0] for row in rows}

    async def draw(self, deck: Deck, word: str, put_back: Collection[str]) -> None:
        """Note that a word has been drawn, after returning others to the deck."""

        def draw(transaction: Transaction) -> None:
            transaction.write_each(
                f"DELETE FROM theme_draws WHERE {IN_DECK} AND word = ?",
                [(*deck, other) for other in put_back],
            )
            transaction.write(
                "INSERT OR IGNORE INTO theme_draws"
                " SELECT guild_id, name, ?3, ?4, ?5 FROM themes WHERE guild_id = ?1 AND name = ?2",
                (*deck, word),
            )

        await self._db.transact(draw)
