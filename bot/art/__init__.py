"""Pictures of game states."""
