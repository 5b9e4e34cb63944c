"""Asking a member which of their games they mean."""

from typing import Any

from bot.chat.pages import Page, button, danger_button, rows
from bot.play.records import Record
from bot.text import Text

MOST_OFFERED = 12


def which_game(candidates: list[Record[Any]], guess: str, *, too_late: bool = False) -> Page:
    """Ask which game a guess is for. It must have the shape of a guess in each of them.

    `too_late` says that it may have been meant for another game, which has ended.
    """
    buttons = (
        button(each.game.label, "game-guess", each, each.game.as_guess(guess))
        for each in candidates[:MOST_OFFERED]
    )
    tidy = candidates[0].game.as_guess(guess)
    question = (
        Text(
            "`{guess}` was not used, since it may be for a game that has ended. To play it in "
            "another game, press that game.",
            guess=tidy,
        )
        if too_late
        else Text("Which game is `{guess}` for?", guess=tidy)
    )
    return Page(question, *rows(*buttons, width=2))


def which_board(candidates: list[Record[Any]]) -> Page:
    """Ask which game's board to show."""
    buttons = (button(each.game.label, "game-show", each) for each in candidates[:MOST_OFFERED])
    return Page(Text("Which board do you want to see?"), *rows(*buttons, width=2))


def which_to_quit(candidates: list[Record[Any]]) -> Page:
    """Ask which game to quit."""
    buttons = (
        danger_button(each.game.label, "game-choose-quit", each)
        for each in candidates[:MOST_OFFERED]
    )
    return Page(Text("Which game do you want to quit?"), *rows(*buttons, width=2))
