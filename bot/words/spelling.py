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

STACK = re.compile(r"(?:[^\w\0-\x7f]|[\uff9e\uff9f]){30}")
"""As many accents in a row as Unicode's stream-safe format allows, or other signs."""
STACK_BREAK = "\N{COMBINING GRAPHEME JOINER}"

WRAPPERS = r"\s\"'`‘’\u201a“”„«»\u2039\u203a*_~|"
WRAPPED = re.compile(rf"[{WRAPPERS}¿¡]*+([^{WRAPPERS}?!.…]+)[{WRAPPERS}?!.…]*")


def normalised(text: str) -> str:
    """Text in Unicode's NFKC form. Tall stacks of accents are broken up, as they sort slowly."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", STACK.sub(rf"\g<0>{STACK_BREAK}", text))


def unwrapped(text: str) -> str | None:
    """The one piece that a text such as ` **Café**? ` holds, or None if it has more or none."""
    match = WRAPPED.fullmatch(text)
    return match[1] if match else None


@dataclass(frozen=True)
class Spelling:
    """A language's names and letters."""

    code: str
    name: str
    """In English, as Wiktionary has it. Members are shown `LanguageName(code)`."""
    native_name: str
    letters: str = ascii_uppercase
    """In capitals and in order. An accented letter that is not among them loses its accent."""
    swaps: tuple[tuple[str, str], ...] = ()
    """Characters that fold in a way of this language's own."""
    digraphs: tuple[tuple[str, str], ...] = ()
    """Pairs that stand for one letter on keyboards that lack it, as AE does for Ä."""

    @property
    def letters_shown(self) -> str:
        """The alphabet in brief, the same for readers of any language.

        >>> Spelling("de", "German", "Deutsch", ascii_uppercase + "ÄÖÜ").letters_shown
        'A–Z Ä Ö Ü'
        """
        more = [letter for letter in self.letters if not letter.isascii()]
        if len(more) == len(self.letters):
            return f"{more[0]}–{more[-1]}"
        is_latin = set(self.letters) >= set(ascii_uppercase)
        return " ".join(["A–Z", *more] if is_latin else self.letters)

    def fold(self, text: str) -> str:
        """Text in this language's capitals, without other accents or invisible characters."""
        text = normalised(text)
        for typed, meant in self.swaps:
            text = text.replace(typed, meant)
        text = text.upper()
        if text.isascii():
            return text
        return _foreign_characters(self.letters).sub(lambda found: _bare(found[0]), text)

    def spells(self, word: str) -> bool:
        """Whether a folded word has only this language's letters."""
        return bool(word) and not word.strip(self.letters)

    def plain_word(self, text: str) -> str | None:
        """The one word that a text holds, folded, or None if it holds anything else."""
        word = unwrapped(self.fold(text))
        return word if word and self.spells(word) else None


@lru_cache(maxsize=64)
def _foreign_characters(letters: str) -> re.Pattern[str]:
    return re.compile(rf"[^\0-\x7f{letters}]")


@lru_cache(maxsize=4096)
def _bare(character: str) -> str:
    """A character in capitals, without its accents."""
    parts = unicodedata.normalize("NFKD", character).upper()
    return "".join(SPELT_OUT.get(p, p) for p in parts if unicodedata.category(p) not in INVISIBLE)
