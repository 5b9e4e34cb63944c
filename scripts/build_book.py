"""Search far wider than a move has time for, and write what that finds to the solver's book.

    python -m scripts.build_book [CHAPTER ...]

Chapters are named like `4x6` and `5 letters`. Without any, it rebuilds them all. Run it after a
change to the dictionary, or to how guesses are chosen.
"""

import json
import sys
from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np
from rich.progress import track

from bot.engine import codes, words
from bot.engine.book import BOOK, chapters, decode, line
from bot.engine.choosing import burdens, play_out
from bot.engine.clues import Size
from bot.engine.field import survey
from bot.engine.kernels import Array
from bot.engine.pool import Clue, Pool, as_rows
from bot.engine.scoring import Code
from bot.words import LENGTHS

Chapter = dict[str, str]

SOLVED_SIZES = {
    Size(2, 15): 16384,
    Size(3, 6): 256,
    Size(4, 4): 256,
    Size(4, 5): 1024,
    Size(4, 6): 256,
    Size(4, 7): 128,
    Size(5, 3): 256,
}
"""Sizes that are played out in full, and the width of that search."""
OPENING_WIDTH = 64
SHUFFLES = 3
"""A search takes look-alike guesses for twins. Each shuffle makes it try another of them."""

REHEARSED_SIZES = (Size(4, 15), Size(5, 8))
"""Sizes too large for that, but small enough for the solver to play every secret many times."""
RIVALS = (3, 12, 3)
"""How many guesses are rehearsed for the first move, the second and the third."""
LEAST_GAIN = 10
"""A later move enters the book if it saves this many guesses, summed over its secrets."""

STUDIED_LENGTHS = range(3, 8)
"""The lengths that rounds allow by default. Longer words get only the best-rated opening."""
HEATS = ((300, 1), (30, 8), (4, 64))
"""How many openings are left in each heat, and how widely the replies to them are searched."""


def unsolved(pool: Pool, guess: Code) -> dict[Clue, Pool]:
    """What is left after each score but a win."""
    groups = pool.groups(guess).items()
    return {(guess, score): group for score, group in groups if score.placed < len(guess)}


def unaided(size: Size, clues: tuple[Clue, ...]) -> int:
    """The guesses that the solver takes from here without a book, summed over the secrets."""
    field = survey(size, clues)
    left = unsolved(field.pool, codes.search(size, field))
    return field.remaining + sum(unaided(size, (*clues, clue)) for clue in left)


def solved(size: Size, clues: tuple[Clue, ...] = ()) -> tuple[int, Chapter]:
    """The best total found from here, and the moves that the solver needs to be told for it."""
    pool, every = survey(size, clues).pool, codes.every_code(size)
    width = SOLVED_SIZES[size] if clues else OPENING_WIDTH
    rng = np.random.default_rng(0)
    total, guess = min(
        play_out(pool[rng.permutation(len(pool))], rng.permutation(every), width)
        for _ in range(SHUFFLES)
    )
    if not clues:
        guess = codes.tidy(guess)
    elif (alone := unaided(size, clues)) <= total:
        return alone, {}
    total, moves = len(pool), {line(clues): decode(guess)}
    for clue in unsolved(pool, guess):
        cost, later = solved(size, (*clues, clue))
        total, moves = total + cost, moves | later
    return total, moves


def code_chapter(size: Size) -> Chapter:
    return solved(size)[1]


def rivals(pool: Pool, every: Array, count: int) -> list[Code]:
    """The best-rated guesses, leaving out any that splits the pool just as a better one does."""
    found: dict[frozenset[object], Code] = {}
    for row in every[burdens(every, pool).argsort(kind="stable")]:
        guess = tuple(row.tolist())
        found.setdefault(frozenset(pool.partition(guess).items()), guess)
        if len(found) == count:
            break
    return list(found.values())


def rehearsed(size: Size, pool: Pool, every: Array, clues: tuple[Clue, ...] = ()) -> Chapter:
    """At each early move, the guess after which the unaided solver takes the fewest in all."""
    if len(clues) == len(RIVALS):
        return {}
    own = codes.search(size, survey(size, clues))
    guesses = [own, *rivals(pool, every, RIVALS[len(clues)])]
    totals = {
        guess: sum(unaided(size, (*clues, clue)) for clue in unsolved(pool, guess))
        for guess in dict.fromkeys(guesses if clues else map(codes.tidy, guesses))
    }
    best = min(totals, key=totals.__getitem__)
    if clues and totals[own] - totals[best] < LEAST_GAIN:
        best, moves = own, {}
    else:
        moves = {line(clues): decode(best)}
    for clue, group in unsolved(pool, best).items():
        moves |= rehearsed(size, group, every, (*clues, clue))
    return moves


def rehearsed_chapter(size: Size) -> Chapter:
    every = as_rows(list(product(range(size.colours), repeat=size.length)))
    return rehearsed(
        size, Pool.of(np.random.default_rng(0).permutation(every), size.colours), every
    )


def replies(pool: Pool, known: Array, opening: Code, width: int) -> tuple[int, Chapter]:
    """What an opening costs, and the best second guess after each of its scores."""
    total, moves = int(pool.weights.sum()), {line(()): decode(opening)}
    for clue, group in unsolved(pool, opening).items():
        cost, guess = play_out(group, known, width)
        total += cost
        moves[line([clue])] = decode(guess)
    return total, moves


def word_chapter(length: int) -> Chapter:
    """Play the best-rated openings out, ever more carefully, and keep the winner's replies."""
    pool, known = words.likely(length, ()), words.lexicon(length).known
    openings = list(map(tuple, known[burdens(known, pool).argsort(kind="stable")].tolist()))
    if length not in STUDIED_LENGTHS:
        return {line(()): decode(openings[0])}
    for entrants, width in HEATS:
        results = {each: replies(pool, known, each, width) for each in openings[:entrants]}
        openings = sorted(results, key=lambda each: results[each][0])
    return results[openings[0]][1]


def main() -> None:
    builders: dict[str, Callable[[], Chapter]] = {
        **{codes.chapter(size): partial(code_chapter, size) for size in SOLVED_SIZES},
        **{codes.chapter(size): partial(rehearsed_chapter, size) for size in REHEARSED_SIZES},
        **{words.chapter(length): partial(word_chapter, length) for length in LENGTHS},
    }
    if unknown := set(sys.argv[1:]) - set(builders):
        sys.exit(f"No such chapter: {', '.join(sorted(unknown))}. Try {', '.join(builders)}.")
    built = {name: builders[name]() for name in track(sys.argv[1:] or builders, "Searching")}
    book = chapters() | built
    ordered = {name: book[name] for name in builders if name in book}
    BOOK.write_text(json.dumps(ordered, indent=1) + "\n", "ascii")


if __name__ == "__main__":
    main()
