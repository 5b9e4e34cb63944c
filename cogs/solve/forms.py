"""The forms of /solve. Each has one field, so a refused entry is one text to keep."""

import discord
from discord import ui

from bot.advisor import TerminalRun
from bot.advisor.text import MAX_TEXT
from bot.games.codes import LONGEST_CODE
from bot.service.forms import form, text_field
from bot.service.pages import control_id

NEW, EDIT, GUESS = "new", "edit", "guess"
"""What a form is for: starting a run, rewriting one, or naming a guess of the member's own."""

GUESS_HINTS = {
    "mastermind": "Its colours in order, by number or by name. You choose its score next.",
    "word": "One word. You choose its score next.",
}
TEXT_FORMS = {
    "mastermind": (
        "Mastermind",
        "Clues",
        "One a line: the guess, then black and white: 1122 = 1 0",
    ),
    "word": ("Word", "Clues", "One a line, such as BEANS - 1::1, or paste the round's board"),
    "terminal": (
        "Terminal",
        "Words",
        "Type them, or paste the whole screen. After a word you tried, put its likeness: MIND 2",
    ),
}


def draft_name(kind: str) -> str:
    return f"solve-{kind}"


def entry_form(kind: str, purpose: str, target: str, text: str | None) -> ui.Modal:
    """A form of one field. `target` is the run's stamp or, for a new run, its length."""
    custom_id = control_id("solve-entry", kind, purpose, target)
    if purpose == GUESS:
        hint, text = GUESS_HINTS[kind], text and text[:LONGEST_CODE]
        field = text_field("Your guess", "text", hint, default=text, max_length=LONGEST_CODE)
        return form("The guess that you played", custom_id, field)
    title, label, hint = TEXT_FORMS[kind]
    field = text_field(
        label,
        "text",
        hint,
        default=text,
        max_length=MAX_TEXT,
        style=discord.TextStyle.paragraph,
        required=kind == TerminalRun.kind,
    )
    return form(title, custom_id, field)
