"""Turns, the scheduler and the worker pools. Nothing here knows about games."""
