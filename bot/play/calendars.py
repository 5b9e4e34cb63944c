"""What day it is in each server, and which of its seasons are final."""

from bot.config.calendar import Calendar, Season, ZoneChange
from bot.games.catalog import DAILIES
from bot.games.times import DAY, Time
from bot.runtime.clock import now
from db.stores import Stores

IN_USE_FOR = 4 * DAY
"""After its last daily, for how long a jump in a server's date could repeat a day or lose one."""


class Calendars:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def of(self, guild_id: int) -> Calendar:
        store, meta = self._stores.calendars, self._stores.meta
        changes = tuple(ZoneChange(*row) for row in store.changes.get(guild_id, ()))
        return Calendar(
            store.zones.get(guild_id, Calendar.zone), changes, meta.outages, meta.restored_at
        )

    async def last_final_season(self, guild_id: int, time: Time) -> Season:
        """The latest season that has ended, and whose last daily has closed."""
        current = self.of(guild_id).season(time)
        waiting = await self._stores.dailies.any_open(guild_id, DAILIES, current.first_day)
        return current.previous.previous if waiting else current.previous

    async def set_zone(self, guild_id: int, zone: str | None) -> None:
        """Set a zone, or with None the default. Where dailies are played, today ends first."""
        calendar, since = self.of(guild_id), now() - IN_USE_FOR
        for began_at, ended_at in reversed(calendar.outages):
            if ended_at > since:  # Nobody could play meanwhile.
                since -= ended_at - began_at
        in_use = await self._stores.dailies.any_since(guild_id, DAILIES, since)
        change = calendar.change_to(zone or Calendar.zone, now())
        held = in_use or any(each.ends_at > since for each in calendar.changes)
        await self._stores.calendars.set_zone(guild_id, zone, change if held else None)
