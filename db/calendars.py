"""Each server's time zone, and the days on which it was changed."""

import json
from collections import defaultdict

from db.database import Database, Transaction
from db.settings import WHOLE_SERVER, SettingStore, put_once

Change = tuple[int, float, int, str]
"""A row of `zone_changes`, less its server."""


class CalendarStore:
    """Zones and their changes, kept in memory since every finished game asks what day it is."""

    def __init__(self, database: Database, settings: SettingStore) -> None:
        self._db = database
        self._settings = settings
        self.zones: dict[int, str] = {}
        self.changes: dict[int, list[Change]] = {}

    async def load(self) -> None:
        zones = await self._db.report("SELECT guild_id, value FROM config WHERE name = 'timezone'")
        changes = defaultdict(list)
        for row in await self._db.report("SELECT * FROM zone_changes ORDER BY guild_id, day"):
            changes[row[0]].append(row[1:])
        self.zones = {guild_id: json.loads(zone) for guild_id, zone in zones}
        self.changes = dict(changes)

    async def set_zone(self, guild_id: int, zone: str | None, change: Change | None) -> None:
        """Store a zone, or with None the default. Without a `change`, its date holds at once."""

        def store(transaction: Transaction) -> None:
            put_once(transaction, guild_id, WHOLE_SERVER, "timezone", zone or None)
            if change:
                transaction.write(
                    "REPLACE INTO zone_changes VALUES (?, ?, ?, ?, ?)", (guild_id, *change)
                )

        await self._settings.change(guild_id, store)
        await self.load()
