"""The charts of `/stats`. They are text, so that they need no permission and can be read aloud."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from bot.text import Phrase, layout, lines

MOST_BARS = 6
LONGEST_BAR = 14
"""Characters, to fit a phone."""
HEIGHTS = "▁▂▃▄▅▆▇█"
LONGEST_SPARKLINE = 10


def chart(wins: Counter[int]) -> Phrase:
    """A bar chart of the number of wins for each number of guesses. Rare long games share a bar."""
    fewest, most = min(wins), max(wins)
    in_order = sorted(wins.elements())
    usual_most = in_order[math.ceil(len(in_order) * 0.9) - 1]
    step = math.ceil((usual_most - fewest + 1) / MOST_BARS)
    starts = range(fewest, most + 1, step)[:MOST_BARS]
    ends = [*(start - 1 for start in starts[1:]), most]
    bars = {
        f"{start}–{end}" if end > start else str(start): sum(
            count for guesses, count in wins.items() if start <= guesses <= end
        )
        for start, end in zip(starts, ends, strict=True)
    }
    width, tallest = max(map(len, bars)), max(bars.values())
    drawn = (
        layout(
            "{} {} {}",
            label.rjust(width),
            "█" * math.ceil(LONGEST_BAR * count / tallest) or "·",
            count,
        )
        for label, count in bars.items()
    )
    return lines("```", *drawn, "```")


def sparkline(scores: Sequence[float]) -> str:
    """The course of scores from 0 to 100, in a few bars. Each is the mean of a stretch of them.

    >>> sparkline([0, 50, 100])
    '▁▅█'
    """
    bars = min(len(scores), LONGEST_SPARKLINE)
    cuts = [len(scores) * bar // bars for bar in range(bars + 1)]
    means = (fmean(scores[start:stop]) for start, stop in pairwise(cuts))
    return "".join(HEIGHTS[round(mean / 100 * (len(HEIGHTS) - 1))] for mean in means)
