"""When a server's next announcement and race night are due. Admins are told the same."""

from bot.config.calendar import Calendar
from bot.config.race_night import Weekly
from bot.games.round import Round
from bot.games.times import MINUTE, Time
from bot.play.services import Services
from db.announcements import Announcing
from db.race_nights import RaceNightPlan

LOBBY_OPENS_EARLY = 10 * MINUTE
PAUSE_AFTER = 2
"""How many lobbies in a row may open with nobody racing."""


async def next_announcement(
    services: Services, guild_id: int, state: Announcing, time: Time
) -> Time:
    """When the first day that has had no announcement gets one: `time`, if that is overdue."""
    calendar = services.calendars.of(guild_id)
    today = calendar.today(time)
    while state.done_day is not None and state.done_day >= today.day:
        time = today.ends_at
        today = calendar.today(time)
    due = calendar.time_on(today.day, state.minutes)
    if not time < due < today.ends_at:  # After a change of zone, a day may end before that hour.
        due = time
    word = await services.stores.dailies.word(guild_id, today.day - 1)
    return max(due, word.ends_at + Round.overtime) if word else due


def next_race_night(plan: RaceNightPlan, calendar: Calendar, time: Time) -> Time:
    """When the first night starts that is still to come, and has had no lobby."""
    return Weekly.from_key(plan.when).next_after(max(time, plan.last_start), calendar)


def is_paused(plan: RaceNightPlan) -> bool:
    return plan.unattended >= PAUSE_AFTER
