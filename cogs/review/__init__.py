"""The Review button, for all games."""
