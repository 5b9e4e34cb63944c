"""The forms of /solve. Each has one text field, so a refused entry is one text to keep."""

from collections.abc import Mapping
from typing import Any

from discord import AppCommandOptionType, Attachment, Interaction, TextStyle, app_commands, ui

from bot.advisor import RUNS, AnyRun
from bot.advisor.readers.text import MAX_TEXT
from bot.chat.forms import form, text_field
from bot.chat.pages import control_id
from bot.games.codes import LONGEST_CODE
from bot.play.records import json_of

NEW, EDIT, GUESS = "new", "edit", "guess"
"""What a form is for: starting a run, rewriting one, or naming a guess of the member's own."""

OPTIONS = ("length", "language", "rows", "rule", "hard", "colours", "repeats", "digits")
CLUE_HINTS = {
    "mastermind": "the guess, then black and white: 1122 = 1 0",
    "bulls": "the guess, then bulls and cows: 0123 1A2B",
    "word": "such as BEANS - 1::1, or paste the round's board",
    "wordle": "such as CRANE bybbg (g green, y yellow, b grey), or with squares",
    "jotto": "such as CRANE 2",
}
TERMINAL_HINT = (
    "Type them, or paste the whole screen. After a word you tried, put its likeness: MIND 2"
)


def draft_name(kind: str) -> str:
    return f"solve-{kind}"


def pack_options(run: AnyRun) -> str:
    """What a run was started with, for a control's id."""
    return ",".join(
        "" if (value := getattr(run, name, None)) is None else str(value) for name in OPTIONS
    )


def blank_run(kind: str, options: str) -> AnyRun:
    given = {name: value for name, value in zip(OPTIONS, options.split(","), strict=False) if value}
    run: AnyRun = json_of(RUNS[kind]).validate_python(given)
    return run


def entry_form(kind: str, purpose: str, target: str, text: str | None) -> ui.Modal:
    """`target` is the run's stamp or, for a new run, its options."""
    custom_id = control_id("solve-entry", kind, purpose, target)
    if purpose == GUESS:
        hint, text = "Add its score after it, or choose that next.", text and text[:LONGEST_CODE]
        field = text_field("Your guess", "text", hint, default=text, max_length=LONGEST_CODE)
        return form("The guess that you played", custom_id, field)
    long = {
        "default": text,
        "max_length": MAX_TEXT,
        "style": TextStyle.paragraph,
        "required": False,
    }
    if kind != "terminal":
        hint = f"One a line, {CLUE_HINTS[kind]}"
        return form(kind.title(), custom_id, text_field("Clues", "text", hint, **long))
    upload: ui.Label[Any] = ui.Label(
        text="Or a picture of the screen",
        description="A screenshot or a photo. It is read, and not stored.",
        component=ui.FileUpload(custom_id="picture", required=False),
    )
    return form("Terminal", custom_id, text_field("Words", "text", TERMINAL_HINT, **long), upload)


def uploaded(interaction: Interaction) -> Attachment | None:
    """The file that came with a submitted form."""
    data: Mapping[str, Any] = interaction.data or {}
    for file_id in data.get("resolved", {}).get("attachments", ()):
        option: Any = {
            "name": "file",
            "type": AppCommandOptionType.attachment.value,
            "value": file_id,
        }
        file: Attachment = app_commands.Namespace(interaction, data["resolved"], [option]).file
        return file
    return None
