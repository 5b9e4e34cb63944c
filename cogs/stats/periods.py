"""The stretches of time that statistics can cover."""

from bot.chat.forms import choice
from bot.config.calendar import Calendar
from bot.games.times import DAY, Time
from bot.text import Text

SEASON, ALL_TIME = "season", "all"
PERIODS = {
    SEASON: Text("This season"),
    "week": Text("Last 7 days"),
    "month": Text("Last 30 days"),
    ALL_TIME: Text("All time"),
}
SPANS = {"week": 7 * DAY, "month": 30 * DAY}

PERIOD_CHOICES = [choice(label, key) for key, label in PERIODS.items()]


def start_of(period: str, calendar: Calendar, now: Time) -> Time:
    """When one of PERIODS began."""
    if period == SEASON:
        return calendar.end_of(calendar.season(now).first_day - 1)
    return now - SPANS[period] if period in SPANS else 0
