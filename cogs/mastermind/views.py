"""Mastermind's board."""

from bot.chat import pages
from bot.chat.markdown import VOIDED, name
from bot.chat.pages import Page, Part, Picture, main_button, row
from bot.engine import Code
from bot.games.attempts import Attempt, Outcome
from bot.games.codes import describe_code
from bot.games.mastermind import Mastermind
from bot.play.buttons import play_again_button, review_button, rules_button
from bot.play.coaching import coaching
from bot.play.records import Record
from bot.wording import counted

LEGENDS = {
    False: "-# Black: right colour, right place\n-# White: right colour, wrong place",
    True: "-# Bull (black): right digit, right place\n-# Cow (white): right digit, wrong place",
}
"""By whether the code is of digits."""
ONE_LINE = 13
"""The widest code that leaves room on a phone for its score beside it."""


def board(record: Record[Mastermind], picture: bytes | None) -> Page:
    game = record.game
    history: list[Part]
    if picture:
        history = [Picture("board.png", picture, _alt_text(game)), _signed(game, game.attempts[-1])]
    else:
        history = ["\n".join(_signed(game, attempt) for attempt in game.attempts)]
    if game.live:
        left = f"**{counted(game.attempts_left, 'attempt')} left**"
        return Page(
            f"## Break the code\n{describe_code(game.puzzle)}\n{_byline(game)}",
            *history,
            f"{LEGENDS[game.digits]}\n{left}{'' if game.solo else ', shared by the channel'}.",
            row(main_button("Guess", "code-guess", record), rules_button(record)),
            *coaching(record),
            colour=pages.IN_PLAY,
        )
    options = (len(game.secret), game.colours, game.repeats, game.digits)
    host = main_button("Host", "code-host", *options) if game.hosted else None
    return Page(
        f"{_heading(game)}\nThe code was {code(game, game.secret)}\n{_byline(game)}",
        *history,
        f"The solver breaks this code in {counted(game.par, 'guess')}." if game.par else None,
        *coaching(record),
        row(host, play_again_button(record, "code-start", *options), review_button(record)),
        colour=pages.WON if game.winner and not game.voided else pages.OVER,
    )


def code(game: Mastermind, pegs: Code) -> str:
    return f"`{game.puzzle.alphabet.show(pegs)}`"


def scored(game: Mastermind, attempt: Attempt[Code]) -> str:
    shown = code(game, attempt.guess)
    return f"{shown}{' ' if len(shown) <= ONE_LINE else chr(10)}{game.answer(attempt.guess)}"


def _signed(game: Mastermind, attempt: Attempt[Code]) -> str:
    return scored(game, attempt) + ("" if game.solo else f" · {name(attempt.player)}")


def _byline(game: Mastermind) -> str:
    setter = name(game.starter) if game.hosted else "the bot"
    return "-# Solo" if game.solo else f"-# Set by {setter}"


def _heading(game: Mastermind) -> str:
    if game.voided:
        return VOIDED
    if game.winner:
        who = "You" if game.solo else name(game.winner)
        return f"## 🏆 {who} broke it on guess {len(game.attempts)}!"
    return "## Out of attempts" if game.outcome is Outcome.LOST else "## The game was ended"


def _alt_text(game: Mastermind) -> str:
    """Newest first, since Discord cuts it short."""
    show = game.puzzle.alphabet.show
    lines = (f"{show(each.guess)}: {game.answer(each.guess)}" for each in reversed(game.attempts))
    return " ".join(f"Guesses, newest first. {'. '.join(lines)}.".split())
