"""The solver's strength and speed. Run `python -m benchmarks.solver --help`."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.solver import boards, limits, targets, words
from benchmarks.solver.games import RESULTS, every_secret, name_of, random_secret, results, scaled
from benchmarks.terminal import solving
from bot.engine import Puzzle, warm_up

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
    (15, 15, 1500, "19.0 at 16.8 s"),
)


def mastermind(scale: float, rng: Random) -> Table:
    table = Table("Size", *RESULTS, "Best elsewhere", title="Mastermind")
    for length, colours, games, elsewhere in MASTERMIND:
        puzzle, games = Puzzle.of_colours(length, colours), scaled(games, scale)
        every = games >= puzzle.codes
        drawn = (random_secret(puzzle, rng) for _ in range(games))
        secrets = every_secret(puzzle) if every else list(drawn)
        table.add_row(name_of(puzzle), *results(puzzle, secrets, every), elsewhere)
    return table


def terminals(scale: float, rng: Random) -> Table:
    return solving(scaled(400, scale), rng)


PARTS = {
    "mastermind": mastermind,
    "words": words.games,
    "steps": words.steps,
    "chances": limits.chances,
    "board-steps": boards.steps,
    "sizes": limits.sizes,
    "resume": limits.resume,
    "conflicts": limits.mistyped,
    "review": limits.review,
    "terminals": terminals,
    "worker": limits.worker,
}
Part = StrEnum("Part", ["targets", "boards", "board-chances", *PARTS])


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="Default: all of them.")] = None,
    seed: Annotated[int, typer.Option(help="Chooses the secrets.")] = 2027,
    scale: Annotated[float, typer.Option(min=0, help="Multiplies the numbers of games.")] = 1,
    lists: Annotated[
        Path | None,
        typer.Option(exists=True, help="A folder with answers.txt, guesses.txt and jotto.txt."),
    ] = None,
    selby: Annotated[
        Path | None, typer.Option(exists=True, help="Selby's solver, built, to time beside ours.")
    ] = None,
) -> None:
    """Print the solver's tables, in Markdown. All times are CPU time on one core."""
    warm_up()
    makers = PARTS | {
        "targets": partial(targets.targets, lists=lists, program=selby),
        "boards": partial(boards.games, lists=lists),
        "board-chances": partial(boards.chances, lists=lists),
    }
    for part in parts or Part:
        table = makers[part](scale, Random(f"{seed} {part}"))
        table.box = box.MARKDOWN
        Console(width=160).print(table)


if __name__ == "__main__":
    typer.run(main)
