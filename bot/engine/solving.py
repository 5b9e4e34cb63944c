"""The solvers' front doors: check the input, then load the kernels and ask them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from bot.engine.advice import Advice
from bot.engine.alphabets import Code, Guess, Letters
from bot.engine.puzzle import Puzzle
from bot.words import Vocabulary, language

if TYPE_CHECKING:
    from bot.engine.solver import Solver


def solver_for(
    puzzle: Puzzle[Any], vocabulary: Vocabulary | None = None, effort: float = 1
) -> Solver:
    """`effort` is the share of the utmost that finding codes may take."""
    from bot.engine.codes import CodeSolver
    from bot.engine.words import WordSolver

    if not isinstance(puzzle.alphabet, Letters):
        return CodeSolver(puzzle, effort)
    vocabulary = vocabulary or Vocabulary(language(puzzle.alphabet.language))
    return WordSolver(puzzle, vocabulary.of_length(puzzle.length))


def solve(
    puzzle: Puzzle[Guess], clues: Sequence[Any] = (), *, vocabulary: Vocabulary | None = None
) -> Advice[Guess]:
    """The next guess, after clues that are each a guess and its score.

    Raises `Conflict` if no secret is found that fits, and `Refusal` for a clue that makes no sense.
    """
    checked = puzzle.checked_clues(clues)

    from bot.engine.solver import advice, conflict

    solver = solver_for(puzzle, vocabulary)
    if found := advice(solver, checked):
        return found
    raise conflict(solver, checked)


def solve_code(
    length: int, colours: int, clues: Sequence[Any] = (), repeats: bool = True, **options: Any
) -> Advice[Code]:
    """`solve` for a Mastermind code, whose colours count from 0."""
    return solve(Puzzle.of_colours(length, colours, repeats), clues, **options)


def solve_word(length: int, clues: Sequence[Any] = (), **options: Any) -> Advice[str]:
    """`solve` for a word. The clues' guesses may be any letters."""
    return solve(Puzzle.of_words(length), clues, **options)


def play(puzzle: Puzzle[Guess], secret: Any, **options: Any) -> tuple[tuple[Guess, Any], ...]:
    """The solver's whole game against a secret, with the winning guess last."""
    secret = puzzle.checked_secret(secret)
    clues: list[tuple[Guess, Any]] = []
    while not clues or clues[-1][0] != secret:
        guess = solve(puzzle, clues, **options).guess
        clues.append((guess, puzzle.score(guess, secret)))
    return tuple(clues)


def warm_up() -> None:
    """Compile the kernels, or load them from the cache."""
    play(Puzzle.of_colours(8, 8), range(8))  # Large enough to be sampled first, and listed later.
    solve_word(3, [("TEN", (1, 0))])
