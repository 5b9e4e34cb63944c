"""Helping a player to improve: Notes, Hint and Review."""
