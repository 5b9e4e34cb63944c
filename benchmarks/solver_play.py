"""Play the solver against secrets, through its public functions, and time every move."""

import gc
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

from bot.engine import Advice, Code, Score, codes, score, solve_code, solve_word, words
from bot.engine.clues import Size

T = TypeVar("T")
Clues = tuple[tuple[Any, Score], ...]
Solver = Callable[[Clues], Advice[Any]]


def progress(items: Sequence[T], label: str) -> Iterator[T]:
    """The items, under a progress bar that stays out of redirected output."""
    yield from track(items, label, console=Console(stderr=True), transient=True)


def forget() -> None:
    """Empty the solvers' caches of advice, so that what is timed next is really worked out."""
    codes.advise.cache_clear()
    words.next_guess.cache_clear()


def code_solver(size: Size) -> Solver:
    return lambda clues: solve_code(size.length, size.colours, clues, size.repeats)


def word_solver(length: int) -> Solver:
    return lambda clues: solve_word(length, clues)


def random_code(size: Size, rng: Random) -> Code:
    if size.repeats:
        return tuple(rng.choices(range(size.colours), k=size.length))
    return tuple(rng.sample(range(size.colours), size.length))


def all_codes(size: Size) -> list[Code]:
    return list(product(range(size.colours), repeat=size.length))


def scored(guesses: Sequence[Any], secret: Any) -> Clues:
    return tuple((guess, score(guess, secret)) for guess in guesses)


@dataclass
class Record:
    """Games of one puzzle. A position is solved once, and each game through it pays its time."""

    solver: Solver
    moves: dict[Clues, tuple[Any, float]] = field(default_factory=dict)
    guesses: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        forget()

    def play(self, secret: Any, clues: Clues = ()) -> Clues:
        """Play on from the clues to the win."""
        gc.freeze()  # Or collecting this record of earlier games would count as a slow move.
        spent = 0.0
        while not clues or clues[-1][0] != secret:
            if clues not in self.moves:
                start = time.process_time()
                guess = self.solver(clues).guess
                self.moves[clues] = guess, time.process_time() - start
            guess, seconds = self.moves[clues]
            clues, spent = (*clues, (guess, score(guess, secret))), spent + seconds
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
