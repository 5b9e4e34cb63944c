"""The forum deduction game: `round` is its state, and `moves` what members can do to it."""

from bot.games.deduction.round import Ending, Guess, Round, Rules, Seat

__all__ = ["Ending", "Guess", "Round", "Rules", "Seat"]
