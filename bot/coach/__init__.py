"""Helping a player to improve: Notes, Hint and Review. Nothing here knows of Discord."""
