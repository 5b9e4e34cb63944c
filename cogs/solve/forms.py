"""The forms of /solve. Each has one text field, so a refused entry is one text to keep."""

from collections.abc import Mapping
from typing import Any

from discord import AppCommandOptionType, Attachment, Interaction, TextStyle, app_commands, ui

from bot.advisor import KINDS, AnyRun, BoardsRun, CodeRun, TerminalRun, WordRun
from bot.advisor.readers.text import MAX_TEXT
from bot.chat.forms import form, labelled, text_field
from bot.chat.pages import Component, control_id
from bot.games.codes import LONGEST_CODE
from bot.play.records import json_of
from bot.text import Text

NEW, EDIT, GUESS = "new", "edit", "guess"
"""What a form is for: starting a run, rewriting one, or naming a guess of the member's own."""

OPTIONS = ("length", "language", "rows", "rule", "hard", "colours", "repeats", "digits", "boards")
"""The fields of a blank run, in the order that controls' ids have them."""
HINTS = {
    "mastermind": Text("One a line: the guess, then black and white, as in 1122 = 1 0"),
    "bulls": Text("One a line: the guess, then bulls and cows, as in 0123 1A2B"),
    "word": Text("One a line, as in BEANS - 1::1, or paste the round's board"),
    "wordle": Text("One a line, as in CRANE bybbg (g green, y yellow, b grey)"),
    "jotto": Text("One a line, as in CRANE 2"),
    "terminal": Text("Type or paste them. After a word you tried, put its likeness: MIND 2"),
}
BOARDS_HINT = Text("The word, then its colours on each unsolved board: CRANE bybbg gbbbb")


def draft_name(kind: str) -> str:
    """The name under which a member's refused text for a kind of run is kept."""
    return f"solve-{kind}"


def pack_options(run: AnyRun) -> str:
    """What a run was started with, for a control's id."""
    values = (getattr(run, name, None) for name in OPTIONS)
    return ",".join("" if value is None else str(value) for value in values)


def blank_run(kind: str, options: str) -> AnyRun:
    """The run, with no clues, whose options `pack_options` wrote."""
    given = {name: value for name, value in zip(OPTIONS, options.split(","), strict=False) if value}
    shape = CodeRun if "colours" in given else BoardsRun if "boards" in given else WordRun
    run: AnyRun = json_of(TerminalRun if kind == "terminal" else shape).validate_python(given)
    return run


def entry_form(run: AnyRun, purpose: str, target: str, text: str | None) -> Component:
    """The form for a run's text. `target` is the run's stamp or, for a new run, its options."""
    kind, several = run.kind, isinstance(run, BoardsRun)
    custom_id = control_id("solve-entry", kind, purpose, target)
    if purpose == GUESS:
        hint = BOARDS_HINT if several else Text("Add its score after it, or choose that next.")
        default = text and text[:LONGEST_CODE]
        field = text_field(
            Text("Your guess"), "text", hint, default=default, max_length=LONGEST_CODE
        )
        return form(Text("The guess that you played"), custom_id, field)
    fields = [
        text_field(
            Text("Words") if kind == "terminal" else Text("Clues"),
            "text",
            BOARDS_HINT if several else HINTS[kind],
            default=text and text[:MAX_TEXT],
            max_length=MAX_TEXT,
            style=TextStyle.paragraph,
            required=False,
        )
    ]
    if kind in ("terminal", "wordle"):
        upload = Component(ui.FileUpload, custom_id="picture", required=False)
        hint = Text("A screenshot or a photo. It is read, and not stored.")
        fields.append(labelled(Text("Or a picture"), hint, upload))
    return form(KINDS[kind], custom_id, *fields)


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
