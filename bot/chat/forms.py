"""Forms, and reading what a member typed or picked."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import discord
from discord import app_commands, ui

from bot.chat.pages import Component
from bot.text import Phrase, Said
from bot.words import ENGLISH

MOST_CHOICES = 25
ChoiceValue = TypeVar("ChoiceValue", str, int)


def form(title: Said, custom_id: str, *fields: Component) -> Component:
    """A form, for `Reply.ask`."""
    return Component(_modal, title, custom_id, *fields)


def _modal(title: str, custom_id: str, *fields: ui.Item[Any]) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=custom_id)
    for item in fields:
        modal.add_item(item)
    modal.stop()  # Or discord.py would keep it, waiting for a submission.
    return modal


def labelled(label: Said, hint: Said | None, control: Component) -> Component:
    """One field of a form."""
    return Component(ui.Label, text=label, description=hint, component=control)


def text_field(label: Said, custom_id: str, hint: Said | None = None, **options: Any) -> Component:
    """A labelled text input. `options` are those of `ui.TextInput`."""
    return labelled(label, hint, Component(ui.TextInput, custom_id=custom_id, **options))


def choice(name: Phrase, value: ChoiceValue) -> app_commands.Choice[ChoiceValue]:
    """One choice of a command's option, whose name Discord shows in each member's language."""
    return app_commands.Choice(name=app_commands.locale_str(str(name), text=name), value=value)


def typed(interaction: discord.Interaction, custom_id: str) -> str:
    """What was typed into one field of a submitted form, or picked if it is a menu."""
    data: Mapping[str, Any] = interaction.data or {}
    inputs = (label.get("component", {}) for label in data["components"])
    box: Mapping[str, Any] = next((box for box in inputs if box.get("custom_id") == custom_id), {})
    return str(box.get("value") or next(iter(box.get("values") or ()), ""))


def chosen(interaction: discord.Interaction) -> str:
    """The value picked from a menu."""
    data: Mapping[str, Any] = interaction.data or {}
    return str(data["values"][0])


def chosen_user(interaction: discord.Interaction) -> discord.abc.User:
    """The member picked from a menu of members."""
    data: Mapping[str, Any] = interaction.data or {}
    picked = {"name": "picked", "type": discord.AppCommandOptionType.user.value}
    options: list[Any] = [{**picked, "value": chosen(interaction)}]
    user: discord.abc.User = app_commands.Namespace(interaction, data["resolved"], options).picked
    return user


def suggest(options: Iterable[str], current: str) -> list[app_commands.Choice[str]]:
    """Autocomplete: the options that hold what has been typed so far, whatever the accents."""
    wanted = ENGLISH.fold(current.strip()).replace("_", " ")
    matches = [option for option in options if wanted in ENGLISH.fold(option).replace("_", " ")]
    return [app_commands.Choice(name=option, value=option) for option in matches[:MOST_CHOICES]]
