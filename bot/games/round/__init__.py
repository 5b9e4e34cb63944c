"""A round of the word game: `state` is what it holds, and `moves` what members can do to it."""

from bot.games.round.state import Ending, Guess, Round, RoundSettings, Seat

__all__ = ["Ending", "Guess", "Round", "RoundSettings", "Seat"]
