"""What the readers of word lists cost on the worst lists, inside their limits and past them.

Run as `python -m benchmarks.word_lists`. Each list is read in a process of its own. The exit
status is 1 if any takes 10 s of CPU or 500 MB.
"""

import multiprocessing
import resource
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice, product

from bot.text import Refusal
from bot.words import read_word_file
from bot.words.reading import MOST_CHARACTERS, MOST_PIECES, MOST_WORDS

MOST_SECONDS, MOST_MEGABYTES = 10, 500
LINES = MOST_PIECES - 10


def filled(piece: str) -> str:
    """As many of a piece as the limits on characters and on bytes allow."""
    return piece * (
        min(MOST_CHARACTERS // len(piece), 2 * MOST_CHARACTERS // len(piece.encode())) - 9
    )


def words(letters: str, count: int) -> Iterable[str]:
    return map("".join, islice(product(letters, repeat=7), count))


LISTS: dict[str, Callable[[], str]] = {
    "The most words": lambda: "\n".join(words("abcdefgh", MOST_WORDS)),
    "The most accented words": lambda: "\n".join(words("áéñüçöłž", MOST_WORDS)),
    "The most Cyrillic words, quoted": lambda: "\n".join(
        f"«{w}»" for w in words("абвгдежё", MOST_WORDS)
    ),
    "The most lines, with labels": lambda: "x:é1#c\n" * LINES,
    "The most rows of a table": lambda: "word,x\n" + '"é",b\n' * (LINES // 2),
    "One row of the most cells": lambda: "word" + ",é" * LINES,
    "Numbering without spaces": lambda: filled("1)"),
    "Lines that are all blank": lambda: filled("\n"),
    "One letter with stacked accents": lambda: "a" + filled("\u0301\u0316"),
    "Stacks with hidden characters": lambda: "a" + filled("\u0301\u200b\u0316"),
    "Stacks that appear when normalised": lambda: filled("\u0f73\uff9e"),
    "Signs that grow into phrases": lambda: filled("\ufdfa"),
    "Signs that grow a little": lambda: filled("\ufb01"),
    "Every character, in one line": lambda: "".join(map(chr, range(0xE000, 0x110000))),
    "Every character, in words": lambda: " ".join(chr(code) * 3 for code in range(0xE000, 0xA0000)),
    "Long entries of mixed letters": lambda: filled("".join(map(chr, range(0x100, 0x163))) + "\n"),
    "Quotes that never close": lambda: "word,x\n" + filled('“"aaaaaaaaaaaaaa '),
    "Far past the limit": lambda: "vault\n" * MOST_CHARACTERS,
}


def cost(name: str) -> tuple[float, float]:
    """The CPU seconds that reading a list takes, and its process's peak megabytes."""
    data = LISTS[name]().encode()
    start = time.process_time()
    with suppress(Refusal):
        str(read_word_file(data).notices)
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> int:
    print("| List | CPU s | Peak MB |\n|---|---|---|")
    held = True
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        for name in LISTS:
            seconds, peak = fresh.apply(cost, [name])
            print(f"| {name} | {seconds:.1f} | {peak:.0f} |", flush=True)
            held &= seconds < MOST_SECONDS and peak < MOST_MEGABYTES
    return 0 if held else 1


if __name__ == "__main__":
    raise SystemExit(main())
