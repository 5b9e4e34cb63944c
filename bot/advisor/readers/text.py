"""What every reader of typed text needs."""

import re
import unicodedata

from bot.advisor.readers.report import ReadingReport
from bot.text import Refusal, quoted
from bot.wording import counted
from bot.words import Language

MAX_TEXT = 4000
LETTERS = r"[^\W\d_]"
WORD = re.compile(f"{LETTERS}+")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


Notes = ReadingReport
"""The old name, until its last user has gone."""


def tidy(text: str) -> str:
    """Text with plain spaces, digits and line ends, and no blank line, if it is not too long."""
    text = (
        unicodedata.normalize("NFKC", text[: 2 * MAX_TEXT + 2])
        .replace("\r\n", "\n")
        .removeprefix("\ufeff")
    )
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is over the limit of {MAX_TEXT:,} characters. Leave some out.")
    text = re.sub(" {4,}", "   ", COLOUR_CODE.sub("", text))
    return "\n".join(filter(str.strip, text.splitlines()))


def read_text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise Refusal(
            "That file is neither a PNG, JPEG, WebP or HEIC picture nor UTF-8 text. "
            "Is it text? Save it as UTF-8."
        ) from None


def read_word(text: str, length: int, language: Language) -> str:
    """One word of a given length, whether or not a dictionary has it."""
    word = language.plain_word(text)
    if word is None:
        raise Refusal(f"{quoted(text)} is not one word of {language.described}.")
    if language.is_slur(word):
        raise Refusal("That has a slur in it, which is never accepted.")
    if len(word) != length:
        raise Refusal(f"{quoted(word)} has {counted(len(word), 'letter')}, not {length}.")
    return word
