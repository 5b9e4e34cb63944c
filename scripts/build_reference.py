"""Write docs/reference.md from the commands and settings that the bot declares.

Run as `python -m scripts.build_reference`.
"""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from discord import app_commands

from bot.app import extensions
from bot.chat.permissions import NEEDED, title
from bot.config.options import OPTIONS
from bot.play.cog import Cog

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"


def top_level_commands() -> list[Any]:
    """The commands and groups that the cogs declare, members' first."""
    found = (each for name in extensions() for each in vars(import_module(name)).values())
    cogs = dict.fromkeys(each for each in found if isinstance(each, type) and issubclass(each, Cog))
    tops = {command.name: command for cog in cogs for command in cog.__cog_app_commands__}.values()
    return sorted(tops, key=lambda top: (bool(top.default_permissions), top.name))


def commands() -> Iterator[app_commands.Command[Any, ..., Any]]:
    for top in top_level_commands():
        for command in top.walk_commands() if isinstance(top, app_commands.Group) else [top]:
            if isinstance(command, app_commands.Command):
                yield command


def command_row(command: app_commands.Command[Any, ..., Any]) -> tuple[str, str, str]:
    options = [each.name if each.required else f"[{each.name}]" for each in command.parameters]
    needs = (command.root_parent or command).default_permissions or ()
    usage = " ".join([command.qualified_name, *options])
    who = ", ".join(title(permission) for permission, needed in needs if needed)
    return f"`/{usage}`", command.description, who


def table(heading: tuple[str, ...], rows: list[tuple[object, ...]]) -> str:
    return "\n".join(
        f"| {' | '.join(map(str, row))} |" for row in [heading, ("---",) * len(heading), *rows]
    )


def render() -> str:
    settings: list[tuple[object, ...]] = [
        (f"`{option.name}`", option.type.show(option.default), option.type.allowed, option.help)
        for option in OPTIONS.values()
    ]
    permissions: list[tuple[object, ...]] = [(title(name), why) for name, why in NEEDED.items()]
    sections = [
        "# Commands, settings and permissions",
        "<!-- Written by `python -m scripts.build_reference`. A test keeps it current. -->",
        "## Commands",
        "Options in brackets can be left out.",
        table(("Command", "Does", "Needs"), [command_row(command) for command in commands()]),
        "## Settings",
        "The [admin's guide](admins.md#settings) says how to set them.",
        table(("Setting", "Default", "Takes", "Means"), settings),
        "## The bot's permissions",
        table(("Permission", "Needed"), permissions),
    ]
    return "\n\n".join(sections) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
