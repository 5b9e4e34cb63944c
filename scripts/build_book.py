"""Search far wider than a move has time for, and write what that finds to the solver's book.

    python -m scripts.build_book [PUZZLE ...]

Puzzles are named like `4x6` and `5 letters`, and `letters` is all the words. Without any, it
rebuilds everything. Run it after a change to the dictionary, or to how guesses are chosen.
"""

import json
import re
import sys
from itertools import product
from typing import Any

import numpy as np
from rich.progress import track

from bot.engine import RULES, Code, Puzzle, codes
from bot.engine.book import BOOK, book_key, sections
from bot.engine.candidates import Candidates, as_rows
from bot.engine.choosing import FEW, HARD_WIDTH, UNLIMITED, Lookahead
from bot.engine.kernels import Array
from bot.engine.kernels.lookahead import LOSS
from bot.engine.rating import work_left
from bot.engine.solver import Clues, Solver
from bot.engine.solving import WORDLE_ROWS, solver_for
from bot.words import LENGTHS

Section = dict[str, Any]

SOLVED_SIZES = {
    Puzzle.of_colours(2, 15): 16384,
    Puzzle.of_colours(3, 6): 256,
    Puzzle.of_colours(4, 4): 256,
    Puzzle.of_colours(4, 5): 1024,
    Puzzle.of_colours(4, 6): 256,
    Puzzle.of_colours(4, 7): 128,
    Puzzle.of_colours(5, 3): 256,
    Puzzle.of_digits(): 256,
}
"""Sizes that are played out in full, and the width of that search."""
OPENING_WIDTH = 64
SHUFFLES = 3
"""A search takes look-alike guesses for twins. Each shuffle makes it try another of them."""

REHEARSED_SIZES = (Puzzle.of_colours(4, 15), Puzzle.of_colours(5, 8))
"""Sizes too large for that, but small enough for the solver to play every secret many times."""
RIVALS = (3, 12, 3)
"""How many guesses are rehearsed for the first move, the second and the third."""
LEAST_GAIN = 10
"""A later move enters the book if it saves this many guesses, summed over its secrets."""

STUDIED = {
    *(Puzzle.of_words(length) for length in range(3, 8)),
    *(Puzzle.of_words(5, rule) for rule in RULES),
    Puzzle.of_words(4, "colours"),
}
"""The puzzles of words that are played most. The others get only their opening."""
WORDLE = Puzzle.of_words(5, "colours")
"""Its book is made for six rows. The others' are for games with no limit."""
LOST_GAME = 10
"""What a game that runs out of rows costs an opening, in guesses."""
HEATS = ((100, 1), (20, 8), (4, 64))
"""How many openings are left in each heat, and how widely the replies to them are searched."""


def unsolved(solver: Solver, clues: Clues, guess: Any) -> list[Clues]:
    """The clues after each score that the guess can get, but a win."""
    rule, length = solver.puzzle.rule, solver.puzzle.length
    scores = solver.nameable(solver.find(clues).candidates).partition(guess)
    scores.pop(rule.packed_win(length), None)
    return [(*clues, (guess, rule.unpack(score, length))) for score in scores]


def unaided(solver: Solver, clues: Clues) -> int:
    """The guesses that the solver takes from here without a book, summed over the secrets."""
    found = solver.find(clues)
    later = unsolved(solver, clues, solver.search(clues, found, UNLIMITED).guess)
    return found.remaining + sum(unaided(solver, each) for each in later)


def solved(solver: Solver, clues: Clues = ()) -> tuple[int, Section]:
    """The best total found from here, and the moves that the solver needs to be told for it."""
    puzzle, left, rng = solver.puzzle, solver.find(clues).candidates, np.random.default_rng(0)
    width, every = SOLVED_SIZES[puzzle] if clues else OPENING_WIDTH, codes.every_code(puzzle)
    total, guess = min(
        Lookahead(left[rng.permutation(len(left))], rng.permutation(every)).best(width)
        for _ in range(SHUFFLES)
    )
    if not clues:
        guess = codes.tidy(guess)
    elif (alone := unaided(solver, clues)) <= total:
        return alone, {}
    total, moves = len(left), {book_key(puzzle, clues): guess}
    for later in unsolved(solver, clues, guess):
        cost, found = solved(solver, later)
        total, moves = total + cost, moves | found
    return total, moves


def rivals(left: Candidates, every: Array, count: int) -> list[Code]:
    """The best-rated guesses, leaving out any that splits the codes just as a better one does."""
    found: dict[frozenset[object], Code] = {}
    for row in every[work_left(every, left).argsort(kind="stable")]:
        guess = tuple(row.tolist())
        found.setdefault(frozenset(left.partition(guess).items()), guess)
        if len(found) == count:
            break
    return list(found.values())


def rehearsed(solver: Solver, clues: Clues = ()) -> Section:
    """At each early move, the guess after which the unaided solver takes the fewest in all."""
    if len(clues) == len(RIVALS):
        return {}
    puzzle = solver.puzzle
    every = as_rows(puzzle, product(range(puzzle.alphabet.size), repeat=puzzle.length))
    shuffled = Candidates.of(puzzle, np.random.default_rng(0).permutation(every))
    own = solver.search(clues, solver.find(clues), UNLIMITED).guess
    guesses = [own, *rivals(shuffled[shuffled.fits(clues)], every, RIVALS[len(clues)])]
    totals = {
        guess: sum(unaided(solver, later) for later in unsolved(solver, clues, guess))
        for guess in dict.fromkeys(guesses if clues else map(codes.tidy, guesses))
    }
    best = min(totals, key=totals.__getitem__)
    if clues and totals[own] - totals[best] < LEAST_GAIN:
        best, moves = own, {}
    else:
        moves = {book_key(puzzle, clues): best}
    for later in unsolved(solver, clues, best):
        moves |= rehearsed(solver, later)
    return moves


def replies(solver: Any, opening: str, width: int) -> tuple[int, Section]:
    """What an opening costs, and the best second guess after each of its scores."""
    total, moves = 0, {"": opening}
    rows = WORDLE_ROWS - 1 if solver.puzzle == WORDLE else UNLIMITED
    for clues in unsolved(solver, (), opening):
        move = solver.decision(clues, solver.find(clues), rows)
        cost, guess = Lookahead(move.candidates, move.others, rows, solver.hard).best(width)
        total += cost % LOSS + LOST_GAME * (cost // LOSS)
        if len(move.candidates) > FEW:
            moves[book_key(solver.puzzle, clues)] = guess
    return total, moves


def studied(solver: Any) -> Section:
    """Play the best-rated openings out, ever more carefully, and keep the winner's replies."""
    move = solver.decision((), solver.find(()))
    rows = move.others[work_left(move.others, move.candidates).argsort(kind="stable")]
    openings = Candidates.of(solver.puzzle, rows).first(HEATS[0][0])
    if solver.puzzle not in STUDIED:
        return {"": openings[0]}
    for entrants, width in HEATS:
        width *= HARD_WIDTH if solver.hard else 1
        results = {each: replies(solver, each, width) for each in openings[:entrants]}
        openings = sorted(results, key=lambda each: results[each][0])
    return results[openings[0]][1]


def main() -> None:
    builders = {
        **{solver_for(puzzle): lambda solver: solved(solver)[1] for puzzle in SOLVED_SIZES},
        **{solver_for(puzzle): rehearsed for puzzle in REHEARSED_SIZES},
        **{solver_for(Puzzle.of_words(*kind)): studied for kind in product(LENGTHS, RULES)},
        solver_for(WORDLE, hard=True): studied,
    }
    pattern = rf"\b({'|'.join(map(re.escape, sys.argv[1:]))})\b"
    wanted = [solver for solver in builders if re.search(pattern, solver.book_section)]
    if not wanted:
        sys.exit(f"No such puzzle. Try {'; '.join(each.book_section for each in builders)}.")
    built = {each.book_section: builders[each](each) for each in track(wanted, "Searching")}
    book = sections() | built
    names = [solver.book_section for solver in builders]
    text = json.dumps({name: book[name] for name in names if name in book}, indent=1)
    one_line_codes = re.sub(r"\[[^]]*\]", lambda code: str(json.loads(code[0])), text)
    BOOK.write_text(one_line_codes + "\n", "utf-8")


if __name__ == "__main__":
    main()
