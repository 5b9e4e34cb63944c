"""Reading terminals and tiles from pictures. Run `python -m benchmarks.pictures --help`.

It exits with status 1 if a real game's picture is read wrongly with no doubt shown.
"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import cv2
import typer

from benchmarks.pictures import files, terminals, tiles
from benchmarks.pictures.cost import CAP_MB, cost_of

Folder = Annotated[Path | None, typer.Argument(help="Real terminals, with their index.json.")]
Boards = Annotated[Path | None, typer.Option(help="Real Wordles, with their index.json.")]
Fonts = Annotated[Path | None, typer.Option(help="A folder of fonts for the drawn Wordles.")]


def main(
    folder: Folder = None,
    boards: Boards = None,
    fonts: Fonts = None,
    photos: Annotated[int, typer.Option(help="Simulated photos of each real terminal.")] = 3,
    drawn: Annotated[int, typer.Option(help="Simulated photos of drawn terminals.")] = 100,
    games: Annotated[int, typer.Option(help="Drawn Wordles of each kind.")] = 100,
    cost: Annotated[bool, typer.Option(help="Measure CPU time and memory.")] = True,
    seed: int = 1,
) -> None:
    """Measure how well pictures are read, and what reading them costs."""
    cv2.setNumThreads(1)
    screens = {"Photos of drawn terminals": terminals.drawn(drawn, seed)}
    wordles = {
        "Drawn, in English": tiles.drawn(games, seed, fonts),
        "Drawn, in other languages": tiles.drawn(games, seed, fonts, abroad=True),
        "Drawn and damaged": tiles.drawn(games, seed, fonts, damaged=True),
    }
    if folder:
        screens["Real games"] = terminals.labelled(folder, clones=False)
        screens["Photos of those"] = terminals.photographed(folder, photos, seed)
        screens["Clones"] = terminals.labelled(folder, clones=True)
    if boards:
        wordles["Real, New York Times"] = tiles.labelled(boards, times=True)
        wordles["Real, others"] = tiles.labelled(boards, times=False)
        wordles["Those, cropped and compressed"] = tiles.resent(boards, seed)
    read = {name: terminals.score(cases) for name, cases in screens.items()}
    played = {name: tiles.score(cases) for name, cases in wordles.items()}
    show(read, "pictures whole silent words right doubted warned logs")
    show(played, "pictures whole silent refused doubted language")
    if cost:
        show_costs(seed)
    real = [n for name, n in (read | played).items() if name.startswith("Real")]
    raise typer.Exit(int(any(n["silent"] for n in real)))


def show(scores: dict[str, Counter[str]], columns: str) -> None:
    """Print a table of counts. A silent picture is wrong with no doubt shown."""
    print(f"\n{'':32}", *(f"{column:>9}" for column in columns.split()))
    for name, counts in scores.items():
        if counts["pictures"]:
            print(f"{name:32}", *(f"{counts[column]:9}" for column in columns.split()))


def show_costs(seed: int) -> None:
    """Print the CPU time and the peak memory that each file takes."""
    print(f"\nA fresh worker, with its data capped at {CAP_MB} MB: first time, later, peak")
    for cases, repeats in ((files.usual(seed), 3), (files.costliest(seed), 1)):
        for name, file in cases:
            outcome, first, later, peak = cost_of(file, repeats)
            print(f"{name:34} {first:5.2f} s {later:5.2f} s {peak:4} MB  {outcome}")


if __name__ == "__main__":
    typer.run(main)
