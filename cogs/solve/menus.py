"""The menus and buttons with which a score is given, and a clue or a word is picked."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from discord import ButtonStyle

from bot.advisor import AnyRun, BoardsRun, CodeRun, TerminalRun, wording
from bot.advisor.readers.terminal_reader import MAX_ATTEMPTS
from bot.chat.markdown import shorten
from bot.chat.pages import Component, Part, button, control_id, menu, menu_option, row, rows
from bot.engine import Code, Puzzle, Score
from bot.engine.rules.colours import ABSENT, ELSEWHERE, PLACED
from bot.text import Phrase, Said, Text, in_context, lines, plural, small
from cogs.solve.forms import GUESS
from cogs.solve.saved import Halves, Question, Saved, address, pack, stamp

MENU_SIZE = 25
LABEL_WIDTH = 100
UNCHOSEN = "none"
WIN = "win"
"""The value that says that a guess won, under any rule."""

STYLES = {ABSENT: ButtonStyle.grey, ELSEWHERE: ButtonStyle.blurple, PLACED: ButtonStyle.green}
"""Discord has no yellow button, and five with a square in them do not fit across a phone."""

HALF_PROMPTS = {
    "mastermind": (Text("How many black pegs?"), Text("How many white pegs?")),
    "bulls": (Text("How many bulls?"), Text("How many cows?")),
    "word": (Text("How many right letters?"), Text("How many of them in place?")),
}


def menu_row(
    prompt: Said, options: Iterable[Component], handler: str, *arguments: int | str
) -> Component | None:
    """A menu in a row of its own, or nothing if it has no options."""
    listed = list(options)
    return row(menu(prompt, control_id(handler, *arguments), listed)) if listed else None


def score_controls(saved: Saved, question: Question) -> list[Part]:
    """A Wordle's letters, one menu of every legal score, or a menu for each of its two numbers."""
    run = saved.game.run
    if run.kind == "wordle":
        return _letter_buttons(saved, question)
    scores = run.puzzle.scores(question.guess)
    if len(scores) > MENU_SIZE:
        return [_half_menu(saved, question, which) for which in (0, 1)]
    options = _score_options(run.kind, run.puzzle, scores)
    terminal = isinstance(run, TerminalRun)
    prompt = Text("Choose its likeness") if terminal else Text("Choose its score")
    asked = (pack(question.guess), question.own)
    return [menu_row(prompt, options, "solve-score", *address(saved), *asked)]


@lru_cache(256)
def _score_options(kind: str, puzzle: Puzzle[Any], scores: tuple[Any, ...]) -> Sequence[Component]:
    """A menu's line for each score. Every step of a run has much the same ones."""
    options = [
        menu_option(_score_label(kind, puzzle, score), puzzle.write_score(score))
        for score in (sorted(scores) if kind in ("word", "jotto") else scores)
    ]
    if puzzle.winning_score is None:
        options.append(menu_option(Text("That was the word: solved!"), WIN))
    return options


def _score_label(kind: str, puzzle: Puzzle[Any], score: Any) -> Said:
    shown = puzzle.score_text(score)
    if score == puzzle.winning_score:
        return Text("{score}: solved!", score=shown)
    if kind == "jotto" and score == puzzle.length:
        return Text("{score} in common, but not the word", score=shown)
    if kind == "jotto":
        return Text("{score} in common", score=shown)
    if kind == "word":
        return Text(
            "{score} ({common} right, {placed} in place)",
            score=shown,
            common=score.common,
            placed=score.placed,
        )
    return Text("{score} correct", score=shown) if kind == "terminal" else shown


def asked_board(run: AnyRun, question: Question) -> int:
    """The board, counted from 0, on which a question's guess is to be scored."""
    if question.board is None and isinstance(run, BoardsRun):
        return run.next_board(str(question.guess))
    return question.board or 0


def _letter_buttons(saved: Saved, question: Question) -> list[Part]:
    """A button for each letter, which moves it on to its next colour, and one to send them all."""
    run, word = saved.game.run, str(question.guess)
    number = asked_board(run, question)
    board = run.board(number)
    greens, _ = wording.known_letters(board)
    known = "".join(PLACED if letter == greens[at] else ABSENT for at, letter in enumerate(word))
    marks = question.marks or dict(board.clues).get(word) or known
    state = (*address(saved), word, question.own, marks)
    letters = [
        button(letter, "solve-tap", *state, at, number, style=STYLES[mark])
        for at, (letter, mark) in enumerate(zip(word, marks, strict=True))
    ]
    enter = button(in_context("send the colours", "Enter"), "solve-tap", *state, "enter", number)
    won = button(Text("All green"), "solve-fix", *address(saved), word, WIN, number)
    colours = run.puzzle.score_text(marks)
    shown, typing = Text("**Its colours:** {colours}", colours=colours), None
    if isinstance(run, BoardsRun):
        shown = Text("**Board {number}:** {colours}", number=number + 1, colours=colours)
        typing = button(Text("Type all"), "solve-form", run.kind, GUESS, stamp(saved), word)
    how = lines(small(Text("Tap a letter once for yellow, twice for green.")), shown)
    return [how, *rows(*letters), row(enter, won, typing)]


def halves_of(run: AnyRun, score: Score) -> tuple[int, int]:
    """The two numbers of a score, as the game shows them."""
    return (score.placed, score.common - score.placed) if isinstance(run, CodeRun) else score


def scores_with(run: AnyRun, guess: str | Code, halves: Halves) -> list[Score]:
    """The legal scores that agree with what has been chosen."""
    return [
        score
        for score in run.puzzle.scores(guess)
        if all(half in (None, n) for half, n in zip(halves, halves_of(run, score), strict=True))
    ]


def _half_menu(saved: Saved, question: Question, which: int) -> Component | None:
    run, other = saved.game.run, question.halves[1 - which]
    allowed = scores_with(run, question.guess, (other, None) if which else (None, other))
    options = (
        menu_option(_half_labels(run, n)[which], str(n), default=n == question.halves[which])
        for n in sorted({halves_of(run, score)[which] for score in allowed})
    )
    state = (pack(question.guess), question.own, which, UNCHOSEN if other is None else other)
    return menu_row(HALF_PROMPTS[run.kind][which], options, "solve-half", *address(saved), *state)


def _half_labels(run: AnyRun, n: int) -> tuple[Phrase, Phrase]:
    if run.kind == "bulls":
        return plural("{count} bull", "{count} bulls", n), plural("{count} cow", "{count} cows", n)
    if run.kind == "mastermind":
        return plural("{count} black", "{count} black", n), plural(
            "{count} white", "{count} white", n
        )
    return plural("{count} right", "{count} right", n), plural(
        "{count} in place", "{count} in place", n
    )


def board_menu(saved: Saved, run: BoardsRun, question: Question) -> Component | None:
    """The boards on which a guess was played, for correcting its colours on one of them."""
    word, asked = str(question.guess), asked_board(run, question)
    given = dict(run.clues).get(word, ())
    options = [
        menu_option(
            Text("Board {number}", number=number + 1),
            str(number),
            run.puzzle.score_text(given[number]) if any(given[number : number + 1]) else None,
            default=number == asked,
        )
        for number in run.boards_of(word)
    ]
    return menu_row(Text("Choose a board"), options, "solve-board", *address(saved), word)


def clue_menu(saved: Saved) -> Component | None:
    """The latest clues, to correct. Earlier ones are reached through the form."""
    run = saved.game.run
    clues = [
        menu_option(
            shorten(f"{number}. {run.show_guess(guess)}", LABEL_WIDTH),
            pack(guess),
            None
            if isinstance(run, BoardsRun)
            else Text("Change its score from {score}", score=run.show_result(guess, score)),
        )
        for number, (guess, score) in enumerate(run.clues, 1)
    ]
    latest = clues[-MENU_SIZE:]
    return menu_row(Text("Correct a clue"), latest, "solve-pick", *address(saved), "clue")


def terminal_menus(saved: Saved, run: TerminalRun) -> list[Part]:
    """The menus of a terminal's words, and of its attempts if those were only guessed."""
    untried = (menu_option(word, word) for word in run.untried)
    left = (menu_option(word, word) for word in run.words if word not in run.duds)
    counts = range(1, MAX_ATTEMPTS + 1) if run.attempts_guessed else ()
    attempts = (menu_option(str(count), str(count)) for count in counts)
    return [
        menu_row(Text("How many attempts are left?"), attempts, "solve-attempts", *address(saved)),
        menu_row(Text("I tried another word"), untried, "solve-pick", *address(saved), "word"),
        menu_row(Text("Remove a dud"), left, "solve-dud", *address(saved)),
    ]
