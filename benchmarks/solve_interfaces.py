"""Time the readers, the dictionary, and `codebreaker solve` from the start of its process.

Run as `python -m benchmarks.solve_interfaces`. Times are CPU milliseconds: the median of a few.
"""

import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.table import Table

from bot.advisor import CodeRun, Notes, TerminalRun, WordRun
from bot.games.terminal.screen import lay_out, rows_of
from bot.words import Tier, dictionary, near_spellings, tier_of, words

REPEATS = 7
COMMAND = Path(sys.executable).with_name("codebreaker")


def in_process(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def first_use(job: Callable[[], object]) -> float:
    words.cache_clear()
    dictionary._records.cache_clear()
    return in_process(job)


def in_shell(arguments: str, typed: str = "") -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    command = [str(COMMAND), "solve", *arguments.split()]
    subprocess.run(command, input=typed, text=True, check=True, stdout=subprocess.DEVNULL)
    return spent() - start


def cases(rng: random.Random) -> dict[str, Callable[[], float]]:
    listed = " ".join(rng.sample(words(12, Tier.FAMILIAR), 25))
    dump = lay_out(rng.sample(words(12, Tier.FAMILIAR), 15), rng)
    screen = "\n".join(f"{dump.addresses[n]} {row}" for n, row in enumerate(rows_of(dump.dump)))
    board = "\n".join(f"`{word} - 1::0` Alice" for word in rng.sample(words(7, Tier.KNOWN), 64))
    codes = "\n".join(
        " ".join(str(rng.randint(1, 15)) for _ in range(15)) + " - 2 black, 5 white"
        for _ in range(64)
    )
    return {
        "tier_of, first use": lambda: first_use(lambda: tier_of("STRAINER")),
        "words(8, FAMILIAR), first use": lambda: first_use(lambda: words(8, Tier.FAMILIAR)),
        "near_spellings, first use": lambda: first_use(lambda: near_spellings("STRANIRE", 8)),
        "Read 25 words": lambda: in_process(lambda: TerminalRun.start(listed, Notes())),
        "Read a whole screen": lambda: in_process(lambda: TerminalRun.start(screen, Notes())),
        "Read a board of 64 clues": lambda: in_process(
            lambda: WordRun(length=7).edited(board, Notes())
        ),
        "Read 64 clues of 15 pegs": lambda: in_process(
            lambda: CodeRun.start(15, 15).edited(codes, Notes())
        ),
        "solve terminal - --json, 25 words": lambda: in_shell("terminal - --json", listed),
        "solve mastermind 4 6, first guess": lambda: in_shell("mastermind 4 6"),
        "solve mastermind 15 15, whole game": lambda: in_shell(
            "mastermind 15 15 --secret 3,14,1,5,9,2,6,5,3,5,8,9,7,9,13"
        ),
        "solve word 5, after one clue": lambda: in_shell("word 5 BEANS 1::1"),
        "solve word 9, first guess": lambda: in_shell("word 9"),
    }


def main() -> None:
    table = Table("Case", "CPU ms")
    for name, case in cases(random.Random(0)).items():
        table.add_row(name, f"{1000 * statistics.median(case() for _ in range(REPEATS)):.1f}")
    Console().print(table)


if __name__ == "__main__":
    main()
