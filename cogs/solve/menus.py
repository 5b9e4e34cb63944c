"""The menus of /solve.

Every control carries a stamp of the run that it was made for, and a score menu also carries the
guess that it asks about. So a late or repeated press can never score some other guess.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.advisor import AnyRun, CodeRun, History, TerminalRun, WordRun
from bot.chat.markdown import shorten
from bot.chat.pages import Part, button, control_id, row, rows
from bot.engine import Code, Score
from bot.engine.rules.colours import ABSENT, ELSEWHERE, PLACED
from bot.play.records import Record
from bot.wording import counted

MENU_SIZE = 25
MOST_READINGS = 10
LABEL_WIDTH = 100
UNCHOSEN = "none"

STYLES = {ABSENT: ButtonStyle.grey, ELSEWHERE: ButtonStyle.blurple, PLACED: ButtonStyle.green}
"""Discord has no yellow button, and five with a square in them do not fit across a phone."""

HALF_NAMES = {
    "mastermind": (("How many black pegs?", "black"), ("How many white pegs?", "white")),
    "bulls": (("How many bulls?", "bull"), ("How many cows?", "cow")),
    "word": (("How many right letters?", "right"), ("How many of them in place?", "in place")),
}

Saved = Record[History]
Row = ui.ActionRow[Any] | None
Halves = tuple[int | None, int | None]
"""A score that is given in two menus, as far as it has been chosen."""


@dataclass(frozen=True)
class Question:
    """The guess whose score is asked for."""

    guess: str | Code
    own: bool = True
    """Whether the member chose it, rather than the solver."""
    halves: Halves = (None, None)
    marks: str = ""
    """The colours that its letters have been tapped to."""


def stamp(saved: Saved) -> str:
    return f"{saved.id}.{saved.version}"


def address(saved: Saved) -> tuple[str, str]:
    """The first arguments of every control on a run."""
    return saved.game.run.kind, stamp(saved)


def pack(guess: str | Code) -> str:
    """A guess as letters, for a control's id."""
    return guess if isinstance(guess, str) else "".join(chr(ord("A") + peg) for peg in guess)


def unpack(run: AnyRun, letters: str) -> str | Code:
    if isinstance(run, CodeRun):
        return tuple(ord(letter) - ord("A") for letter in letters)
    return letters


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


def menu(prompt: str, options: Iterable[SelectOption], handler: str, *arguments: int | str) -> Row:
    listed = list(options)
    custom_id = control_id(handler, *arguments)
    return (
        row(ui.Select(custom_id=custom_id, placeholder=prompt, options=listed)) if listed else None
    )


def score_menus(saved: Saved, question: Question) -> Sequence[Part]:
    """One menu of every legal score or, where that would overflow, one for each number."""
    run = saved.game.run
    if run.kind == "wordle":
        return _letter_buttons(saved, question)
    scores = run.puzzle.scores(question.guess)
    if len(scores) > MENU_SIZE:
        return [_half_menu(saved, question, which) for which in (0, 1)]
    if isinstance(run, WordRun):
        scores = tuple(sorted(scores))
    options = [
        SelectOption(label=_score_label(run, score), value=run.puzzle.show_score(score))
        for score in scores
    ]
    if run.puzzle.winning_score is None:
        options.append(SelectOption(label="That was the word: solved!", value="win"))
    prompt = "Choose its likeness" if isinstance(run, TerminalRun) else "Choose its score"
    return [menu(prompt, options, "solve-score", *address(saved), pack(question.guess))]


def _score_label(run: AnyRun, score: Any) -> str:
    shown = run.puzzle.show_score(score)
    if score == run.puzzle.winning_score:
        return f"{shown}: solved!"
    if run.kind == "jotto":
        return f"{shown} in common{', but not the word' * (score == run.length)}"
    if isinstance(run, WordRun):
        return f"{shown} ({score.common} right, {score.placed} in place)"
    return f"{shown} correct" if isinstance(run, TerminalRun) else shown


def _letter_buttons(saved: Saved, question: Question) -> Sequence[Part]:
    """A button for each letter, which moves it on to its next colour, and one to send them all."""
    run, word = saved.game.run, str(question.guess)
    greens = {
        pair for guess, said in run.clues for pair in zip(enumerate(guess), said, strict=True)
    }
    known = "".join(PLACED if (letter, PLACED) in greens else ABSENT for letter in enumerate(word))
    marks = question.marks or dict(run.clues).get(word) or known
    state = (*address(saved), word, question.own, marks)
    letters = [
        button(letter, "solve-tap", *state, at, style=STYLES[mark])
        for at, (letter, mark) in enumerate(zip(word, marks, strict=True))
    ]
    won = button("All green", "solve-fix", *address(saved), word, "win")
    how = f"-# Tap once for yellow, twice for green:\n{run.puzzle.show_score(marks)}"
    return [how, *rows(*letters), row(button("Enter", "solve-tap", *state, "enter"), won)]


def _half_menu(saved: Saved, question: Question, which: int) -> Row:
    run = saved.game.run
    prompt, unit = HALF_NAMES[run.kind][which]
    other = question.halves[1 - which]
    allowed = scores_with(run, question.guess, (other, None) if which else (None, other))
    options = (
        SelectOption(
            label=counted(n, unit) if run.kind == "bulls" else f"{n} {unit}",
            value=str(n),
            default=n == question.halves[which],
        )
        for n in sorted({halves_of(run, score)[which] for score in allowed})
    )
    state = (pack(question.guess), question.own, which, UNCHOSEN if other is None else other)
    return menu(prompt, options, "solve-half", *address(saved), *state)


def clue_menu(saved: Saved) -> Row:
    """The latest clues, to correct. Earlier ones are reached through the form."""
    run = saved.game.run
    clues = [
        SelectOption(
            label=shorten(f"{number}. {run.show_guess(guess)}", LABEL_WIDTH),
            description=f"Change its score from {run.show_result(guess, score)}",
            value=pack(guess),
        )
        for number, (guess, score) in enumerate(run.clues, 1)
    ]
    return menu("Correct a clue", clues[-MENU_SIZE:], "solve-pick", *address(saved), "clue")


def terminal_menus(saved: Saved, run: TerminalRun) -> list[Row]:
    untried = (SelectOption(label=word) for word in run.untried)
    left = (SelectOption(label=word) for word in run.words if word not in run.duds)
    return [
        menu("I tried another word", untried, "solve-pick", *address(saved), "word"),
        menu("Remove a dud", left, "solve-dud", *address(saved)),
    ]


def reading_buttons(saved: Saved, run: TerminalRun) -> list[Row]:
    """The other readings of doubtful words: each word's likeliest, before any word's second."""
    ranked = sorted(
        (
            (rank, word, other)
            for word, others in run.doubts
            for rank, other in enumerate(others or [""])
        ),
        key=lambda reading: reading[0],
    )
    buttons = [
        button(f"{word} is {other or 'not there'}", "solve-read", *address(saved), word, other)
        for _, word, other in ranked[:MOST_READINGS]
    ]
    return rows(*buttons)
