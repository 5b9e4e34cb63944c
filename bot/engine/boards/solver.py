"""Advice for several boards at once. With one board left, it is the ordinary solver's."""

from functools import lru_cache
from math import prod

from bot.engine.advice import SHOWN, BoardKnowledge, BoardsAdvice
from bot.engine.boards.choosing import choose
from bot.engine.boards.clues import Boards, is_solved, rows_used
from bot.engine.chances import Chance, stated_chance
from bot.engine.choosing import UNLIMITED
from bot.engine.solver import Clues, advice, conflict, fitting
from bot.engine.words import WordSolver


@lru_cache(maxsize=256)
def boards_advice(solver: WordSolver, boards: Boards, rows: int) -> BoardsAdvice:
    """The advice for well-formed boards. Raises `Conflict` for the first that nothing fits."""
    unsolved = [clues for clues in boards if not is_solved(solver.puzzle, clues)]
    for clues in unsolved:
        if not solver.nameable(fitting(solver, clues).candidates):
            raise conflict(solver, clues, boards.index(clues))
    left = rows - rows_used(boards)
    if not unsolved:
        guess, chance = max(boards, key=len)[-1][0], Chance(float(left >= 0), exact=True)
    elif len(unsolved) == 1:
        guess, chance = _last_board(solver, unsolved[0], left)
    else:
        guess, chance = _several_boards(solver, unsolved, left)
    if unsolved and left <= 0:
        chance = Chance(0, exact=True)
    return BoardsAdvice(guess, tuple(_knowledge(solver, clues, guess) for clues in boards), *chance)


def _last_board(solver: WordSolver, clues: Clues, left: int) -> tuple[str, Chance]:
    """The guess and the chance of winning, with one board to solve and `left` rows for it."""
    found = advice(solver, clues, len(clues) + left if left > 0 else None)
    assert found is not None
    return found.guess, Chance(found.win_chance or 0, found.chance_exact)


def _several_boards(solver: WordSolver, boards: list[Clues], left: int) -> tuple[str, Chance]:
    """The guess and the chance of winning. Once too few rows are left, it plays as if for ever."""
    found = {clues: fitting(solver, clues) for clues in boards}
    played_for = {clues: solver.played_for(found[clues], left) for clues in found}
    candidates = [played_for[clues] for clues in boards]
    # Each board takes a guess of its own, unless boards can only have the same word.
    in_time = left >= sum(min(boards.count(clues), len(played_for[clues])) for clues in found)
    rows = left if in_time else UNLIMITED
    guess, chance, counted = choose(
        candidates, solver.probes, rows, solver.effort, solver.words.caution
    )
    if not in_time:
        return guess, Chance(0, exact=True)
    every_word = all(len(played_for[clues]) == found[clues].remaining for clues in found)
    known = prod(solver.known_share(found[clues]) for clues in boards)
    return guess, stated_chance(chance, counted and every_word and chance == 1, known)


def _knowledge(solver: WordSolver, clues: Clues, guess: str) -> BoardKnowledge:
    """What is known of a board, and the chance that the guess solves it."""
    puzzle = solver.puzzle
    if is_solved(puzzle, clues):
        return BoardKnowledge(solved=True, remaining=1, candidates=(clues[-1][0],), hit_chance=0)
    found = fitting(solver, clues)
    words = solver.nameable(found.candidates)
    hits = words.scores(guess) == puzzle.rule.packed_win(puzzle.length)
    chance = float(words.weights @ hits / words.weights.sum()) * solver.known_share(found)
    return BoardKnowledge(False, found.remaining, words.first(SHOWN), chance)
