"""Advice for several boards at once."""

import numpy as np

from bot.engine.advice import SHOWN, BoardKnowledge, BoardsAdvice
from bot.engine.boards import Boards, is_solved, rows_used
from bot.engine.candidates import Candidates
from bot.engine.rating import estimated_chance, work_left
from bot.engine.solver import conflict, fitting
from bot.engine.words import WordSolver


def boards_advice(solver: WordSolver, boards: Boards, rows: int) -> BoardsAdvice:
    """The advice for well-formed boards. Raises `Conflict` for the first that nothing fits."""
    puzzle, played = solver.puzzle, max(boards, key=len)
    live = {}
    for number, clues in enumerate(boards):
        if not is_solved(puzzle, clues):
            live[number] = solver.sayable(fitting(solver, clues).candidates)
            if not live[number]:
                raise conflict(solver, clues, number)
    left = rows - rows_used(boards)
    if not live:
        guess, chance = played[-1][0], float(left >= 0)
    else:
        known = [each.rows for each in live.values() if len(each) == 1]
        pool = np.vstack(
            known or [solver.words.guesses, *(each[:30].rows for each in live.values())]
        )
        work = sum(work_left(pool, each) / each.weights.sum() for each in live.values())
        guess = Candidates.of(puzzle, pool[[np.argmin(work)]]).first(1)[0]
        spare = left - len(live)
        chances = [estimated_chance(each, guess, left) for each in live.values()]
        chance = float(np.prod(chances)) if spare >= 0 else 0
    knowledge = []
    for number, clues in enumerate(boards):
        if (each := live.get(number)) is None:
            knowledge.append(BoardKnowledge(True, 1, (clues[-1][0],), 0))
        else:
            hit = each.partition(guess).get(puzzle.rule.packed_win(puzzle.length), 0)
            share = float(hit / each.weights.sum())
            knowledge.append(BoardKnowledge(False, len(each), each.first(SHOWN), share))
    return BoardsAdvice(guess, tuple(knowledge), chance, not live)
