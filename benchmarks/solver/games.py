"""Play the solver against secrets, through its public functions, and time every move."""

import gc
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations, product
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

from bot.engine import Conflict, Letters, Puzzle, solve, solver
from bot.engine.boards.solver import boards_advice
from bot.words import language

T = TypeVar("T")
Clues = tuple[tuple[Any, Any], ...]


def progress(items: Sequence[T], label: str) -> Iterator[T]:
    """The items, under a progress bar that stays out of redirected output."""
    console = Console(stderr=True)
    yield from track(items, label, console=console, transient=True, disable=not console.is_terminal)


def read_list(folder: Path, name: str) -> tuple[str, ...]:
    """The words of a published list, in capitals."""
    return tuple((folder / f"{name}.txt").read_text("utf-8").upper().split())


def scaled(count: float, scale: float) -> int:
    return max(round(count * scale), 2)


def forget() -> None:
    """Empty the solver's caches of advice, so that what is timed next is really worked out."""
    boards_advice.cache_clear()
    solver.advice.cache_clear()
    solver.fitting.cache_clear()


def name_of(puzzle: Puzzle) -> str:
    if isinstance(puzzle.alphabet, Letters):
        return f"{puzzle.length} letters, {puzzle.rule.name}"
    return f"{puzzle.length}×{puzzle.alphabet.size}{'' if puzzle.repeats else ' without repeats'}"


def every_secret(puzzle: Puzzle) -> Sequence[Any]:
    """Every code, or every word that the bot may pick."""
    if isinstance(puzzle.alphabet, Letters):
        return language(puzzle.alphabet.language).secrets(puzzle.length)
    symbols, length = range(puzzle.alphabet.size), puzzle.length
    return list(
        product(symbols, repeat=length) if puzzle.repeats else permutations(symbols, length)
    )


def random_secret(puzzle: Puzzle, rng: Random) -> Any:
    if isinstance(puzzle.alphabet, Letters):
        return rng.choice(every_secret(puzzle))
    draw = rng.choices if puzzle.repeats else rng.sample
    return tuple(draw(range(puzzle.alphabet.size), k=puzzle.length))


def conflict(puzzle: Puzzle, clues: Clues, **options: Any) -> Conflict | None:
    try:
        solve(puzzle, clues, **options)
    except Conflict as found:
        return found
    return None


@dataclass
class Record:
    """Games of one puzzle. A position is solved once, and each game through it pays its time."""

    puzzle: Puzzle
    options: dict[str, Any] = field(default_factory=dict)
    moves: dict[Clues, tuple[Any, float]] = field(default_factory=dict)
    guesses: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        forget()

    def move(self, clues: Clues) -> tuple[Any, float]:
        if clues not in self.moves:
            start = time.process_time()
            guess = solve(self.puzzle, clues, **self.options).guess
            self.moves[clues] = guess, time.process_time() - start
        return self.moves[clues]

    def play(self, secret: Any) -> Clues:
        gc.freeze()  # Or collecting this record of earlier games would count as a slow move.
        clues, spent = (), 0.0
        while not clues or clues[-1][0] != secret:
            guess, seconds = self.move(clues)
            clues, spent = (*clues, (guess, self.puzzle.score(guess, secret))), spent + seconds
        self.guesses.append(len(clues))
        self.seconds.append(spent)
        return clues

    @property
    def mean(self) -> float:
        return fmean(self.guesses)

    @property
    def standard_error(self) -> float:
        return stdev(self.guesses) / sqrt(len(self.guesses))

    @property
    def worst_move(self) -> float:
        return max(seconds for _, seconds in self.moves.values())

    @property
    def all_seconds(self) -> float:
        return sum(seconds for _, seconds in self.moves.values())


RESULTS = ("Games", "Mean", "Standard error", "Worst", "Game ms", "Worst move ms")


def results(puzzle: Puzzle, secrets: Sequence[Any], every: bool) -> list[str]:
    """The cells under `RESULTS`. There is no error when `every` secret is played."""
    solve(puzzle)  # Loads the words.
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
