"""What every reader of typed text needs: the limit on its size, and wording for refusals."""

import unicodedata

from bot.games.base import Refusal
from bot.words import is_slur, plain_word

MAX_TEXT = 4000
MAX_QUOTE = 30


def tidy(text: str) -> str:
    """Text with plain spaces, digits and line ends, and no blank line, if it is not too long."""
    text = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").removeprefix("\ufeff")
    if len(text) > MAX_TEXT:
        raise Refusal(f"That is over the limit of {MAX_TEXT:,} characters. Leave some out.")
    return "\n".join(filter(str.strip, text.splitlines()))


def quoted(text: str) -> str:
    """What somebody typed, cut to fit in a message."""
    shown = "".join(filter(str.isprintable, " ".join(text.split())))
    return f"“{shown[:MAX_QUOTE]}…”" if len(shown) > MAX_QUOTE else f"“{shown}”"


def counted(count: int, noun: str) -> str:
    """A number and its noun.

    >>> counted(1, "peg"), counted(1296, "code"), counted(2, "guess")
    ('1 peg', '1,296 codes', '2 guesses')
    """
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{ending}"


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
