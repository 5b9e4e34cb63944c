"""Train the network that names the letters on tiles. It needs only the bot's own dependencies.

python -m scripts.train_vision.tiles FONT_FOLDER
"""

import time
from itertools import pairwise
from pathlib import Path
from random import Random

import cv2
import numpy as np
import typer

from bot.vision.arrays import Floats, softmax
from bot.vision.tiles.letters import ACCENTS, SHAPES, WEIGHTS_FILE, features, parts
from scripts.train_vision.tiles.samples import Face, faces, sample

HIDDEN = (320, 192)
BATCH, RATE, DECAY = 500, 0.003, 0.05


def draw_batch(fonts: list[Face], rng: Random) -> tuple[Floats, Floats]:
    """The features of some samples, and the answers that are wanted for them."""
    windows, characters = zip(*(sample(fonts, rng) for _ in range(BATCH)), strict=True)
    wanted = np.zeros((BATCH, len(SHAPES) + len(ACCENTS)), np.float32)
    for row, (shape, accent) in enumerate(map(parts, characters)):
        wanted[row, [SHAPES.index(shape), len(SHAPES) + ACCENTS.index(accent)]] = 1
    return features(np.array(windows)), wanted


def gradients(arrays: list[Floats], inputs: Floats, wanted: Floats) -> tuple[list[Floats], float]:
    """The slope of the loss for each layer's weights and bias, and the loss."""
    values = [inputs]
    for weights, bias in zip(arrays[:-2:2], arrays[1:-2:2], strict=True):
        values.append(np.maximum(values[-1] @ weights + bias, 0))
    scores = values[-1] @ arrays[-2] + arrays[-1]
    chances = np.hstack([softmax(part) for part in np.hsplit(scores, [len(SHAPES)])]) + 1e-12
    error = (chances - wanted) / BATCH
    slopes: list[Floats] = []
    for layer in reversed(range(len(values))):
        slopes = [values[layer].T @ error, error.sum(axis=0), *slopes]
        if layer:
            error = (error @ arrays[2 * layer].T) * (values[layer] > 0)
    return slopes, float(-np.log(chances[wanted > 0]).sum() / BATCH)


def main(folder: Path, batches: int = 500, epochs: int = 10, seed: int = 1) -> None:
    """Draw the samples, fit the network with AdamW, and write its weights into the package."""
    cv2.setNumThreads(1)
    cv2.setRNGSeed(seed)
    rng, fonts = Random(seed), faces(folder)
    check, *data = [draw_batch(fonts, rng) for _ in range(batches + 1)]
    usual = check[0].mean(axis=0)
    arrays: list[Floats] = []
    normal = np.random.default_rng(seed).standard_normal
    for shape in pairwise((len(usual), *HIDDEN, check[1].shape[1])):
        arrays += [normal(shape, np.float32) * (2 / shape[0]) ** 0.5, np.zeros(shape[1], "f4")]
    means, squares = ([np.zeros_like(array) for array in arrays] for _ in range(2))
    for epoch in range(epochs):
        rng.shuffle(data)
        for step, (inputs, wanted) in enumerate(data, epoch * batches):
            rate = RATE * min(step / 200, 1 - step / (epochs * batches))
            slopes, loss = gradients(arrays, inputs - usual, wanted)
            for array, slope, mean, square in zip(arrays, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope + 1e-16 - square)
                array -= rate * (mean / np.sqrt(square) + DECAY * array)
        unseen = gradients(arrays, check[0] - usual, check[1])[1]
        print(f"{len(fonts)} fonts, {time.process_time():.0f} s: {loss:.3f}, unseen {unseen:.3f}")
    arrays[1] -= usual @ arrays[0]
    np.savez_compressed(WEIGHTS_FILE, *(array.astype(np.float16) for array in arrays))


if __name__ == "__main__":
    typer.run(main)
