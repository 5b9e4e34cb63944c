"""The buttons and lines that the boards of all games share."""

from typing import Any

from bot.chat.markdown import relative
from bot.chat.pages import Argument, Component, button, main_button
from bot.games.attempts import AttemptsGame
from bot.games.base import Game
from bot.games.modes import Mode
from bot.play.records import Record
from bot.text import Date, Phrase, Text, heading, lines, plural, small

VOIDED = lines(heading(Text("Void")), Text("A referee ruled that this game counts for nothing."))


def play_again_button(record: Record[Any], handler: str, *options: Argument) -> Component | None:
    """The button that goes on: to a game with the same options, or to a race's next round.

    It is the main button, unless a member's secret or a daily's Share comes first.
    """
    game: Game = record.game
    if heat := game.heat:
        label = Text("Next round") if heat.number < heat.rounds else Text("Results")
        return main_button(label, "race-play", heat.match_id)
    style = button if game.daily or game.holds_secret(game.starter.id) else main_button
    return style(Text("Play again"), handler, *options, game.mode.private)


def share_button(record: Record[Any], handler: str) -> Component | None:
    """The button that posts a daily's result, until it has been used."""
    daily = record.game.daily
    return main_button(Text("Share"), handler, record) if daily and not daily.shared else None


def review_button(record: Record[Any]) -> Component | None:
    """The button that reviews a finished game, once its secret may be told."""
    game: Game = record.game
    return (
        button(Text("Review"), "review", record) if game.guessers and game.secret_is_open else None
    )


def rules_button(record: Record[Any]) -> Component:
    """The button that explains a game as it is being played."""
    return button(Text("Rules"), "rules", record.game.kind, record)


def mode_fact(game: Game) -> Phrase | None:
    """What a private board's small print says of its mode."""
    if game.daily:
        return Text("Daily for {date}", date=Date(game.daily.date))
    if heat := game.heat:
        return Text("Race, round {number} of {rounds}", number=heat.number, rounds=heat.rounds)
    return game.mode.label if game.mode is Mode.SOLO else None


def clock_line(game: Game) -> Phrase | None:
    """When a live daily or race closes, or why a finished one does not tell its secret yet."""
    if game.live:
        timed = game.daily or game.heat
        return (
            small(Text("It closes {time}.", time=relative(game.deadline or 0))) if timed else None
        )
    if game.secret_is_open:
        return None
    if game.heat:
        return Text("The answer comes when everyone has finished this round.")
    time = relative(game.deadline or 0)
    return Text("Others are still playing, so /board shows the answer {time}.", time=time)


def attempts_line(game: AttemptsGame[Any]) -> Phrase:
    """How many attempts are left, and whose they are."""
    left = game.attempts_left
    if game.mode.private:
        return plural("**{count} attempt left.**", "**{count} attempts left.**", left)
    return plural(
        "**{count} attempt left** for the channel.",
        "**{count} attempts left** for the channel.",
        left,
    )
