"""Running the bot: tasks, timers, workers, pacing and back-off."""
