"""The solver's strength and speed. Run `python -m benchmarks.solver --help`."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from statistics import fmean
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.solver import limits
from benchmarks.solver.games import Record, every_secret, name_of, progress, random_secret, scaled
from benchmarks.terminal import solving
from bot.engine import Puzzle, warm_up
from bot.words import LENGTHS

MASTERMIND = (
    # Length, colours, games at full scale, and the best result known elsewhere.
    (3, 6, 216, "total 854, optimal"),
    (4, 4, 256, "total 905, optimal"),
    (4, 5, 625, "total 2,463, optimal"),
    (5, 3, 243, "total 816, optimal"),
    (2, 15, 225, "total 1,556, optimal"),
    (4, 6, 1296, "total 5,625, optimal"),
    (4, 7, 2401, "total 11,228, optimal"),
    (4, 15, 50625, "6.975"),
    (5, 8, 32768, "5.471"),
    (6, 9, 4000, "6.285"),
    (7, 10, 4000, "7.129"),
    (8, 8, 2000, "7.154"),
    (8, 12, 2000, "8.8 at 0.73 s"),
    (10, 10, 2000, "11.8 at 1.9 s"),
    (12, 12, 1500, "14.6 at 3.0 s"),
    (15, 15, 1500, "19.6 at 14.6 s"),
)
GREEDY_ENTROPY = {4: "5.16 (8)", 5: "4.83 (8)", 6: "4.63 (7)", 7: "4.46 (7)"}
"""The mean, and the worst game, of the usual way to solve words."""
LONG_WORD_GAMES = 400

RESULTS = ("Games", "Mean", "Standard error", "Worst", "Game ms", "Worst move ms")


def results(puzzle: Puzzle, secrets: Sequence[Any], every: bool) -> list[str]:
    """The cells under `RESULTS`. There is no error when `every` secret is played."""
    record = Record(puzzle)
    for secret in progress(secrets, name_of(puzzle)):
        record.play(secret)
    return [
        f"{'all ' if every else ''}{len(secrets):,}",
        f"{record.mean:.3f}",
        f"none (total {sum(record.guesses):,})" if every else f"{record.standard_error:.3f}",
        str(max(record.guesses)),
        f"{1000 * fmean(record.seconds):.0f}",
        f"{1000 * record.worst_move:.0f}",
    ]


def mastermind(scale: float, rng: Random) -> Table:
    table = Table("Size", *RESULTS, "Best elsewhere", title="Mastermind")
    for length, colours, games, elsewhere in MASTERMIND:
        puzzle, games = Puzzle.of_colours(length, colours), scaled(games, scale)
        every = games >= puzzle.codes
        drawn = (random_secret(puzzle, rng) for _ in range(games))
        secrets = every_secret(puzzle) if every else list(drawn)
        table.add_row(name_of(puzzle), *results(puzzle, secrets, every), elsewhere)
    return table


def word_games(scale: float, rng: Random) -> Table:
    table = Table("Letters", *RESULTS, "Greedy entropy", title="Familiar words")
    for length in LENGTHS:
        familiar = every_secret(Puzzle.of_words(length))
        games = len(familiar) if length <= max(GREEDY_ENTROPY) else LONG_WORD_GAMES
        secrets = rng.sample(familiar, min(scaled(games, scale), len(familiar)))
        every = len(secrets) == len(familiar)
        cells = results(Puzzle.of_words(length), secrets, every)
        table.add_row(str(length), *cells, GREEDY_ENTROPY.get(length, ""))
    return table


def terminals(scale: float, rng: Random) -> Table:
    return solving(scaled(400, scale), rng)


PARTS = {
    "mastermind": mastermind,
    "words": word_games,
    "sizes": limits.sizes,
    "resume": limits.resume,
    "conflicts": limits.mistyped,
    "review": limits.review,
    "terminals": terminals,
    "worker": limits.worker,
}
Part = StrEnum("Part", list(PARTS))


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="Default: all of them.")] = None,
    seed: Annotated[int, typer.Option(help="Chooses the secrets.")] = 2027,
    scale: Annotated[float, typer.Option(min=0, help="Multiplies the numbers of games.")] = 1,
) -> None:
    """Print the solver's tables, in Markdown. All times are CPU time on one core."""
    warm_up()
    for part in parts or Part:
        table = PARTS[part](scale, Random(f"{seed} {part}"))
        table.box = box.MARKDOWN
        Console(width=140).print(table)


if __name__ == "__main__":
    typer.run(main)
