"""Facts about this installation: its key, its commands, and how long it has been down."""

import secrets
from typing import Any

from db.database import Database, Transaction
from db.files import keyed_hash

SET = "REPLACE INTO meta VALUES (?, ?)"
SHORTEST_RECORDED = 3600
"""Seconds. A shorter outage only adds to the downtime."""


class MetaStore:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.key = b""
        """Random, and never shown. It seeds what must be repeatable but not predictable."""
        self.downtime = 0.0
        """Seconds for which the bot has been down, over its whole life."""
        self.outages: tuple[tuple[float, float], ...] = ()
        """When each long outage began and ended, oldest first."""
        self.restored_at: float | None = None
        """When a backup was last restored."""

    async def load(self, now: float) -> None:
        """Add the time since the last sign of life to the downtime."""
        self.key = await self._get("key") or secrets.token_bytes(32)
        last_move = await self._db.value("SELECT max(updated_at) FROM games WHERE place NOT NULL")
        alive_at = max(await self._get("alive_at") or now, last_move or 0)
        self.downtime = await self._get("downtime") or 0.0
        self.restored_at = await self._get("restored_at")
        outages = await self._db.read("SELECT * FROM outages ORDER BY began_at")
        self.outages = tuple(map(tuple, outages))
        await self._set(key=self.key)
        await self.add_downtime(max(0, now - alive_at), now)

    async def add_downtime(self, seconds: float, now: float) -> None:
        """Note an outage of this length, which has just ended."""
        self.downtime += seconds
        if seconds >= SHORTEST_RECORDED:
            self.outages += ((now - seconds, now),)

        def store(transaction: Transaction) -> None:
            transaction.write_each("REPLACE INTO outages VALUES (?, ?)", self.outages[-1:])
            transaction.write_each(SET, {"downtime": self.downtime, "alive_at": now}.items())

        await self._db.transact(store)

    def hashed(self, text: str) -> str:
        """Hex digits that stand for a text, and that nobody can work out without the key."""
        return keyed_hash(self.key, text)

    async def note_alive(self, now: float) -> None:
        await self._set(alive_at=now)

    async def commands_synced(self, digest: str) -> bool:
        return bool(await self._get("commands") == digest)

    async def note_commands(self, digest: str) -> None:
        await self._set(commands=digest)

    async def _get(self, name: str) -> Any:
        return await self._db.value("SELECT value FROM meta WHERE name = ?", (name,))

    async def _set(self, **values: object) -> None:
        await self._db.write_each(SET, values.items())
