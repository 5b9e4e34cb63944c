"""The old name of `RecurringJob`."""

from bot.runtime.recurring import RecurringJob

Chore = RecurringJob
