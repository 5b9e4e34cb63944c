"""The solver on the dictionary: its games under each rule, and its slowest steps."""

from functools import cache, partial
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
from rich.table import Table

from benchmarks.solver.games import (
    RESULTS,
    conflict,
    every_secret,
    forget,
    progress,
    random_secret,
    results,
    scaled,
)
from benchmarks.terminal import spread, timed
from bot.engine import RULES, Puzzle
from bot.engine.candidates import Candidates
from bot.engine.solving import solver_for
from bot.words import LENGTHS, Vocabulary, language

SHORT = range(3, 8)
"""The lengths at which every secret is played."""
LONG_WORD_GAMES = 400


def greedy_entropy(puzzle: Puzzle, secrets) -> str:
    """The mean, and the worst game, of the usual way to solve words: the most telling guess.

    It has the solver's words and weights. Of equal guesses it takes the likeliest candidate.
    """
    solver = solver_for(puzzle)

    @cache
    def guess_after(clues):
        move = solver.decision(clues, solver.find(clues))
        left = move.candidates
        guesses = np.vstack([left.rows, move.others]) if len(left) > 2 else left.rows
        masses = np.zeros((len(guesses), 256))
        for scores, weight in zip(left.table(guesses).T, left.weights, strict=True):
            masses[np.arange(len(guesses)), scores] += weight
        crowding = (masses * np.log(np.maximum(masses, 1))).sum(axis=1).round(6)
        return Candidates.of(puzzle, guesses[[crowding.argmin()]]).first(1)[0]

    def game(secret):
        clues = ()
        while (guess := guess_after(clues)) != secret:
            clues = (*clues, (guess, puzzle.score(guess, secret)))
        return len(clues) + 1

    counts = [game(secret) for secret in progress(secrets, "Greedy entropy")]
    return f"{fmean(counts):.3f} ({max(counts)})"


def games(scale: float, rng: Random) -> Table:
    table = Table("Rule", "Letters", *RESULTS, "Greedy entropy", title="The bot's own secrets")
    for rule, length in product(RULES, LENGTHS):
        if rule != "classic" and length not in (4, 5, 6, 8, 12):
            continue
        puzzle = Puzzle.of_words(length, rule)
        every = every_secret(puzzle)
        count = scaled(len(every) if length in SHORT else LONG_WORD_GAMES, scale)
        secrets = rng.sample(every, min(count, len(every)))
        cells = results(puzzle, secrets, len(secrets) == len(every))
        greedy = greedy_entropy(puzzle, secrets) if length in (4, 5) else ""
        table.add_row(rule, str(length), *cells, greedy)
    return table


def steps(scale: float, rng: Random) -> Table:
    """Advice with nothing cached but the words, at every length, after guesses that tell little.

    A guess is a word, or a few letters repeated. One word is added, so that the book is of no help.
    """
    headings = "Language", "Rule", "Steps", "Median ms", "p99 ms", "Worst ms", "Worst at"
    table = Table(*headings, title="Any step")
    for code, rule in product(("en", "de"), RULES):
        times = []
        for length in progress(LENGTHS, f"{code} {rule}"):
            puzzle, letters = Puzzle.of_words(length, rule, code), language(code).letters
            vocabulary = Vocabulary(language(code), added=frozenset({letters[0] * length}))
            conflict(puzzle, (), vocabulary=vocabulary)
            for run in range(scaled(24, scale)):
                secret = random_secret(puzzle, rng)
                guesses = [
                    "".join(rng.choices(rng.sample(letters, rng.randint(1, 4)), k=length))
                    if rng.random() < 0.5
                    else random_secret(puzzle, rng)
                    for _ in range(run and rng.randint(1, 3))
                ]
                clues = [(each, puzzle.score(each, secret)) for each in guesses if each != secret]
                hard = rule == "colours" and rng.random() < 0.3
                options = {"rows": rng.choice((None, 4, 6)), "hard": hard, "vocabulary": vocabulary}
                forget()
                _, ms = timed(partial(conflict, puzzle, clues, **options))
                times.append((ms, length))
        cells = spread([ms for ms, _ in times])
        table.add_row(code, rule, str(len(times)), *cells, f"{max(times)[1]} letters")
    return table
