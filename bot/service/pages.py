"""Messages and their buttons.

A control's id names its handler and carries the handler's arguments, so nothing about a message
is held in memory, and buttons and open forms alike outlive a restart.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.service.records import Record

Argument = int | str | Record[Any]
"""Ids and choices, never secrets. A record stands for its id, and a handler is given an int."""

GAME_MARK = "#"

IN_PLAY, WON, OVER = 0x5865F2, 0x3BA55D, 0x80848E
"""The colours of a board."""


def control_id(handler: str, *arguments: Argument) -> str:
    """
    >>> control_id("page", 2, "week")
    'page:2:week'
    """
    parts = (f"{GAME_MARK}{arg.id}" if isinstance(arg, Record) else arg for arg in arguments)
    return ":".join((handler, *(part if isinstance(part, str) else f"{part:d}" for part in parts)))


def is_board_of(message: discord.Message, game_id: int) -> bool:
    """Whether a message has a control that carries this game."""
    return any(f"{GAME_MARK}{game_id}" in each.split(":") for each in control_ids(message))


def control_ids(message: discord.Message | discord.MessageSnapshot) -> list[str]:
    return [getattr(part, "custom_id", None) or "" for part in walk(message.components)]


def walk(components: Iterable[object]) -> Iterator[object]:
    """Components, and all that they hold."""
    for component in components:
        yield component
        yield from walk(getattr(component, "children", ()))


def button(
    label: str,
    handler: str,
    *arguments: Argument,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    disabled: bool = False,
) -> ui.Button[Any]:
    custom_id = control_id(handler, *arguments)
    return ui.Button(label=label, custom_id=custom_id, style=style, disabled=disabled)


def main_button(label: str, handler: str, *arguments: Argument) -> ui.Button[Any]:
    """The one obvious next action."""
    return button(label, handler, *arguments, style=discord.ButtonStyle.primary)


def danger_button(label: str, handler: str, *arguments: Argument) -> ui.Button[Any]:
    return button(label, handler, *arguments, style=discord.ButtonStyle.danger)


def play_again_button(record: Record[Any], handler: str, *options: Argument) -> ui.Button[Any]:
    """The main button, but where a member's secret or a daily's Share comes first."""
    game = record.game
    second = game.daily or game.holds_secret(game.starter.id)
    return (button if second else main_button)("Play again", handler, *options, game.solo)


def share_button(record: Record[Any], handler: str) -> ui.Button[Any] | None:
    daily = record.game.daily
    return main_button("Share", handler, record) if daily and not daily.shared else None


def review_button(record: Record[Any]) -> ui.Button[Any] | None:
    return button("Review", "review", record) if record.game.guessers else None


def rules_button(record: Record[Any]) -> ui.Button[Any]:
    return button("Rules", "rules", record.game.kind, record)


def row(*controls: ui.Item[Any] | None) -> ui.ActionRow[Any] | None:
    present = [control for control in controls if control is not None]
    return ui.ActionRow(*present) if present else None


def rows(*controls: ui.Item[Any] | None, width: int = 5) -> list[ui.ActionRow[Any] | None]:
    """For more buttons than one row may hold."""
    present = [control for control in controls if control is not None]
    return [row(*present[start : start + width]) for start in range(0, len(present), width)]


def pager(
    handler: str, arguments: tuple[Argument, ...], number: int, pages: int
) -> ui.ActionRow[Any] | None:
    """Buttons that call `handler` with `arguments` and the number of another page, from 0."""
    return row(
        button("◀ Back", handler, *arguments, number - 1) if number > 0 else None,
        button("Next ▶", handler, *arguments, number + 1) if number + 1 < pages else None,
    )


def page_count(items: int, page_size: int) -> int:
    return max(1, math.ceil(items / page_size))


@dataclass(frozen=True)
class Picture:
    filename: str
    data: bytes = field(repr=False)
    alt_text: str


Part = str | Picture | ui.Item[Any] | None


class Page:
    """One message: text, pictures and controls, top to bottom. Blank parts are skipped."""

    def __init__(self, *parts: Part, colour: int | None = None, card: bool = True) -> None:
        self._pictures = [part for part in parts if isinstance(part, Picture)]
        items = [_item(part) for part in parts if part]
        self.view = ui.LayoutView(timeout=None)
        for item in [ui.Container(*items, accent_colour=colour)] if card else items:
            self.view.add_item(item)
        self.view.stop()  # Or discord.py would keep it, waiting for presses.

    def files(self) -> list[discord.File]:
        """Fresh ones each time, since sending uses them up."""
        return [discord.File(BytesIO(each.data), each.filename) for each in self._pictures]

    def as_edit(self) -> dict[str, Any]:
        """The arguments of an edit, to which discord.py would not add the bot's mention rules."""
        mentions = discord.AllowedMentions.none()
        return {"view": self.view, "attachments": self.files(), "allowed_mentions": mentions}


def _item(part: str | Picture | ui.Item[Any]) -> ui.Item[Any]:
    if isinstance(part, Picture):
        url = f"attachment://{part.filename}"
        return ui.MediaGallery(discord.MediaGalleryItem(url, description=part.alt_text[:1024]))
    return ui.TextDisplay(part) if isinstance(part, str) else part
