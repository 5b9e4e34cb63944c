"""What every reader of typed text needs."""

import unicodedata

from bot.refusal import Refusal
from bot.wording import counted, quoted
from bot.words import is_slur, plain_word

MAX_TEXT = 4000


def tidy(text: str) -> str:
    """Text with plain spaces, digits and line ends, and no blank line, if it is not too long."""
    text = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").removeprefix("\ufeff")
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is over the limit of {MAX_TEXT:,} characters. Leave some out.")
    return "\n".join(filter(str.strip, text.splitlines()))


def read_word(text: str, length: int) -> str:
    """One word of a given length, whether or not a dictionary has it."""
    word = plain_word(text)
    if word is None:
        raise Refusal(f"{quoted(text)} is not one word of the letters A to Z.")
    if is_slur(word):
        raise Refusal("That has a slur in it, which is never accepted.")
    if len(word) != length:
        raise Refusal(f"{quoted(word)} has {counted(len(word), 'letter')}, not {length}.")
    return word
