"""What day it is in each server."""

from bot.config.calendar import Calendar, ZoneChange
from bot.games.base import DAY
from bot.games.catalog import DAILIES
from bot.runtime.clock import now
from db.stores import Stores

IN_USE_FOR = 4 * DAY
"""After its last daily, for how long a jump in a server's date could repeat a day or lose one."""


class Calendars:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores

    def of(self, guild_id: int) -> Calendar:
        store = self._stores.calendars
        changes = tuple(ZoneChange(*row) for row in store.changes.get(guild_id, ()))
        return Calendar(store.zones.get(guild_id, Calendar.zone), changes)

    async def set_zone(self, guild_id: int, zone: str | None) -> None:
        """Where dailies are being played, today runs its course first. No `zone` is the default."""
        in_use = await self._stores.dailies.any_since(guild_id, DAILIES, now() - IN_USE_FOR)
        calendar = self.of(guild_id)
        change = calendar.change_to(zone or Calendar.zone, now())
        held = in_use or any(each.ends_at > now() - IN_USE_FOR for each in calendar.changes)
        await self._stores.calendars.set_zone(guild_id, zone, change if held else None)
