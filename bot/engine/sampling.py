"""Sample the codes that fit the clues, and estimate their number, by population annealing.

A crowd of random codes is cooled in stages. At each stage the walkers that miss the clues by more
die out, the others multiply, and all walk on. The share that survives each stage, multiplied up,
says how rare a fitting code is.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bot.engine.advice import SHOWN
from bot.engine.alphabets import Code
from bot.engine.candidates import Candidates, guesses_of
from bot.engine.kernels import Array
from bot.engine.kernels.annealing import COPIES, TOKENS, walk
from bot.engine.puzzle import Clue, Puzzle
from bot.engine.rules.classic import RADIX

WALKERS = 2048
NOISE = 8192
"""How many places there are to start reading the random numbers that all moves share."""
COOLING = (0.25, 0.5, 0.8, 1.1, 1.4, 1.7)
"""The inverse temperature of each stage."""
GATHERING = (2.0,) * 10 + (2.4, 3.0)
"""The further stages, half as long, after each of which the walkers that fit are gathered."""
MOVE_OVERHEAD = 3
"""What a move costs besides its clues, in clues."""
SLOWER = 3
"""How much longer each attempt takes than the last."""
RECOLOURINGS = 0.25
"""The share of moves that change a colour. The others are swaps."""
ROUGHNESS = 3
"""The factor by which an estimate may be out."""
NO_TOKEN = 255


class Sample(NamedTuple):
    """Distinct codes that fit, and an estimate of how many fit."""

    rows: Array
    estimate: float
    walkers: Array
    """Where the walkers ended, whether they fit or not."""


def random_codes(puzzle: Puzzle[Code], count: int, rng: np.random.Generator) -> Array:
    """Uniformly random codes, one a row."""
    if puzzle.repeats:
        return rng.integers(puzzle.alphabet.size, size=(count, puzzle.length), dtype=np.uint8)
    return rng.random((count, puzzle.alphabet.size)).argsort()[:, : puzzle.length].astype(np.uint8)


def draw(weights: Array, rng: np.random.Generator) -> Array:
    """An index for each walker, with every index as nearly in proportion as can be."""
    running = weights.cumsum()
    marks = (np.arange(WALKERS) + rng.random()) * (running[-1] / WALKERS)
    indices: Array = running[:-1].searchsorted(marks)
    return indices


def random_arrangements(
    puzzle: Puzzle[Code], palettes: Array, rng: np.random.Generator
) -> tuple[Array, float]:
    """A uniformly random code with one of these palettes for each walker, and how many exist."""
    factorials = np.cumprod([1.0, *range(1, puzzle.length + 1)])
    ways = factorials[-1] / factorials[palettes].prod(axis=1)
    colours = np.tile(np.arange(puzzle.alphabet.size, dtype=np.uint8), WALKERS)
    ordered = colours.repeat(palettes[draw(ways, rng)].ravel()).reshape(WALKERS, puzzle.length)
    return rng.permuted(ordered, axis=1), ways.sum()


def distinct(rows: Array) -> Array:
    """The rows without their repetitions, in the order that they first appear."""
    keys = rows @ RADIX ** np.arange(rows.shape[1])
    return rows[np.sort(np.unique(keys, return_index=True)[1])]


class Crowd:
    """Walkers, and how far each is from each clue.

    Given the `palettes` that fit, the walkers start on those and only swap. That is faster, and no
    palette is lost on the way for want of a path to it.
    """

    def __init__(
        self,
        puzzle: Puzzle[Code],
        clues: Sequence[Clue],
        palettes: Array | None,
        rng: np.random.Generator,
    ) -> None:
        self.puzzle, self.rng = puzzle, rng
        guesses = guesses_of(puzzle, clues)
        self.guessed = np.ascontiguousarray(guesses.T)
        self.tokens = np.full((len(clues), TOKENS), NO_TOKEN, np.uint8)
        earlier = np.tril(guesses[:, :, None] == guesses[:, None, :], -1).sum(axis=2)
        self.tokens[:, : puzzle.length] = guesses * COPIES + earlier
        self.shifts = rng.integers(1, puzzle.alphabet.size, NOISE + WALKERS, np.uint8)
        self.noise = rng.standard_exponential(NOISE + WALKERS, np.float32)

        self.recolourings = RECOLOURINGS if palettes is None else 0
        if palettes is None:
            rows, codes = random_codes(puzzle, WALKERS, rng), float(puzzle.codes)
        else:
            rows, codes = random_arrangements(puzzle, palettes, rng)
        candidates = Candidates.of(puzzle, rows)
        common, placed = np.divmod(candidates.table(guesses), RADIX)
        wanted = [score.placed for _, score in clues] + [score.common for _, score in clues]
        self.pegs = candidates.pegs
        self.errors = np.vstack([placed, common]).view(np.int8) - np.array(wanted, np.int8)[:, None]
        self.coldness = 0.0
        self.mass = codes
        """The sum of exp(-coldness * energy) over all codes."""

    def energies(self) -> Array:
        """How far each walker is from fitting."""
        energies: Array = np.abs(self.errors).sum(axis=0, dtype=np.int16)
        return energies

    def cool(self, coldness: float) -> None:
        """Lower the temperature, and redraw the walkers by how well they bear it."""
        if coldness == self.coldness:
            return
        penalties = (coldness - self.coldness) * self.energies()
        fitness = np.exp(penalties.min() - penalties)
        survivors = draw(fitness, self.rng)
        self.pegs, self.errors = self.pegs.take(survivors, 1), self.errors.take(survivors, 1)
        self.coldness = coldness
        self.mass *= fitness.mean() * np.exp(-penalties.min())

    def walk(self, steps: int) -> None:
        """Let every walker try so many moves."""
        puzzle = self.puzzle
        draws = self.rng.random((steps, 4))
        moves = (draws[:, :3] * (puzzle.length, puzzle.length, NOISE)).astype(np.int64)
        gaps = 1 + (draws[:, 1] * (puzzle.length - 1)).astype(np.int64)
        gaps[draws[:, 3] < self.recolourings] = 0
        moves[:, 1] = (moves[:, 0] + gaps) % puzzle.length
        allowances = (self.noise / self.coldness).astype(np.int8)
        walk(
            self.pegs, self.errors, self.guessed, self.tokens, puzzle.alphabet.size, puzzle.repeats,
            moves, self.shifts, allowances,
        )  # fmt: skip


def anneal(crowd: Crowd, stride: int, wanted: int) -> Sample:
    """Cool one crowd, with `stride` moves a stage, and gather the fitting codes on its way."""
    for coldness in COOLING:
        crowd.cool(coldness)
        crowd.walk(stride)
    found, estimates = [], []
    for coldness in GATHERING:
        crowd.cool(coldness)
        crowd.walk(stride // 2)
        found.append(crowd.pegs.T[crowd.energies() == 0])
        estimates.append(crowd.mass * len(found[-1]) / WALKERS)
        if sum(map(len, found)) > 4 * wanted:
            break
    return Sample(distinct(np.vstack(found)), fmean(estimates), crowd.pegs.T)


def sample_codes(
    puzzle: Puzzle[Code],
    clues: Sequence[Clue],
    palettes: Array | None,
    wanted: int,
    effort: int,
    rng: np.random.Generator,
) -> Sample:
    """Anneal ever more slowly until some code is found or the effort is spent.

    Effort is counted in moves of a stage, times the clues that each move is tested against.
    Recolouring doubles that.
    """
    move = (len(clues) + MOVE_OVERHEAD) * (2 if palettes is None else 1)
    stride = min(puzzle.length * (len(clues) + 1), effort // move)
    while True:
        rows, estimate, walkers = anneal(Crowd(puzzle, clues, palettes, rng), stride, wanted)
        effort -= stride * move
        slower = min(SLOWER * stride, effort // move)
        if len(rows) or slower <= stride:
            break
        stride = slower
    if len(rows) <= SHOWN and estimate < ROUGHNESS * len(rows):
        estimate = len(rows)  # So few are found many times over: trust the count.
    return Sample(rows[rng.permutation(len(rows))[:wanted]], max(estimate, len(rows)), walkers)
