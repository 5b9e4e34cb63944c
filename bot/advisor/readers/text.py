"""What every reader of typed text needs."""

import re
import unicodedata

from bot.text import Refusal, Text, plural, quoted
from bot.words import Language, decode_text

MAX_TEXT = 4000
LETTERS = r"[^\W\d_]"
WORD = re.compile(f"{LETTERS}+")
COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def tidy(text: str) -> str:
    """Text with plain spaces, digits and line ends, and no blank line, if it is not too long."""
    text = unicodedata.normalize("NFKC", text[: 2 * MAX_TEXT + 2])
    text = text.replace("\r\n", "\n").removeprefix("\ufeff")
    if len(text) > MAX_TEXT:
        raise Refusal(
            plural(
                "That is over the limit of {count} character. Leave some out.",
                "That is over the limit of {count} characters. Leave some out.",
                MAX_TEXT,
            )
        )
    text = re.sub(r"[^\S\n]{4,}", _shorter_gap, COLOUR_CODE.sub("", text))
    return "\n".join(filter(str.strip, text.splitlines()))


def _shorter_gap(gap: re.Match[str]) -> str:
    """Three spaces, unless the gap holds a table's empty cells."""
    return "   " if not gap[0].strip(" ") else gap[0][:16]


def read_text(data: bytes) -> str:
    """The text of a file that is not a picture."""
    try:
        return decode_text(data)
    except Refusal:
        raise Refusal(
            Text("That file is neither a picture nor UTF-8 text. Is it text? Save it as UTF-8.")
        ) from None


def read_word(text: str, length: int, language: Language) -> str:
    """One word of a given length, whether or not a dictionary has it."""
    word = language.plain_word(text)
    if word is None:
        raise Refusal(
            Text(
                "{text} is not one word of these letters: {letters}",
                text=quoted(text),
                letters=language.letters_shown,
            )
        )
    if language.is_slur(word):
        raise Refusal(Text("That has a slur in it, which is never accepted."))
    if len(word) != length:
        raise Refusal(
            plural(
                "{word} has {count} letter, not {length}.",
                "{word} has {count} letters, not {length}.",
                len(word),
                word=quoted(word),
                length=length,
            )
        )
    return word
