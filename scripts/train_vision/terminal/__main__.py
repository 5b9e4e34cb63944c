"""Train one of the picture reader's networks on drawn text, and write its weights.

    python -m scripts.train_vision.terminal {finder,namer} FONT_FOLDER

This alone needs PyTorch and onnx. docs/solver.md says where the fonts come from.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from bot.vision.arrays import Floats
from bot.vision.networks import WEIGHTS
from bot.vision.terminal.glyphs import (
    CELL_HEIGHT,
    CELL_WIDTH,
    CHARACTERS,
    STRIDE,
    Cells,
    even_out,
    straighten,
)
from scripts.train_vision.terminal.fonts import typefaces
from scripts.train_vision.terminal.pages import BLANK, draw_page, random_text

SEED = 2077
SIDE = 128
ROWS, COLUMNS = 5, 16

Text = NDArray[np.intp]
Example = tuple[Floats, NDArray[np.generic]]


def layer(
    inputs: int,
    outputs: int,
    size: int | tuple[int, int] = 3,
    stride: int | tuple[int, int] = 1,
    padding: int | tuple[int, int] = 1,
    dilation: int = 1,
) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def finder() -> nn.Module:
    """At every fourth pixel: whether a glyph is centred near, exactly where, and its two axes."""
    return nn.Sequential(
        layer(1, 16, 5, 2, 2),
        layer(16, 32, 3, 2),
        layer(32, 32),
        layer(32, 32, padding=2, dilation=2),
        layer(32, 32, padding=2, dilation=2),
        layer(32, 32),
        nn.Conv2d(32, 7, 1),
    )


def finder_example(face: Floats, source: Text, rng: Generator) -> Example:
    pitch = np.exp(rng.uniform(np.log(5.5), np.log(19)))
    text = _passage(source, int(SIDE / pitch * 0.8) + 2, int(SIDE / pitch * 1.2) + 2, rng)
    if rng.random() < 0.35:
        text[:, rng.integers(text.shape[1]) :] = BLANK
    if rng.random() < 0.25:
        text[: rng.integers(len(text))] = BLANK
    page = draw_page(face, text, pitch, rng.normal(0, rng.choice([0.05, 0.25])), rng, SIDE)
    glyphs = page.cells[text.ravel() != BLANK]
    target = np.zeros((7, SIDE // STRIDE, SIDE // STRIDE), np.float32)
    for corner in ((0, 0), (0, 1), (1, 0), (1, 1)):
        at = np.floor(glyphs.centres / STRIDE).astype(int) + corner
        inside = ((at >= 0) & (at < SIDE // STRIDE)).all(axis=1)
        offset = glyphs.centres / STRIDE - at
        heat = np.exp(-1.5 * (offset**2).sum(axis=1))
        values = np.c_[heat, offset, glyphs.across / STRIDE, glyphs.down / STRIDE]
        inside[inside] = heat[inside] > target[0, at[inside, 1], at[inside, 0]]
        target[:, at[inside, 1], at[inside, 0]] = values[inside].T
    return even_out(page.picture)[None, None], target[None]


def finder_loss(answer: Tensor, target: Tensor) -> Tensor:
    heat = target[:, 0]
    misplaced = ((answer[:, 1:] - target[:, 1:]).abs().mean(dim=1) * heat).sum() / heat.sum()
    return 6 * functional.binary_cross_entropy_with_logits(answer[:, 0], heat) + misplaced


def namer() -> nn.Module:
    """For each cell of a straightened line: a score for each character."""
    return nn.Sequential(
        layer(1, 32, 6, 2, 2),
        layer(32, 32),
        layer(32, 64, 4, 2),
        layer(64, 64),
        layer(64, 128, (CELL_HEIGHT // 4, CELL_WIDTH // 4), (1, CELL_WIDTH // 4), 0),
        layer(128, 160, (1, 3), 1, (0, 1)),
        nn.Conv2d(160, len(CHARACTERS), 1),
    )


def namer_example(face: Floats, source: Text, rng: Generator) -> Example:
    """A page's cells, cut out as inexactly as the finder places them."""
    text = _passage(source, ROWS, COLUMNS, rng)
    page = draw_page(face, text, rng.uniform(5.5, 15), rng.normal(0, 0.05), rng)
    cells = page.cells
    slips = rng.normal(0, 0.05, (ROWS, 2)).repeat(COLUMNS, axis=0)
    slips += rng.normal(0, rng.uniform(0, 0.05), slips.shape)
    centres = cells.centres + slips[:, :1] * cells.across + slips[:, 1:] * cells.down
    down = cells.down * np.exp(rng.normal(0, 0.08)) + cells.across * rng.normal(0, 0.06)
    strip = straighten(page.picture, Cells(centres, cells.across, down))
    return strip[None, None], text.reshape(1, -1)


def namer_loss(answer: Tensor, target: Tensor) -> Tensor:
    return functional.cross_entropy(answer[:, :, 0], target, label_smoothing=0.002)


class Course(NamedTuple):
    """How one network is trained."""

    network: Callable[[], nn.Module]
    example: Callable[[Floats, Text, Generator], Example]
    loss: Callable[[Tensor, Tensor], Tensor]
    steps: int


COURSES = {
    "finder": Course(finder, finder_example, finder_loss, 16_000),
    "namer": Course(namer, namer_example, namer_loss, 14_000),
}
BATCH = 8


def train(course: Course, fonts: Path, steps: int) -> nn.Module:
    torch.manual_seed(SEED)
    rng = np.random.default_rng(SEED)
    faces, source = typefaces(fonts, rng), random_text(1_000_000, rng)
    network = course.network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    losses = []
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = 5e-3 * min((step + 1) / 200, 1 - step / steps)
        batch = [
            course.example(faces[i], source, rng) for i in rng.integers(len(faces), size=BATCH)
        ]
        pictures, targets = (torch.from_numpy(np.concatenate(p)) for p in zip(*batch, strict=True))
        with torch.autocast("cpu", torch.bfloat16):
            answer = network(pictures.to(memory_format=torch.channels_last))
        loss = course.loss(answer.float(), targets)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        losses.append(loss.item())
        if (step + 1) % max(1, steps // 20) == 0:
            print(
                f"{step + 1}: loss {np.mean(losses):.3f}, {time.process_time():.0f} s", flush=True
            )
            losses.clear()
    return network.eval()


def _passage(source: Text, rows: int, columns: int, rng: Generator) -> Text:
    start = rng.integers(len(source) - rows * columns)
    return source[start : start + rows * columns].reshape(rows, columns).copy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("fonts", type=Path, help="a folder with the fonts anywhere under it")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--into", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    course = COURSES[options.network]
    torch.onnx.export(
        train(course, options.fonts, options.steps or course.steps),
        (torch.zeros(1, 1, CELL_HEIGHT, 8 * CELL_WIDTH),),
        options.into / f"{options.network}.onnx",
        input_names=["picture"],
        dynamic_axes={"picture": {2: "height", 3: "width"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
