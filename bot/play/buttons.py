"""The buttons that the boards of all games share."""

from typing import Any

from bot.chat.pages import Argument, Component, button, main_button
from bot.play.records import Record
from bot.text import Text


def play_again_button(record: Record[Any], handler: str, *options: Argument) -> Component:
    """The main button, but where a member's secret or a daily's Share comes first."""
    game = record.game
    second = game.daily or game.holds_secret(game.starter.id)
    return (button if second else main_button)(Text("Play again"), handler, *options, game.solo)


def share_button(record: Record[Any], handler: str) -> Component | None:
    daily = record.game.daily
    return main_button(Text("Share"), handler, record) if daily and not daily.shared else None


def review_button(record: Record[Any]) -> Component | None:
    return button(Text("Review"), "review", record) if record.game.guessers else None


def rules_button(record: Record[Any]) -> Component:
    return button(Text("Rules"), "rules", record.game.kind, record)
