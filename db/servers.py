"""What a server's admins and referees have decided."""

import json
from collections.abc import Collection

from db.database import Database

Setting = bool | int | str

WHOLE_SERVER = 0
"""The channel's id of a setting that holds everywhere."""

PING_INTERVAL = 3600
WORDING = ("language", "translate")
"""The settings that decide the language of the bot's sentences."""


class ServerStore:
    """Each server's settings, allowed and blocked words, and bans."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self.bans: set[tuple[int, int]] = set()
        """The server and the member of each ban."""
        self._wording: dict[tuple[int, int, str], Setting] = {}
        """Those settings by server, channel and name, since every public message needs them."""
        self._with_words: set[int] = set()
        """The servers that may have words of their own. The others' guesses need no query."""

    async def load(self) -> None:
        """Read what is held in memory."""
        rows = await self._db.read("SELECT DISTINCT guild_id FROM words")
        self._with_words.update(row[0] for row in rows)
        self.bans = {tuple(row) for row in await self._db.read("SELECT * FROM bans")}
        rows = await self._db.read("SELECT * FROM config WHERE name IN (?, ?)", WORDING)
        self._wording = {row[:3]: json.loads(row["value"]) for row in rows}

    def wording(self, guild_id: int, channel_id: int, parent_id: int | None) -> dict[str, Setting]:
        """Those of the WORDING settings that have been set for a channel. The nearest wins."""
        return {
            name: self._wording[guild_id, place, name]
            for place in (WHOLE_SERVER, parent_id or WHOLE_SERVER, channel_id)
            for name in WORDING
            if (guild_id, place, name) in self._wording
        }

    async def settings(
        self, guild_id: int, channel_id: int, parent_id: int | None
    ) -> dict[str, tuple[Setting, int]]:
        """Each setting that has been set for a channel, with where: the nearest place wins."""
        rows = await self._db.read(
            "SELECT name, value, channel_id FROM config"
            " WHERE guild_id = ?1 AND channel_id IN (0, ?2, ?3)"
            " ORDER BY channel_id = ?2, channel_id != 0",
            (guild_id, channel_id, parent_id),
        )
        return {name: (json.loads(value), source) for name, value, source in rows}

    async def set(self, guild_id: int, channel_id: int, name: str, value: Setting) -> None:
        await self._db.write(
            "INSERT OR REPLACE INTO config VALUES (?, ?, ?, ?)",
            (guild_id, channel_id, name, json.dumps(value)),
        )
        if name in WORDING:
            self._wording[guild_id, channel_id, name] = value

    async def reset(self, guild_id: int, channel_id: int, name: str) -> bool:
        """Remove a value, and say whether there was one."""
        key = (guild_id, channel_id, name)
        removed = await self._db.write(
            "DELETE FROM config WHERE guild_id = ? AND channel_id = ? AND name = ? RETURNING 1", key
        )
        self._wording.pop(key, None)
        return bool(removed)

    async def channels_with(self, guild_id: int, name: str) -> list[int]:
        """The channels that have their own value of a setting."""
        rows = await self._db.read(
            "SELECT channel_id FROM config WHERE guild_id = ? AND name = ? AND channel_id != 0",
            (guild_id, name),
        )
        return [row[0] for row in rows]

    async def words(self, guild_id: int) -> tuple[frozenset[str], frozenset[str]]:
        """The allowed words, and the blocked ones."""
        if guild_id not in self._with_words:
            return frozenset(), frozenset()
        rows = await self._db.read(
            "SELECT word, allowed FROM words WHERE guild_id = ?", (guild_id,)
        )
        allowed = frozenset(word for word, is_allowed in rows if is_allowed)
        return allowed, frozenset(word for word, _ in rows) - allowed

    async def list_words(self, guild_id: int, words: Collection[str], *, allowed: bool) -> None:
        self._with_words.add(guild_id)
        await self._db.write_each(
            "INSERT OR REPLACE INTO words VALUES (?, ?, ?)",
            [(guild_id, word, allowed) for word in words],
        )

    async def unlist_words(self, guild_id: int, words: Collection[str]) -> None:
        await self._db.write_each(
            "DELETE FROM words WHERE guild_id = ? AND word = ?",
            [(guild_id, word) for word in words],
        )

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
