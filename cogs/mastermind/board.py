"""Mastermind's board."""

from bot.engine import Code
from bot.games.attempts import Attempt, Outcome
from bot.games.codes import show_code
from bot.games.mastermind import Mastermind
from bot.service import style
from bot.service.pages import Page, Part, Picture, main_button, row
from bot.service.text import name
from bot.wording import counted
from db.records import Record

LEGEND = "-# ⚫ right colour, right place\n-# ⚪ right colour, wrong place"
ONE_LINE = 17
"""The widest code that leaves room on a phone for its score beside it."""


def board(record: Record[Mastermind], picture: bytes | None) -> Page:
    game = record.game
    history: list[Part]
    if picture:
        history = [Picture("board.png", picture, _alt_text(game)), _signed(game, game.attempts[-1])]
    else:
        history = ["\n".join(_signed(game, attempt) for attempt in game.attempts)]
    par = f"The solver breaks this code in {counted(game.par, 'guess')}." if game.par else None
    if game.live:
        controls = row(main_button("Guess", "code-guess", record), style.help_button("mastermind"))
        return Page(
            f"## Break the code\n{game.size}\n-# Set by {_setter(game)}",
            *history,
            f"{LEGEND}\n**{counted(game.attempts_left, 'attempt')} left**, shared by the channel.",
            controls,
            colour=style.IN_PLAY,
        )
    return Page(
        f"{_heading(game)}\nThe code was {_code(game, game.secret)}\n-# Set by {_setter(game)}",
        *history,
        par,
        style.void_notice(record),
        row(style.review_button(record)),
        colour=style.WON if game.winner else style.OVER,
    )


def scored(game: Mastermind, attempt: Attempt[Code]) -> str:
    code, (black, white) = _code(game, attempt.guess), game.pegs(attempt.guess)
    return f"{code}{' ' if len(code) <= ONE_LINE else chr(10)}⚫ {black} ⚪ {white}"


def _signed(game: Mastermind, attempt: Attempt[Code]) -> str:
    return f"{scored(game, attempt)} · {name(attempt.player)}"


def _code(game: Mastermind, code: Code) -> str:
    return f"`{show_code(code, game.size.puzzle)}`"


def _setter(game: Mastermind) -> str:
    return name(game.starter) if game.hosted else "the bot"


def _heading(game: Mastermind) -> str:
    if game.winner:
        return f"## 🏆 {name(game.winner)} broke it on guess {len(game.attempts)}!"
    return "## Out of attempts" if game.outcome is Outcome.LOST else "## The game was ended"


def _alt_text(game: Mastermind) -> str:
    """Newest first, since Discord cuts it short."""
    lines = (
        f"{' '.join(str(peg + 1) for peg in attempt.guess)}: {game.answer(attempt.guess)}"
        for attempt in reversed(game.attempts)
    )
    return f"Guesses, newest first. {'. '.join(lines)}."
