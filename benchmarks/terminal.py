"""The terminal: solving, generating and drawing. Run `python -m benchmarks.terminal --help`.

It exits with status 1 if the brute-force search finds fault with any generated board.
"""

import statistics
import string
import time
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Annotated, Any, TypeVar

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.art.terminal import draw_terminal
from bot.engine import solve_terminal
from bot.games.terminal import DIFFICULTIES, generate
from bot.games.terminal.display import display
from bot.games.terminal.generating import Lineup
from tests.support.plain_terminal import PlainTerminal, faults
from tests.support.terminals import longest_game

T = TypeVar("T")

ALPHABETS_AND_LENGTHS = ((3, 4), (6, 4), (12, 4), (26, 3), (26, 4), (26, 8), (26, 15), (4, 15))
"""Made-up boards, from those whose words overlap heavily to those whose words hardly do."""


def timed(work: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    """A result, and the CPU milliseconds that it took."""
    start = time.process_time()
    return work(*arguments), 1000 * (time.process_time() - start)


def spread(values: Sequence[float]) -> list[str]:
    """The median, the 99th percentile and the worst."""
    cuts = statistics.quantiles(values, n=100, method="inclusive")
    return [f"{value:.0f}" for value in (cuts[49], cuts[98], max(values))]


def solving(count: int, rng: Random) -> Table:
    table = Table("Words", "Median ms", "p99 ms", "Worst ms", title="Solving a fresh board")
    for size in (20, 25):
        times = []
        for _ in range(count):
            letters, length = rng.choice(ALPHABETS_AND_LENGTHS)
            words: dict[str, None] = {}
            while len(words) < size:
                words["".join(rng.choices(string.ascii_uppercase[:letters], k=length))] = None
            times.append(timed(solve_terminal, words)[1])
        table.add_row(str(size), *spread(times))
    return table


def unevenness(boards: Sequence[Lineup]) -> float:
    """Chi-squared over its degrees of freedom, for the password's place. Uniform gives about 1."""
    total, freedom = 0.0, 0
    for size, count in Counter(len(board.words) for board in boards).items():
        places = Counter(b.words.index(b.password) for b in boards if len(b.words) == size)
        total += sum((places[place] - count / size) ** 2 * size / count for place in range(size))
        freedom += size - 1
    return total / freedom


def generating(count: int, rng: Random) -> tuple[Table, int]:
    """The table, and how many boards were faulty."""
    table = Table(
        *("Difficulty", "Median ms", "p99 ms", "Worst ms", "Casual wins"),
        *("Commonest word", "Place χ²/df", "Faulty"),
        title="Generating",
    )
    generate(1, rng)
    kinds = [(number, ruthless) for ruthless in (False, True) for number in DIFFICULTIES]
    faulty = 0
    for number, ruthless in track(kinds, "Generating", transient=True):
        made = [timed(generate, number, rng, ruthless) for _ in range(count)]
        boards = [board for board, _ in made]
        plain = [PlainTerminal(board.words) for board in boards]
        rates = [float(each.casual(each.words, 4)) for each in plain]
        wrong = sum(bool(faults(board.words, number, ruthless)) for board in boards)
        uses = Counter(word for board in boards for word in board.words)
        table.add_row(
            f"{number} ruthless" if ruthless else str(number),
            *spread([milliseconds for _, milliseconds in made]),
            f"{min(rates):.1%}–{max(rates):.1%}",
            f"{max(uses.values()) / count:.1%}",
            f"{unevenness(boards):.2f}",
            str(wrong),
        )
        faulty += wrong
    return table, faulty


def drawing(count: int, rng: Random) -> Table:
    games = [longest_game(number, rng) for number in DIFFICULTIES for _ in range(count // 20 + 1)]
    draw_terminal(display(games[0][0]))
    drawn = [timed(draw_terminal, display(state)) for states in games for state in states]
    table = Table("", "Median", "p99", "Worst", title=f"Drawing {len(drawn)} screens")
    table.add_row("ms", *spread([milliseconds for _, milliseconds in drawn]))
    table.add_row("KB", *spread([len(picture) / 1000 for picture, _ in drawn]))
    return table


def main(
    boards: Annotated[int, typer.Option(min=2, help="Boards for each row.")] = 200, seed: int = 0
) -> None:
    """Time the terminal, and check its boards by brute force."""
    console, rng = Console(), Random(seed)
    console.print(solving(boards, rng))
    table, faulty = generating(boards, rng)
    console.print(table, drawing(boards, rng))
    raise typer.Exit(1 if faulty else 0)


if __name__ == "__main__":
    typer.run(main)
