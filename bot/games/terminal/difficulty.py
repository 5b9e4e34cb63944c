"""The five difficulties. Size alone does not make a board hard, so each has a win rate too."""

import math
from dataclasses import dataclass

from bot.text import Text
from bot.words import Tier

MARGIN = 1e-9
"""The margin that keeps a rate off the very edge of its band, where rounding would decide."""


@dataclass(frozen=True)
class Difficulty:
    """How many words a terminal has, how long and how common, and how often it is won."""

    name: str
    """Its name in English, for the terminal's own screen and the shell."""
    title: Text
    sizes: tuple[int, ...]
    lengths: tuple[int, ...]
    """The word lengths, drawn at random. One that has more words may be listed more often."""
    tier: Tier
    lowest_rate: float = -math.inf
    highest_rate: float = math.inf
    """The band of the casual win rate: that of always guessing a random word that still fits."""
    head_start: int = 0
    """How many swaps the search makes before it measures, where random words are far too easy."""

    def too_easy(self, rate: float) -> bool:
        return rate > self.highest_rate - MARGIN

    def too_hard(self, rate: float) -> bool:
        return rate < self.lowest_rate + MARGIN


DIFFICULTIES = {
    1: Difficulty("very easy", Text("Very easy"), (5, 6), (4, 5), Tier.EVERYDAY, lowest_rate=0.97),
    2: Difficulty("easy", Text("Easy"), (7, 8), (6, 7), Tier.EVERYDAY, 0.91, 0.96),
    3: Difficulty("average", Text("Average"), (9, 10), (8, 9), Tier.FAMILIAR, 0.84, 0.89),
    4: Difficulty("hard", Text("Hard"), (11, 12, 13), (10, 11, 12), Tier.FAMILIAR, 0.77, 0.82),
    5: Difficulty(
        "very hard",
        Text("Very hard"),
        (14, 15),
        (13, 13, 13, 14, 14, 15),
        Tier.KNOWN,
        highest_rate=0.75,
        head_start=10,
    ),
}
