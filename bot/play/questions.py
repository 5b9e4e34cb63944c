"""Asking a member which of their games they mean."""

from typing import Any

from bot.chat.pages import Page, button, danger_button, rows
from bot.play.records import Record
from bot.text import Text

MOST_OFFERED = 12


def which_game(candidates: list[Record[Any]], guess: str) -> Page:
    """Ask which game a guess is for. It must have the shape of a guess in each of them."""
    buttons = (
        button(each.game.label, "game-guess", each, each.game.as_guess(guess))
        for each in candidates[:MOST_OFFERED]
    )
    question = Text("Which game is `{guess}` for?", guess=candidates[0].game.as_guess(guess))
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
