"""A bar chart of guesses per win. It is text, so that it needs no permission and reads aloud."""

import math
from collections import Counter

MOST_BARS = 6
LONGEST_BAR = 14
"""Characters, to fit a phone."""


def chart(wins: Counter[int]) -> str:
    """`wins` has the number of wins for each number of guesses. Rare long games share a bar."""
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
    lines = (
        f"{label:>{width}} {'█' * math.ceil(LONGEST_BAR * count / tallest) or '·'} {count:,}"
        for label, count in bars.items()
    )
    return "\n".join(["```", *lines, "```"])
