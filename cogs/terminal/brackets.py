"""The private menu from which a member picks a row with a bracket trick."""

from typing import Any

from discord import SelectOption, ui

from bot.chat.pages import control_id
from bot.games.terminal import Terminal
from bot.play.records import Record

HOW = (
    "Pick a row with a pair of `()` `[]` `{}` or `<>` that has no letter inside, such as `<#%>`. "
    "That removes a dud or, with luck, restores the attempts: so it pays to guess first.\n"
    "-# Most rows have no pair. Pick one of those, and you get no more picks."
)
NO_TRICK = "That row has no trick, so you have no more picks on this terminal. You can still guess."


def menu(record: Record[Terminal]) -> ui.ActionRow[Any]:
    """Each row is quoted, because on a phone the open menu hides the screen."""
    screen, rows = record.game.screen, record.game.rows
    options = [
        SelectOption(label=screen.addresses[row], description=rows[row], value=str(row))
        for row in screen.menu
    ]
    custom_id = control_id("hack-row", record)
    return ui.ActionRow(ui.Select(custom_id=custom_id, placeholder="Pick a row", options=options))
