"""Fuzz the readers of typed text for errors and for cost: `python -m benchmarks.readers`.

Each text is as long as a reader takes, and repeats a few pieces that readers look for, which is
what makes a pattern backtrack. It prints the costliest text for each reader, in CPU time.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from bot.advisor.readers.text import MAX_TEXT
from bot.text import Refusal
from tests.support.readers import PIECES, READERS


def texts(count: int, rng: random.Random) -> Iterator[str]:
    """Texts of the greatest length: an opening, a few pieces over and over, and an ending."""
    for _ in range(count):
        start, unit, end = ("".join(rng.choices(PIECES, k=rng.randint(n, 3))) for n in (0, 1, 0))
        yield start + unit * ((MAX_TEXT - len(start + end)) // len(unit)) + end


def cost(reader: Callable[[str], object], text: str) -> float:
    """The CPU seconds that a reader takes. Any error but a refusal is raised."""
    began = time.process_time()
    with suppress(Refusal):
        reader(text)
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    sample = list(texts(options.texts, random.Random(options.seed)))
    for name, reader in READERS.items():
        costs = sorted((cost(reader, text), text) for text in sample)
        median, (worst, text) = costs[len(costs) // 2][0], costs[-1]
        print(
            f"{name:9} median {median * 1000:5.1f} ms, worst {worst * 1000:6.1f} ms: {text[:50]!r}"
        )


if __name__ == "__main__":
    main()
