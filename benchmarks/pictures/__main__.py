"""Reading terminals from pictures. Run `python -m benchmarks.pictures --help`.

It exits with status 1 if a picture of the real games is read wrongly with no doubt shown.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated

import cv2
import pillow_heif
import typer
from PIL import Image
from rich.console import Console
from rich.table import Table

from benchmarks.pictures import accuracy
from benchmarks.pictures.cost import CAP_MB, cost_of
from bot.vision import MOST_BYTES
from tests.support.pictures import file_of, make_terminal, photograph, screenshot

Folder = Annotated[Path | None, typer.Argument(help="Real pictures, with their index.json.")]


def files(seed: int) -> Iterator[tuple[str, bytes]]:
    pillow_heif.register_heif_opener()
    screen = screenshot(make_terminal(Random(seed), length=8))
    photo = photograph(screen, seed, accuracy.PHONE, bulge=0.04)
    yield "Screenshot, PNG", file_of(screen, "PNG")
    yield "12 MP, JPEG", file_of(photo, quality=92)
    yield "12 MP, PNG", file_of(photo, "PNG", compress_level=1)
    yield "12 MP, WebP", file_of(photo, "WEBP", method=0)
    yield "12 MP, HEIC", file_of(photo, "HEIF", enc_params={"preset": "ultrafast"})
    yield "12 MP, no terminal", file_of(Image.effect_noise(accuracy.PHONE, 20))
    largest = screen.resize((8900, 6700))
    yield "60 MP, JPEG", file_of(largest)
    yield "60 MP, PNG", file_of(largest, "PNG", compress_level=1)
    yield "60 MP, WebP", file_of(largest, "WEBP", method=0)
    yield "60 MP, HEIC", file_of(largest, "HEIF", enc_params={"preset": "ultrafast"})
    yield "61 MP, PNG", file_of(Image.new("1", (9000, 6800)), "PNG")
    yield "900 MP, PNG", file_of(Image.new("1", (30_000, 30_000)), "PNG", compress_level=1)
    yield "Over 25 MB", bytes(MOST_BYTES + 1)


def main(
    folder: Folder = None,
    photos: Annotated[int, typer.Option(help="Simulated photos of each real picture.")] = 3,
    drawn: Annotated[int, typer.Option(help="Simulated photos of drawn terminals.")] = 100,
    cost: Annotated[bool, typer.Option(help="Measure CPU time and memory.")] = True,
    seed: int = 1,
) -> None:
    cv2.setNumThreads(1)
    sets = {"Photos of drawn terminals": accuracy.drawn(drawn, seed)}
    if folder:
        sets["Real games"] = accuracy.labelled(folder, clones=False)
        sets["Photos of those"] = accuracy.photographed(folder, photos, seed)
        sets["Clones"] = accuracy.labelled(folder, clones=True)
    scores = {name: accuracy.score(cases) for name, cases in sets.items()}
    table = Table("", "Words right", "Whole", "Wrong, no doubt", "Words doubted", "Warned", "Logs")
    for name, n in scores.items():
        if n["pictures"]:
            table.add_row(
                name,
                f"{n['right']} of {n['words']} ({n['right'] / n['words']:.1%})",
                f"{n['whole']} of {n['pictures']}",
                *(str(n.get(count, "")) for count in ("silent", "doubted", "warned", "logs")),
            )
    Console().print(table)

    if cost:
        title = f"A fresh worker, with its data capped at {CAP_MB} MB"
        table = Table("", "File", "Outcome", "First, CPU", "Later, CPU", "Peak", title=title)
        for name, file in files(seed):
            outcome, first, later, peak = cost_of(file)
            size = f"{len(file) / 2**20:.1f} MB"
            table.add_row(name, size, outcome, f"{first:.2f} s", f"{later:.2f} s", f"{peak} MB")
        Console().print(table)
    raise typer.Exit(int(bool(folder and scores["Real games"]["silent"])))


if __name__ == "__main__":
    typer.run(main)
