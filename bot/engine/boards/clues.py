"""The clues of several boards: their limits, and the checks on them."""

from collections.abc import Sequence
from typing import Any

from bot.engine.puzzle import Clue, Puzzle
from bot.text import Refusal, Text, sentences

MAX_BOARDS = 16
SPARE_ROWS = 5

Boards = tuple[tuple[Clue, ...], ...]
"""The clues of each board. A solved board's end with its winning clue."""


def usual_rows(boards: int) -> int:
    """The guesses that the published games allow for this many boards.

    >>> [usual_rows(boards) for boards in (1, 2, 4, 8, 16)]
    [6, 7, 9, 13, 21]
    """
    return boards + SPARE_ROWS


def is_solved(puzzle: Puzzle[str], clues: Sequence[Clue]) -> bool:
    """Whether a board's clues end with a win."""
    return bool(clues) and clues[-1][1] == puzzle.winning_score


def rows_used(boards: Boards) -> int:
    """How many guesses have been played. A board may lack a row that was not seen."""
    guesses = {guess for clues in boards for guess, _ in clues}
    return max(len(guesses), *map(len, boards))


def boards_after(puzzle: Puzzle[str], guesses: Sequence[str], secrets: Sequence[str]) -> Boards:
    """The clues that these guesses get on each secret's board.

    >>> boards_after(Puzzle.of_words(3, "colours"), ["CAT", "COT"], ["CAT", "DOT"])
    ((('CAT', 'GGG'),), (('CAT', 'BBG'), ('COT', 'BGG')))
    """

    def clues(secret: str) -> tuple[Clue, ...]:
        played = guesses[: guesses.index(secret) + 1] if secret in guesses else guesses
        return tuple((guess, puzzle.score(guess, secret)) for guess in played)

    return tuple(map(clues, secrets))


def checked_boards(puzzle: Puzzle[str], boards: Sequence[Sequence[Any]]) -> Boards:
    """The boards' clues, if each is well formed."""
    if not 1 <= len(boards) <= MAX_BOARDS:
        raise Refusal(
            Text(
                "The number of boards must be 1 to {most}, not {boards}.",
                most=MAX_BOARDS,
                boards=len(boards),
            )
        )
    checked = tuple(_checked(puzzle, clues, number) for number, clues in enumerate(boards, 1))
    for number, clues in enumerate(checked, 1):
        if any(score == puzzle.winning_score for _, score in clues[:-1]):
            raise Refusal(Text("Board {number} has a clue after its win.", number=number))
    return checked


def _checked(puzzle: Puzzle[str], clues: Sequence[Any], number: int) -> tuple[Clue, ...]:
    """One board's clues. A refusal says which board it is about."""
    try:
        return puzzle.checked_clues(clues)
    except Refusal as refusal:
        which = Text("Check board {number}.", number=number)
        raise Refusal(sentences(refusal.text, which)) from None
