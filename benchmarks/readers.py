"""Fuzz the readers of typed text for errors and for cost: `python -m benchmarks.readers`.

Each text is as long as a reader takes, and repeats a few pieces that readers look for, which is
what makes a pattern backtrack. It prints the costliest text for each reader, in CPU time.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from bot.advisor.readers.boards import read_boards
from bot.advisor.readers.code_clues import read_code_clues
from bot.advisor.readers.finished import read_game
from bot.advisor.readers.kinds import kinds_of
from bot.advisor.readers.likeness import terminal_puzzle
from bot.advisor.readers.replies import read_reply
from bot.advisor.readers.report import ReadingReport
from bot.advisor.readers.terminal_reader import read_terminal
from bot.advisor.readers.text import MAX_TEXT
from bot.advisor.readers.word_clues import read_word_clues
from bot.engine import Puzzle
from bot.games.codes import read_names
from bot.text import Refusal
from bot.words import ENGLISH

WORDLE, TERMINAL = Puzzle.of_words(5, "colours"), terminal_puzzle(5, ENGLISH)
LISTED = ("CRANE", "TODAY", "TRAPS")
READERS: dict[str, Callable[[str], object]] = {
    "kinds": lambda text: kinds_of(text, ENGLISH),
    "word": lambda text: read_word_clues(text, Puzzle.of_words(5), ENGLISH, ReadingReport()),
    "wordle": lambda text: read_word_clues(text, WORDLE, ENGLISH, ReadingReport()),
    "boards": lambda text: read_boards(text, WORDLE, ENGLISH, ReadingReport()),
    "finished": lambda text: read_game(text, ENGLISH, ReadingReport()),
    "terminal": lambda text: read_terminal(text, ENGLISH, ReadingReport()),
    "reply": lambda text: read_reply(text, TERMINAL, ENGLISH, ReadingReport(), words=LISTED),
    "code": lambda text: read_code_clues(text, Puzzle.of_colours(4, 6), (), ReadingReport()),
    "names": read_names,
}
PIECES = [
    *'aAbg1 0\n\t,;:.-_=>#`|*?/()[]+"ßé\u0301\x00■❌🟩🟥⬛',
    *["CRANE", "crane ", "TODAY ", "bybbg ", "1::1", "3::1 = ", " - ", "1122 ", "1 black, ", "1. "],
    *["🟩🟨⬛⬛⬛", ":green_square:", "Wordle 1,327 4/6", "Daily Quordle 12\n", "M....", "right "],
    *["0xF4A0 ", "#$(CRANE<>!@ ", ">Likeness=1\n", "dud: ", " dud ", "EXACT MATCH ", "green "],
    *["CODEBREAKER LOGIN ", "3 ATTEMPTS LEFT: ■ ", "4 pegs, colours 1 to 6, no repeats ", "C1ANE "],
    *["word,likeness\n", "CRANE 1\n", "CRANE - ?", "1/5 "],
]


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
