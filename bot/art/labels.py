"""The words that go into pictures, already in their reader's language."""

from typing import NamedTuple


class ChartLabels(NamedTuple):
    """The chart's words in its reader's language, and the locale of its numbers."""

    title: str
    guesses: str
    solver: str
    best: str
    locale: str


class Laureate(NamedTuple):
    """Somebody who is honoured."""

    name: str
    caption: str
    """Their points, or their award's title, in the reader's language."""
    number: int
    """Their place, or their award's figure."""
