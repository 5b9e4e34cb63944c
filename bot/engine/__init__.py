"""Scoring and solving, for all games. Importing this does not load Numba."""

from bot.engine.advice import Advice, Conflict, Correction
from bot.engine.scoring import Code, Score, score

__all__ = ["Advice", "Code", "Conflict", "Correction", "Score", "score"]
