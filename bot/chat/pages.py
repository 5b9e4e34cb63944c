"""Messages and their buttons.

A control's id names its handler and carries the handler's arguments, so nothing about a message
is held in memory, and buttons and open forms alike outlive a restart.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from types import NoneType
from typing import Any, Protocol

import discord
from discord import ui

from bot.text import Phrase, Said, Text, render


class Stored(Protocol):
    """A stored game, which a control names by its id."""

    @property
    def id(self) -> int: ...


Argument = int | str | Stored
"""Ids and choices, never secrets. A record stands for its id, and a handler is given an int."""

GAME_MARK = "#"
PLAIN = (str, int, NoneType)
"""The types of most of a component's options, which need no building."""

IN_PLAY, WON, OVER = 0x5865F2, 0x3BA55D, 0x80848E
"""The colours of a board."""


def control_id(handler: str, *arguments: Argument) -> str:
    """
    >>> control_id("page", 2, "week")
    'page:2:week'
    """
    return ":".join([handler, *map(_written, arguments)])


def _written(argument: Argument) -> str:
    if isinstance(argument, str):
        return argument
    return f"{argument:d}" if isinstance(argument, int) else f"{GAME_MARK}{argument.id}"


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


class Component:
    """A discord.py component whose texts have no language yet.

    It takes the class, and then the class's own arguments. Any of those may be a `Text`, another
    component, or a list of them.
    """

    def __init__(self, kind: Callable[..., Any], /, *children: object, **options: object) -> None:
        self.kind, self.children, self.options = kind, children, options

    def build(self, locale: str) -> Any:
        options = self.options.copy()
        for name, value in options.items():
            if not isinstance(value, PLAIN):
                options[name] = _built(value, locale)
        return self.kind(*[_built(child, locale) for child in self.children], **options)


class _Option(Component):
    """A line of a menu. It belongs to no one message, so it is built once for each locale."""

    def __init__(self, **options: object) -> None:
        super().__init__(discord.SelectOption, **options)
        self._by_locale: dict[str, Any] = {}

    def build(self, locale: str) -> Any:
        if locale not in self._by_locale:
            self._by_locale[locale] = super().build(locale)
        return self._by_locale[locale]


def _built(value: object, locale: str) -> Any:
    if isinstance(value, Component):
        return value.build(locale)
    if isinstance(value, list):
        return [_built(each, locale) for each in value]
    return value.render(locale) if isinstance(value, Phrase) else value


DIVIDER = Component(ui.Separator)


def button(
    label: Said,
    handler: str,
    *arguments: Argument,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    disabled: bool = False,
) -> Component:
    custom_id = control_id(handler, *arguments)
    return Component(ui.Button, label=label, custom_id=custom_id, style=style, disabled=disabled)


def main_button(label: Said, handler: str, *arguments: Argument) -> Component:
    """The button for the one obvious next action."""
    return button(label, handler, *arguments, style=discord.ButtonStyle.primary)


def danger_button(label: Said, handler: str, *arguments: Argument) -> Component:
    return button(label, handler, *arguments, style=discord.ButtonStyle.danger)


def menu(prompt: Said | None, custom_id: str, options: Iterable[Component]) -> Component:
    """A menu of `menu_option`s. On a page, it needs a `row` to itself."""
    return Component(ui.Select, custom_id=custom_id, placeholder=prompt, options=list(options))


def menu_option(
    label: Said, value: str, description: Said | None = None, *, default: bool = False
) -> Component:
    """One line of a menu. Its handler is given `value`, which is data and never a sentence."""
    return _Option(label=label, value=value, description=description, default=default)


def row(*controls: Component | None) -> Component | None:
    present = [control for control in controls if control is not None]
    return Component(ui.ActionRow, *present) if present else None


def rows(*controls: Component | None, width: int = 5) -> list[Component | None]:
    """As many rows as these buttons need."""
    present = [control for control in controls if control is not None]
    return [row(*present[start : start + width]) for start in range(0, len(present), width)]


def pager(
    handler: str, arguments: tuple[Argument, ...], number: int, pages: int
) -> Component | None:
    """Buttons that call `handler` with `arguments` and the number of another page, from 0."""
    return row(
        button(Text("◀ Back"), handler, *arguments, number - 1) if number > 0 else None,
        button(Text("Next ▶"), handler, *arguments, number + 1) if number + 1 < pages else None,
    )


def page_count(items: int, page_size: int) -> int:
    return max(1, math.ceil(items / page_size))


@dataclass(frozen=True)
class Picture:
    """An image on a page, with the words that stand for it."""

    filename: str
    data: bytes = field(repr=False)
    alt_text: Said


@dataclass(frozen=True)
class Download:
    """A file that a member can save."""

    filename: str
    data: bytes = field(repr=False)


Part = Said | Picture | Download | Component | None


class Page:
    """One message: text, pictures and controls, top to bottom. Blank parts are skipped.

    It has no language until it is sent.
    """

    def __init__(self, *parts: Part, colour: int | None = None, card: bool = True) -> None:
        self._parts = [part for part in parts if part]
        self._colour, self._card = colour, card
        self.pictures = [part for part in parts if isinstance(part, (Picture, Download))]
        self._views: dict[str, ui.LayoutView] = {}

    def view(self, locale: str) -> ui.LayoutView:
        """The page as discord.py takes it. One that is sent again is not built again."""
        if locale not in self._views:
            self._views[locale] = self._build(locale)
        return self._views[locale]

    def _build(self, locale: str) -> ui.LayoutView:
        items = [_item(part, locale) for part in self._parts]
        view = ui.LayoutView(timeout=None)
        for item in [ui.Container(*items, accent_colour=self._colour)] if self._card else items:
            view.add_item(item)
        view.stop()  # Or discord.py would keep it, waiting for presses.
        return view

    def as_new(self, locale: str) -> dict[str, Any]:
        """The arguments that send it. Sending uses their files up."""
        files = [discord.File(BytesIO(each.data), each.filename) for each in self.pictures]
        return {"view": self.view(locale), "files": files}

    def as_edit(self, locale: str) -> dict[str, Any]:
        """The arguments of an edit, to which discord.py would not add the bot's mention rules."""
        new, mentions = self.as_new(locale), discord.AllowedMentions.none()
        return {"view": new["view"], "attachments": new["files"], "allowed_mentions": mentions}


def _item(part: Said | Picture | Download | Component, locale: str) -> Any:
    if isinstance(part, Component):
        return part.build(locale)
    if isinstance(part, Download):
        return ui.File(f"attachment://{part.filename}")
    if isinstance(part, Picture):
        url, alt_text = f"attachment://{part.filename}", render(part.alt_text, locale)[:1024]
        return ui.MediaGallery(discord.MediaGalleryItem(url, description=alt_text))
    return ui.TextDisplay(render(part, locale))
