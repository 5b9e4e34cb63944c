"""Several boards at once, beside Doddle's entropy solver on the same secrets."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np
from rich.table import Table

from benchmarks.solver.games import forget, progress, read_list, scaled
from benchmarks.terminal import spread, timed
from bot.engine import Puzzle, boards_after, solve_boards, usual_rows
from bot.words import ENGLISH, language

WORDLE = Puzzle.of_words(5, "colours")
GAMES = {2: 2000, 4: 1000, 8: 500, 16: 200}
"""How many games are played at full scale, by the number of boards."""
DODDLE_GAMES = {2: 100, 4: 50, 8: 25}
"""Doddle is slow, and plays only the first of them."""
DODDLE_OPENING = "SALET"

Player = Callable[[Sequence[str]], int]
"""Plays against some secrets, and says how many guesses that took."""


def deals(words: Sequence[str], boards: int, rng: Random) -> Iterator[list[str]]:
    """Endless deals of different secrets, which use every word equally often."""
    while True:
        shuffled = rng.sample(words, len(words))
        yield from (shuffled[at - boards : at] for at in range(boards, len(words) + 1, boards))


def ours(**options) -> Player:
    """Follows `solve_boards`. Only the first step's advice is remembered from game to game."""
    openings: dict[int, str] = {}

    def play(secrets: Sequence[str]) -> int:
        if len(secrets) not in openings:
            openings[len(secrets)] = solve_boards(5, [[] for _ in secrets], **options).guess
        forget()
        played = [openings[len(secrets)]]
        while not set(secrets) <= set(played):
            played.append(solve_boards(5, boards_after(WORDLE, played, secrets), **options).guess)
        return len(played)

    return play


def doddle(answers: Sequence[str]) -> Player | None:
    """Doddle, with all its scores worked out beforehand, if it is installed."""
    if not find_spec("doddle"):
        return None
    vars(np).setdefault("bool8", np.bool_)  # Doddle predates NumPy 2.
    from doddle import Doddle

    peer = Doddle(solver_type="entropy", lazy_eval=False, extras=list(answers))
    peer(answer=list(answers[:2]), guess=DODDLE_OPENING)  # Compiles its kernels.
    return lambda secrets: peer(answer=list(secrets), guess=DODDLE_OPENING).rows[-1].n


def row(label: str, player: Player, games: Sequence[Sequence[str]]) -> list[str]:
    boards, start = len(games[0]), time.process_time()
    counts = [player(secrets) for secrets in progress(games, f"{boards} boards, {label}")]
    seconds = (time.process_time() - start) / len(counts)
    return [
        str(boards),
        label,
        f"{len(counts):,}",
        f"{fmean(counts):.3f}",
        f"{stdev(counts) / sqrt(len(counts)):.3f}",
        str(sum(count > usual_rows(boards) for count in counts)),
        f"{1000 * seconds:.0f}",
    ]


def games(scale: float, rng: Random, lists: Path | None) -> Table:
    """Whole games in the usual rows: on Wordle's lists if they are given, and on the dictionary."""
    headings = "Boards", "Solver", "Games", "Mean", "Standard error", "Lost", "Game ms"
    table = Table(*headings, title="Several boards")
    answers = read_list(lists, "answers") if lists else ENGLISH.secrets(5)
    given = ours(secrets=answers, guesses=read_list(lists, "guesses")) if lists else None
    peer = doddle(answers) if lists else None
    if not peer:
        table.caption = "Give --lists, and install doddle, to compare with Doddle."
    for boards, count in GAMES.items():
        dealt = list(islice(deals(answers, boards, rng), scaled(count, scale)))
        if given:
            table.add_row(*row("Ours, given the lists", given, dealt))
        if given and peer and boards in DODDLE_GAMES:
            shared = dealt[: scaled(DODDLE_GAMES[boards], scale)]
            table.add_row(*row("The same, on Doddle's games", given, shared))
            table.add_row(*row("Doddle", peer, shared))
        table.add_row(*row("Ours, on its dictionary", ours(), dealt[: scaled(count / 5, scale)]))
    return table


def steps(scale: float, rng: Random) -> Table:
    """Advice for 16 boards with nothing cached but the words, after guesses that tell little."""
    headings = "Language", "Letters", "Steps", "Median ms", "p99 ms", "Worst ms"
    table = Table(*headings, title="Any step of 16 boards")
    for code, length in progress([("en", 4), ("en", 5), ("en", 8), ("de", 5), ("de", 8)], "Steps"):
        puzzle, words = Puzzle.of_words(length, "colours", code), language(code).secrets(length)
        solve_boards(length, [[]], language=code)
        times = []
        for run in range(scaled(40, scale)):
            played = [
                rng.choice([rng.choice(words), rng.choice(puzzle.alphabet.symbols) * length])
                for _ in range(run and rng.randint(1, 3))
            ]
            boards = boards_after(puzzle, played, rng.sample(words, 16))
            forget()
            times.append(timed(partial(solve_boards, length, boards, language=code))[1])
        table.add_row(code, str(length), str(len(times)), *spread(times))
    return table


def chances(scale: float, rng: Random, lists: Path | None) -> Table:
    """The chances of the first two steps with too few rows, beside the share of games then won.

    The solver has only its dictionary. The secrets are Wordle's answers, if those are given.
    """
    answers = read_list(lists, "answers") if lists else ENGLISH.secrets(5)
    headings = "Boards", "Rows", "Games", "Said at first", "Said next", "Won"
    table = Table(*headings, title="Winning several boards in time")
    for boards, rows in (2, 4), (2, 5), (4, 6), (4, 7), (8, 10), (8, 11), (16, 18):
        first, later, won = solve_boards(5, [[]] * boards, rows=rows), [], []
        dealt = list(islice(deals(answers, boards, rng), scaled(100, scale)))
        player = ours(rows=rows)
        for secrets in progress(dealt, f"{boards} boards"):
            clues = boards_after(WORDLE, [first.guess], secrets)
            later.append(solve_boards(5, clues, rows=rows).win_chance)
            won.append(player(secrets) <= rows)
        shares = (f"{share:.0%}" for share in (first.win_chance, fmean(later), fmean(won)))
        table.add_row(str(boards), str(rows), str(len(dealt)), *shares)
    return table
