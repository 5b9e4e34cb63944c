"""The private menu from which a member picks a row with a bracket trick."""

from bot.chat.pages import Component, control_id, menu, menu_option, row
from bot.games.terminal import Terminal
from bot.play.records import Record
from bot.text import Text, lines, small

HOW = lines(
    Text(
        "Pick a row with a pair of {pairs} that has no letter inside, such as `<#%>`. That removes "
        "a dud or, with luck, restores the attempts: so it pays to guess first.",
        pairs="`()` `[]` `{}` `<>`",
    ),
    small(Text("Most rows have no pair. Pick one of those, and you get no more picks.")),
)


def rows_menu(record: Record[Terminal]) -> Component | None:
    """The menu. Each row is quoted, because on a phone the open menu hides the screen."""
    screen, rows = record.game.screen, record.game.rows
    options = (menu_option(screen.addresses[each], str(each), rows[each]) for each in screen.menu)
    return row(menu(Text("Pick a row"), control_id("hack-row", record), options))
