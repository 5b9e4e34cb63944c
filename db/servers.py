"""A server's allowed and blocked words, its bans, and when its role was last pinged."""

from collections.abc import Collection

from cachetools import LRUCache

from db.database import Database, Transaction

PING_INTERVAL = 3600
WORDS_HELD = 50_000
"""How many words are held in memory, over all servers. Each server also counts as one."""

WordLists = tuple[frozenset[str], frozenset[str]]
"""The allowed words, and the blocked ones."""


class ServerStore:
    """What a server's admins and referees have decided, besides its settings."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self.bans: set[tuple[int, int]] = set()
        """The server and the member of each ban."""
        self._words = LRUCache[int, WordLists](WORDS_HELD, lambda lists: 1 + sum(map(len, lists)))

    async def load(self) -> None:
        """Read what is held in memory."""
        self.bans = {tuple(row) for row in await self._db.read_to_hold("SELECT * FROM bans")}
        self._words.clear()

    async def words(self, guild_id: int) -> WordLists:
        """A server's own words. Every guess needs them, so they are held in memory."""
        if guild_id not in self._words:
            rows = await self._db.read_to_hold(
                "SELECT word, allowed FROM words WHERE guild_id = ?", (guild_id,)
            )
            allowed = frozenset(word for word, is_allowed in rows if is_allowed)
            self._words[guild_id] = allowed, frozenset(word for word, _ in rows) - allowed
        return self._words[guild_id]

    async def change_words(
        self,
        guild_id: int,
        *,
        remove: Collection[str] = (),
        add: Collection[str] = (),
        allowed: bool = True,
    ) -> None:
        """Take some words off both lists, and put others on one."""

        def change(transaction: Transaction) -> None:
            transaction.write_each(
                "DELETE FROM words WHERE guild_id = ? AND word = ?",
                [(guild_id, word) for word in remove],
            )
            transaction.write_each(
                "REPLACE INTO words VALUES (?, ?, ?)", [(guild_id, word, allowed) for word in add]
            )

        await self._db.transact(change)
        self._words.pop(guild_id, None)

    async def ban(self, guild_id: int, user_id: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO bans VALUES (?, ?)", (guild_id, user_id))
        self.bans.add((guild_id, user_id))

    async def unban(self, guild_id: int, user_id: int) -> None:
        await self._db.write(
            "DELETE FROM bans WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
        )
        self.bans.discard((guild_id, user_id))

    async def claim_ping(self, guild_id: int, now: float) -> bool:
        """Take the server's one role ping of the hour, if it is still to be had."""
        return bool(
            await self._db.write(
                "INSERT INTO guilds (guild_id, pinged_at) VALUES (?1, ?2)"
                " ON CONFLICT DO UPDATE SET pinged_at = ?2 WHERE pinged_at <= ?2 - ?3 RETURNING 1",
                (guild_id, now, PING_INTERVAL),
            )
        )
