"""A run's title and clues as they head each page, and what is known of each of several boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from bot.advisor import AnyRun, BoardsRun, CodeRun, wording
from bot.chat.markdown import plain
from bot.engine import BoardKnowledge
from bot.text import Phrase, Said, Text, heading, joined, layout, lines, plural, render, small

CLUE_BUDGET = 1200
"""Characters, so that the largest run with the longest colour names fits in one message."""
SOLVED_ROW = "\N{HEAVY MINUS SIGN}"
"""In place of each square, on a board that was already solved."""
PEGS_A_LINE = 5
LONGEST_LINE = 8
NARROW = 13
"""The longest guess that leaves room on a phone for its score."""
MOST_DRAWN = 4
SQUARES_A_LINE = 10
"""Up to this many boards are drawn in squares, and this many squares fit across a phone."""


@dataclass(frozen=True)
class Unbroken(Phrase):
    """A phrase that is not split over two lines."""

    text: Said

    def render(self, locale: str) -> str:
        return render(self.text, locale).replace(" ", "\N{NO-BREAK SPACE}")


def title_and_clues(run: AnyRun, budget: int = CLUE_BUDGET) -> Phrase:
    """The puzzle, and as many of its latest clues as fit."""
    title = layout("**{}**", run.title)
    if isinstance(run, BoardsRun):
        return lines(title, _guesses_on_boards(run))
    shown = [clue_line(run, number, *clue) for number, clue in enumerate(run.clues, 1)]
    sizes = accumulate(len(str(line)) + 1 for line in reversed(shown))
    hidden = sum(size > budget for size in sizes)
    more = plural(
        "{count} earlier clue: press Edit clues to see it.",
        "{count} earlier clues: press Edit clues to see them.",
        hidden,
    )
    return lines(title, small(more) if hidden else None, *shown[hidden:])


def clue_line(run: AnyRun, number: int, guess: Any, score: Any) -> Phrase:
    """A numbered clue. Its score stays in one piece where its guess makes the line wrap."""
    shown, result = run.show_guess(guess), run.show_result(guess, score)
    return layout("{}. `{}` {}", number, shown, Unbroken(result) if len(shown) > NARROW else result)


def large(run: AnyRun, guess: Any) -> Phrase:
    """A guess as a heading. A long code goes five pegs to a line, for keeping one's place."""
    if not isinstance(run, CodeRun):
        return heading(guess)
    width = PEGS_A_LINE if run.length > LONGEST_LINE else run.length
    pieces = (run.show_guess(guess[at : at + width]) for at in range(0, run.length, width))
    return lines(
        *(heading(plain(each), 3) if run.names else heading(f"`{each}`") for each in pieces)
    )


def _guesses_on_boards(run: BoardsRun) -> Phrase:
    """A few small boards in squares, two side by side as their games draw them. Else the words."""
    if (
        run.boards > MOST_DRAWN
        or 2 * run.length > SQUARES_A_LINE
        or len(run.clues) > 2 * run.boards + 5
    ):
        return joined(" ", (f"`{word}`" for word, _ in run.clues))
    drawn: list[Said] = []
    boards = [dict(board) for board in run.by_board]
    for first in range(0, run.boards, 2):
        pair = boards[first : first + 2]
        if any(pair) and run.boards > len(pair):
            names = (Text("Board {number}", number=first + n + 1) for n in range(len(pair)))
            drawn.append(small(joined(" · ", names)))
        for word, _ in run.clues:
            if any(word in board for board in pair):
                squares = (
                    run.puzzle.score_text(board[word]) if word in board else SOLVED_ROW * run.length
                    for board in pair
                )
                drawn.append(layout("`{}` {}", word, joined("\N{EN SPACE}", squares)))
    return lines(*drawn)


def board_lines(run: BoardsRun, knowledge: Sequence[BoardKnowledge] = ()) -> Phrase:
    """A line for each board: its word if it is solved, or else what is known of it."""
    shown = []
    for number, solution in enumerate(run.solutions):
        board = run.board(number)
        if solution:
            shown.append(layout("**{}** ✅ `{}`", number + 1, solution))
        else:
            gap = " " if run.length <= LONGEST_LINE else ""
            greens = gap.join(wording.known_letters(board)[0])
            state = wording.board_state(board, knowledge[number] if knowledge else None)
            shown.append(layout("**{}** `{}` {}", number + 1, greens, state))
    return lines(*shown)
