"""Moments, days and the usual lengths of time."""

from datetime import date, timedelta

Time = float
"""A moment, in seconds since the Unix epoch."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
EPOCH = date(1970, 1, 1)


def date_of(day: int) -> date:
    """The date of a day that is counted from the Unix epoch."""
    return EPOCH + timedelta(day)
