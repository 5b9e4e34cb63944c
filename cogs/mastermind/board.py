"""Mastermind's board, and its page of /help."""

from bot.engine import Code
from bot.games.attempts import Attempt, Outcome
from bot.games.codes import describe_code
from bot.games.mastermind import Mastermind
from bot.service import pages
from bot.service.coaching import coaching
from bot.service.pages import Page, Part, Picture, main_button, review_button, row, rules_button
from bot.service.records import Record
from bot.service.text import VOIDED, name
from bot.wording import counted

LEGEND = "-# Black: right colour, right place\n-# White: right colour, wrong place"
ONE_LINE = 13
"""The widest code that leaves room on a phone for its score beside it."""

RULES = """\
## Mastermind
The code is a row of colours, written as numbers. Each guess earns pegs:
**Black:** right colour, right place
**White:** right colour, wrong place

If the code is `3 1 4 1`:
`1 1 2 2` 1 black, 1 white
`1 3 1 4` 0 black, 4 white
`3 1 4 1` 4 black, 0 white: solved

The channel shares the attempts. `/mastermind start` plays the bot's code, up to 15 pegs and 15 \
colours; `/mastermind host` sets your own."""


def board(record: Record[Mastermind], picture: bytes | None) -> Page:
    game = record.game
    history: list[Part]
    if picture:
        history = [Picture("board.png", picture, _alt_text(game)), _signed(game, game.attempts[-1])]
    else:
        history = ["\n".join(_signed(game, attempt) for attempt in game.attempts)]
    if game.live:
        return Page(
            f"## Break the code\n{describe_code(game.puzzle)}\n-# Set by {_setter(game)}",
            *history,
            f"{LEGEND}\n**{counted(game.attempts_left, 'attempt')} left**, shared by the channel.",
            row(main_button("Guess", "code-guess", record), rules_button(record)),
            *coaching(record),
            colour=pages.IN_PLAY,
        )
    return Page(
        f"{_heading(game)}\nThe code was {code(game, game.secret)}\n-# Set by {_setter(game)}",
        *history,
        f"The solver breaks this code in {counted(game.par, 'guess')}." if game.par else None,
        *coaching(record),
        row(review_button(record)),
        colour=pages.WON if game.winner and not game.voided else pages.OVER,
    )


def code(game: Mastermind, pegs: Code) -> str:
    return f"`{game.puzzle.alphabet.show(pegs)}`"


def scored(game: Mastermind, attempt: Attempt[Code]) -> str:
    shown = code(game, attempt.guess)
    return f"{shown}{' ' if len(shown) <= ONE_LINE else chr(10)}{game.answer(attempt.guess)}"


def _signed(game: Mastermind, attempt: Attempt[Code]) -> str:
    return f"{scored(game, attempt)} · {name(attempt.player)}"


def _setter(game: Mastermind) -> str:
    return name(game.starter) if game.hosted else "the bot"


def _heading(game: Mastermind) -> str:
    if game.voided:
        return VOIDED
    if game.winner:
        return f"## 🏆 {name(game.winner)} broke it on guess {len(game.attempts)}!"
    return "## Out of attempts" if game.outcome is Outcome.LOST else "## The game was ended"


def _alt_text(game: Mastermind) -> str:
    """Newest first, since Discord cuts it short."""
    show = game.puzzle.alphabet.show
    lines = (f"{show(each.guess)}: {game.answer(each.guess)}" for each in reversed(game.attempts))
    return " ".join(f"Guesses, newest first. {'. '.join(lines)}.".split())
