"""A language's letters, and how typed text is folded into them."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase

SPELT_OUT = {"Æ": "AE", "Œ": "OE", "ẞ": "SS", "Ø": "O", "Ł": "L", "Đ": "D"}
"""Letters that Unicode does not take apart, as they are written where the alphabet lacks them."""

INVISIBLE = ("Mn", "Me", "Cf")
"""Unicode's categories for accents, and for the likes of zero-width spaces and byte-order marks."""

WRAPPERS = r"\s\"'`‘’\u201a“”„«»\u2039\u203a*_~|"
WRAPPED = re.compile(rf"[{WRAPPERS}¿¡]*+([^{WRAPPERS}?!.…]+)[{WRAPPERS}?!.…]*")


def unwrapped(text: str) -> str | None:
    """The one piece that a text such as ` **Café**? ` holds, or None if it has more or none."""
    match = WRAPPED.fullmatch(text)
    return match[1] if match else None


@dataclass(frozen=True)
class Spelling:
    code: str
    name: str
    native_name: str
    letters: str = ascii_uppercase
    """In capitals and in order. An accented letter that is not among them loses its accent."""
    swaps: tuple[tuple[str, str], ...] = ()
    """Characters that fold in a way of this language's own."""

    @property
    def described(self) -> str:
        """The letters, for a message."""
        if not set(self.letters) >= set(ascii_uppercase):
            return f"the {self.name} alphabet"
        more = " ".join(letter for letter in self.letters if not letter.isascii())
        return f"the letters A to Z and {more}" if more else "the letters A to Z"

    def fold(self, text: str) -> str:
        """Text in this language's capitals, without other accents or invisible characters."""
        text = unicodedata.normalize("NFKC", text)
        for typed, meant in self.swaps:
            text = text.replace(typed, meant)
        text = text.upper()
        if not text.isascii():
            for stranger in set(_strangers(self.letters).findall(text)):
                text = text.replace(stranger, _bare(stranger))
        return text

    def spells(self, word: str) -> bool:
        """Whether a folded word has only this language's letters."""
        return bool(word) and not word.strip(self.letters)

    def plain_word(self, text: str) -> str | None:
        """The one word that a text holds, folded, or None if it holds anything else."""
        word = unwrapped(self.fold(text))
        return word if word and self.spells(word) else None


@lru_cache(maxsize=64)
def _strangers(letters: str) -> re.Pattern[str]:
    return re.compile(rf"[^\0-\x7f{letters}]")


def _bare(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).upper()
    return "".join(SPELT_OUT.get(p, p) for p in parts if unicodedata.category(p) not in INVISIBLE)
