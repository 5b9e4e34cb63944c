"""Mastermind's board."""

from bot.chat import pages
from bot.chat.markdown import name
from bot.chat.pages import Page, Part, Picture, main_button, row
from bot.engine import Code
from bot.games.attempts import Attempt, Outcome
from bot.games.codes import describe_code
from bot.games.mastermind import Mastermind
from bot.play.buttons import (
    VOIDED,
    attempts_line,
    clock_line,
    mode_fact,
    play_again_button,
    review_button,
    rules_button,
)
from bot.play.coaching import coaching
from bot.play.records import Record
from bot.text import (
    Phrase,
    Text,
    heading,
    in_context,
    joined,
    layout,
    lines,
    plural,
    sentences,
    small,
)

ONE_LINE = 13
"""The widest code that leaves room on a phone for its score beside it."""


def board(record: Record[Mastermind], picture: bytes | None) -> Page:
    """The board: as a picture with the last guess under it, or else as text."""
    game = record.game
    history: list[Part]
    if picture:
        history = [Picture("board.png", picture, _alt_text(game)), _signed(game, game.attempts[-1])]
    else:
        history = [lines(*(_signed(game, attempt) for attempt in game.attempts))]
    about = lines(describe_code(game.puzzle), _byline(game))
    if game.live:
        return Page(
            lines(heading(Text("Break the code")), about),
            *history,
            lines(small(game.puzzle.legend()), attempts_line(game), clock_line(game)),
            row(
                main_button(in_context("button", "Guess"), "code-guess", record),
                rules_button(record),
            ),
            *coaching(record),
            colour=pages.IN_PLAY,
        )
    options = (len(game.secret), game.colours, game.repeats, game.digits)
    host = main_button(in_context("button: become the host", "Host"), "code-host", *options)
    told = Text("The code was {code}", code=code(game, game.secret))
    solver = plural(
        "The solver breaks this code in {count} guess.",
        "The solver breaks this code in {count} guesses.",
        game.par or 0,
    )
    return Page(
        lines(_heading(game), told if game.secret_is_open else clock_line(game), about),
        *history,
        solver if game.par else None,
        *coaching(record),
        row(
            host if game.hosted else None,
            play_again_button(record, "code-start", *options),
            review_button(record),
        ),
        colour=pages.WON if game.winner and not game.voided else pages.OVER,
    )


def code(game: Mastermind, pegs: Code) -> str:
    """A code, in the type that lines codes up."""
    return f"`{game.puzzle.alphabet.show(pegs)}`"


def scored(game: Mastermind, attempt: Attempt[Code]) -> Phrase:
    """A guess and its score."""
    shown = code(game, attempt.guess)
    return joined(" " if len(shown) <= ONE_LINE else "\n", [shown, game.answer(attempt.guess)])


def _signed(game: Mastermind, attempt: Attempt[Code]) -> Phrase:
    return joined(
        " · ", [scored(game, attempt), None if game.mode.private else name(attempt.player)]
    )


def _byline(game: Mastermind) -> Phrase:
    host = Text("Host: {name}", name=name(game.starter)) if game.hosted else Text("Host: the bot")
    return small(mode_fact(game) or host)


def _heading(game: Mastermind) -> Phrase:
    if game.voided:
        return VOIDED
    if game.winner:
        number = len(game.attempts)
        won = (
            Text("You broke it on guess {number}!", number=number)
            if game.mode.private
            else Text("{name} broke it on guess {number}!", name=name(game.winner), number=number)
        )
        return heading(layout("🏆 {}", won))
    if game.timed_out:
        return heading(Text("Time ran out"))
    lost = game.outcome is Outcome.LOST
    return heading(Text("Out of attempts") if lost else Text("The game was ended"))


def _alt_text(game: Mastermind) -> Phrase:
    """The guesses, newest first, since Discord cuts it short."""
    clues = (
        layout("{}: {}.", game.show_guess(each.guess), game.answer(each.guess))
        for each in reversed(game.attempts)
    )
    return sentences(Text("Guesses, newest first."), *clues)
