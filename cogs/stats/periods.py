"""The stretches of time that statistics can cover."""

from discord import app_commands

from bot.config.calendar import Calendar
from bot.games.base import DAY, Time

SEASON = "season"
PERIODS = {SEASON: "This season", "week": "Last 7 days", "month": "Last 30 days", "all": "All time"}
SPANS = {"week": 7 * DAY, "month": 30 * DAY}

period_choices = app_commands.choices(
    period=[app_commands.Choice(name=label, value=key) for key, label in PERIODS.items()]
)


def start_of(period: str, calendar: Calendar, now: Time) -> Time:
    if period == SEASON:
        return calendar.time_on(calendar.season(now).first_day)
    return now - SPANS[period] if period in SPANS else 0
