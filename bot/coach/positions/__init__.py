"""Positions: what the clues so far say about a secret, for reviews and hints."""
