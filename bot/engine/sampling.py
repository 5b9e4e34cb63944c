"""Sample the codes that fit the clues, and estimate their number, by population annealing.

A crowd of random codes is cooled in stages. At each stage the walkers that miss the clues by more
die out, the others multiply, and all walk on. The share that survives each stage, multiplied up,
says how rare a fitting code is.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.clues import Size
from bot.engine.kernels import Array
from bot.engine.kernels.annealing import COPIES, TOKENS, walk
from bot.engine.kernels.splitting import RADIX
from bot.engine.pool import Clue, Pool, as_rows

WALKERS = 2048
NOISE = 8192
"""How many places there are to start reading the random numbers that all moves share."""
COOLING = (0.15, 0.3, 0.5, 0.7, 0.9, 1.1, 1.3, 1.5, 1.75, 2.0, 2.25, 2.5)
"""The inverse temperature of each stage."""
RECOLOURINGS = 0.2
NO_TOKEN = 255


class Sample(NamedTuple):
    """Distinct codes that fit, codes that nearly do, and an estimate of how many fit."""

    rows: Array
    near: Array
    estimate: float


def random_codes(size: Size, count: int, rng: np.random.Generator) -> Array:
    """Uniformly random codes, one a row."""
    if size.repeats:
        return rng.integers(size.colours, size=(count, size.length), dtype=np.uint8)
    return as_rows(rng.random((count, size.colours)).argsort()[:, : size.length])


def distinct(rows: Array) -> Array:
    """The rows without their repetitions, in the order that they first appear."""
    keys = rows @ RADIX ** np.arange(rows.shape[1])
    return rows[np.sort(np.unique(keys, return_index=True)[1])]


class Crowd:
    """Walkers, and how far each is from each clue."""

    def __init__(self, size: Size, clues: Sequence[Clue], rng: np.random.Generator) -> None:
        self.size, self.rng = size, rng
        guesses = as_rows([guess for guess, _ in clues]).reshape(len(clues), size.length)
        self.guessed = as_rows(guesses.T)
        self.tokens = np.full((len(clues), TOKENS), NO_TOKEN, np.uint8)
        earlier = np.tril(guesses[:, :, None] == guesses[:, None, :], -1).sum(axis=2)
        self.tokens[:, : size.length] = guesses * COPIES + earlier
        self.shifts = rng.integers(1, size.colours, NOISE + WALKERS, np.uint8)
        self.noise = rng.standard_exponential(NOISE + WALKERS, np.float32)

        pool = Pool.of(random_codes(size, WALKERS, rng), size.colours)
        common, placed = np.divmod(pool.table(guesses), RADIX)
        wanted = [score.placed for _, score in clues] + [score.common for _, score in clues]
        self.pegs = pool.pegs
        self.errors = np.vstack([placed, common]).view(np.int8) - np.array(wanted, np.int8)[:, None]
        self.coldness = 0.0
        self.mass = float(size.codes)
        """The sum of exp(-coldness * energy) over all codes."""

    def energies(self) -> Array:
        """How far each walker is from fitting."""
        energies: Array = np.abs(self.errors).sum(axis=0, dtype=np.int16)
        return energies

    def cool(self, coldness: float) -> None:
        """Lower the temperature, and redraw the walkers by how well they bear it."""
        running = np.exp((self.coldness - coldness) * self.energies()).cumsum()
        marks = (np.arange(WALKERS) + self.rng.random()) * (running[-1] / WALKERS)
        survivors = running.searchsorted(marks).clip(max=WALKERS - 1)
        self.pegs, self.errors = self.pegs.take(survivors, 1), self.errors.take(survivors, 1)
        self.coldness = coldness
        self.mass *= running[-1] / WALKERS

    def walk(self, steps: int) -> None:
        """Let every walker try so many moves."""
        size = self.size
        draws = self.rng.random((steps, 4))
        moves = (draws[:, :3] * (size.length, size.length, NOISE)).astype(np.int64)
        moves[:, 1] = np.where(draws[:, 3] < RECOLOURINGS, moves[:, 0], moves[:, 1])
        allowances = (self.noise / self.coldness).astype(np.int8)
        walk(
            self.pegs, self.errors, self.guessed, self.tokens, size.colours, size.repeats,
            moves, self.shifts, allowances,
        )  # fmt: skip


def anneal(
    size: Size, clues: Sequence[Clue], stride: int, wanted: int, rng: np.random.Generator
) -> Sample:
    """Cool one crowd, with `stride` moves a stage, and gather the fitting codes on its way."""
    crowd = Crowd(size, clues, rng)
    for coldness in COOLING:
        crowd.cool(coldness)
        crowd.walk(stride)
    found = []
    for _ in range(8):
        crowd.walk(stride // 2)
        found.append(crowd.pegs.T[crowd.energies() == 0])
    rows = np.vstack(found)
    near = crowd.pegs.T[crowd.energies().argsort(kind="stable")]
    return Sample(distinct(rows[::-1]), near, crowd.mass * len(rows) / (8 * WALKERS))


def sample_codes(
    size: Size, clues: Sequence[Clue], wanted: int, steps: int, rng: np.random.Generator
) -> Sample:
    """Anneal ever more slowly until enough codes are found, or the steps run out."""
    stride = 2 * size.length
    sample = anneal(size, clues, stride, wanted, rng)
    while len(sample.rows) < min(wanted // 8, max(sample.estimate / 2, 1)):
        stride *= 3
        if stride * len(clues) * 16 > (steps // 16 if len(sample.rows) else steps):
            break
        more = anneal(size, clues, stride, wanted, rng)
        sample = more._replace(rows=distinct(np.vstack([more.rows, sample.rows])))
    return sample._replace(
        rows=sample.rows[:wanted], estimate=max(sample.estimate, len(sample.rows))
    )
