"""The coach's part of a board, and the reviews that every cog can ask for."""

from bot.play.coaching.board import coaching, hinted

__all__ = ["coaching", "hinted"]
