"""Opening each server's race night lobby, once a night."""

from bot.chat.permissions import lacking_to_post
from bot.games.times import MINUTE, Time
from bot.play.services import Services
from bot.runtime.recurring import RecurringJob
from bot.text import Refusal
from cogs.race.opening import open_lobby
from cogs.seasons.announcer import is_reachable
from cogs.seasons.timing import LOBBY_OPENS_EARLY, is_paused, next_race_night

SHORTEST_LOBBY = 2 * MINUTE
"""A lobby that opens late, as after a restart, puts the start back to stay open this long."""
WAIT_FOR_PERMISSION = MINUTE


class RaceNights:
    """Opens race nights. Its `job` looks at each server when a lobby is due."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.job = RecurringJob("open race night", self._run, services.scheduler, services.tasks)

    async def _run(self, guild_id: int, time: Time) -> Time | None:
        """Open the next night's lobby if it is due. A night whose hour has passed is left out."""
        services, store = self._services, self._services.stores.race_nights
        plan = await store.get(guild_id)
        if not (plan and is_reachable(services, guild_id)):
            return None
        start = next_race_night(plan, services.calendars.of(guild_id), time)
        if time < start - LOBBY_OPENS_EARLY:
            return start - LOBBY_OPENS_EARLY
        if is_paused(plan):
            return start
        if lacking_to_post(services.bot, guild_id, plan.channel_id):
            return time + WAIT_FOR_PERMISSION
        unattended = plan.unattended + 1
        try:
            await open_lobby(services, guild_id, plan.channel_id, max(start, time + SHORTEST_LOBBY))
        except Refusal:  # A race holds the channel: the members' own, or this one, before a crash.
            unattended = plan.unattended
        await store.note_night(guild_id, start, unattended, time)
        return start
