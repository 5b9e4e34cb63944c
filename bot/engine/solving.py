"""The functions that give advice. Each checks its input, and only then loads the kernels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any

from bot.engine.advice import Advice, BoardsAdvice
from bot.engine.alphabets import Code, Guess, Letters
from bot.engine.boards.clues import checked_boards, usual_rows
from bot.engine.puzzle import MAX_CLUES, Puzzle
from bot.engine.word_lists import WordLists, with_lists
from bot.text import Refusal, Text, quoted
from bot.words import Vocabulary, language

if TYPE_CHECKING:
    from bot.engine.solver import Solver


WORDLE_ROWS = usual_rows(1)


def solver_for(
    puzzle: Puzzle[Any],
    words: Vocabulary | WordLists | None = None,
    *,
    effort: float = 1,
    hard: bool = False,
    rejected: Iterable[str] = (),
    starts_with: str | None = None,
    published: bool = False,
) -> Solver:
    """The solver for a puzzle. `effort` is the share of the full search that a move is given."""
    if hard and not puzzle.rule.marks_letters:
        raise Refusal(Text("Hard mode is only for scores that mark each letter."))
    refused = frozenset(map(puzzle.checked_guess, rejected))

    from bot.engine.codes import CodeSolver
    from bot.engine.words import WordSolver

    if not isinstance(puzzle.alphabet, Letters):
        if refused or starts_with:
            raise Refusal(Text("Rejected words and a first letter are for words, not for codes."))
        return CodeSolver(puzzle, effort)
    if not isinstance(words, WordLists):
        words = (words or Vocabulary(language(puzzle.alphabet.language))).of_length(puzzle.length)
    return WordSolver(
        puzzle, words, hard, refused, published, effort, _one_letter(puzzle, starts_with)
    )


def _one_letter(puzzle: Puzzle[str], typed: str | None) -> str | None:
    """The letter as the puzzle spells it, if one is given."""
    if not typed:
        return None
    if len(code := puzzle.alphabet.encode(typed)) != 1:
        raise Refusal(Text("{text} is not one letter.", text=quoted(typed)))
    return puzzle.alphabet.decode(code)


def _check_rows(rows: int | None) -> None:
    if rows is not None and not 1 <= rows <= MAX_CLUES:
        raise Refusal(
            Text("The number of rows must be 1 to {most}, not {rows}.", most=MAX_CLUES, rows=rows)
        )


def _words_in_play(
    puzzle: Puzzle[Any], vocabulary: Vocabulary | None, *lists: Iterable[str] | None
) -> tuple[Puzzle[Any], Vocabulary | WordLists | None]:
    """The words to solve with, and the puzzle with any further letters that given lists use."""
    secrets, guesses = (None if words is None else tuple(words) for words in lists)
    if secrets is None and guesses is None:
        return puzzle, vocabulary
    return with_lists(puzzle, WordLists(secrets, guesses))


def solve(
    puzzle: Puzzle[Guess],
    clues: Sequence[Any] = (),
    *,
    rows: int | None = None,
    hard: bool = False,
    vocabulary: Vocabulary | None = None,
    secrets: Iterable[str] | None = None,
    guesses: Iterable[str] | None = None,
    rejected: Iterable[str] = (),
    starts_with: str | None = None,
) -> Advice[Guess]:
    """The next guess, after clues that are each a guess and its score.

    `rows` is the whole game's limit. In `hard` mode a guess must use every hint, and there are six
    rows unless told otherwise. `secrets` and `guesses` replace the dictionary, with all secrets
    equally likely. `rejected` words are those that the puzzle would not take. With a
    `starts_with`, the secret and every guess start with it.

    Raises `Conflict` if no secret is found that fits, and `Refusal` for a clue that makes no sense.
    """
    _check_rows(rows)
    puzzle, words = _words_in_play(puzzle, vocabulary, secrets, guesses)
    checked = puzzle.checked_clues(clues)
    rows = rows or (WORDLE_ROWS if hard else None)
    published = rows is not None and puzzle.rule.marks_letters
    solver = solver_for(
        puzzle,
        words,
        hard=hard,
        rejected=rejected,
        starts_with=starts_with,
        published=published,
    )

    from bot.engine.solver import advice, conflict

    if found := advice(solver, checked, rows):
        return found
    raise conflict(solver, checked)


def solve_code(
    length: int, colours: int, clues: Sequence[Any] = (), repeats: bool = True, **options: Any
) -> Advice[Code]:
    """`solve` for a Mastermind code, whose colours count from 0."""
    return solve(Puzzle.of_colours(length, colours, repeats), clues, **options)


def solve_word(
    length: int,
    clues: Sequence[Any] = (),
    *,
    rule: str = "classic",
    language: str = "en",
    **options: Any,
) -> Advice[str]:
    """`solve` for a word. The clues' guesses may be any letters."""
    return solve(Puzzle.of_words(length, rule, language), clues, **options)


def solve_boards(
    length: int,
    boards: Sequence[Sequence[Any]],
    *,
    rows: int | None = None,
    language: str = "en",
    vocabulary: Vocabulary | None = None,
    secrets: Iterable[str] | None = None,
    guesses: Iterable[str] | None = None,
    rejected: Iterable[str] = (),
    starts_with: str | None = None,
    effort: float = 1,
) -> BoardsAdvice:
    """The next guess at several Wordles that are played at once, as in Dordle and Quordle.

    `boards` has one list of clues for each board. A solved board's list ends with its winning
    clue. There are `usual_rows` unless `rows` says otherwise. `effort` is the share of the full
    search to make, and the other options are those of `solve`.

    Raises `Conflict`, which names its `board`, and `Refusal` for clues that make no sense.
    """
    _check_rows(rows)
    puzzle = Puzzle.of_words(length, "colours", language)
    puzzle, words = _words_in_play(puzzle, vocabulary, secrets, guesses)
    checked = checked_boards(puzzle, boards)
    solver = solver_for(
        puzzle,
        words,
        effort=effort,
        rejected=rejected,
        starts_with=starts_with,
        published=True,
    )

    from bot.engine.boards.solver import boards_advice
    from bot.engine.words import WordSolver

    assert isinstance(solver, WordSolver)
    return boards_advice(solver, checked, rows or usual_rows(len(checked)))


def play(puzzle: Puzzle[Guess], secret: Any, **options: Any) -> tuple[tuple[Guess, Any], ...]:
    """The solver's whole game against a secret, with the winning guess last."""
    spelling, _ = _words_in_play(puzzle, None, options.get("secrets"), options.get("guesses"))
    secret = spelling.checked_secret(secret)
    clues: list[tuple[Guess, Any]] = []
    while not clues or clues[-1][0] != secret:
        guess = solve(puzzle, clues, **options).guess
        clues.append((guess, puzzle.score(guess, secret)))
    return tuple(clues)


def warm_up() -> None:
    """Compile the kernels, or load them from the cache."""
    play(Puzzle.of_colours(8, 8), range(8))  # Large enough to be sampled first, and listed later.
    for length in (5, 6):  # Scores of one byte, and wider ones.
        # Too many words to play out without rating them first, and a clue for hard mode to keep.
        words = ["".join(word).ljust(length, "A") for word in product("ABCDEF", repeat=4)]
        clues = [("Z" * length, "B" * length)]
        solve_word(length, clues, rule="colours", hard=True, secrets=words)
        solve_boards(length, [[], []], secrets=words[:99])
