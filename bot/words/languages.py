"""A language: its letters, how typed text is folded into them, and its words."""

import re
import unicodedata
from dataclasses import dataclass
from string import ascii_uppercase

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.refusal import Refusal
from bot.wording import quoted
from bot.words import dictionary
from bot.words.dictionary import Entry, Tier

UNACCENTED = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"})
INVISIBLE = ("Mn", "Me", "Cf")
"""Unicode's categories for accents, and for the likes of zero-width spaces and byte-order marks."""

WRAPPERS = r"\s\"'`‘’\u201a“”„«»\u2039\u203a*_~|"
MAX_SUGGESTIONS = 3
MAX_TYPOS = 2


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    letters: str
    described: str

    def fold(self, text: str) -> str:
        """Text in capitals, without accents or invisible characters."""
        parts = unicodedata.normalize("NFKD", text).upper().translate(UNACCENTED)
        return "".join(part for part in parts if unicodedata.category(part) not in INVISIBLE)

    def plain_word(self, text: str) -> str | None:
        """The one word that a text such as ` **Café**? ` holds, or None if it is anything else."""
        match = re.fullmatch(
            rf"[{WRAPPERS}¿¡]*([{self.letters}]+)[{WRAPPERS}?!.]*", self.fold(text)
        )
        return match[1] if match else None

    def accepts(self, text: str) -> bool:
        return self.tier_of(text) is not None

    def tier_of(self, word: str) -> Tier | None:
        return entry.tier if (entry := dictionary.find(self.fold(word))) else None

    def is_slur(self, word: str) -> bool:
        """Whether a word is refused from players, even where any spelling is allowed."""
        return self.fold(word) in dictionary.slurs()

    def is_offensive(self, word: str) -> bool:
        return entry.offensive if (entry := dictionary.find(word)) else self.is_slur(word)

    def words(self, length: int, tier: Tier) -> tuple[str, ...]:
        return dictionary.words(length, tier)

    def entries(self, length: int) -> tuple[Entry, ...]:
        return dictionary.entries(length)

    def secrets(self, length: int) -> tuple[str, ...]:
        return self.words(length, Tier.FAMILIAR)

    def near_spellings(self, word: str, length: int) -> tuple[str, ...]:
        """Up to three clean words of a length that `word` may be a slip for, likeliest first."""
        word, known = self.fold(word), self.words(length, Tier.KNOWN)
        for typos in range(1, MAX_TYPOS + 1):
            found = process.extract(
                word, known, scorer=OSA.distance, score_cutoff=typos, limit=None
            )
            if near := [spelling for spelling, distance, _ in found if distance]:
                near.sort(key=lambda other: (sorted(other) != sorted(word), other[0] != word[:1]))
                near.sort(key=lambda other: self.tier_of(other) is Tier.KNOWN)
                return tuple(near[:MAX_SUGGESTIONS])
        return ()


ENGLISH = Language("en", "English", ascii_uppercase, "the letters A to Z")
LANGUAGES = {ENGLISH.code: ENGLISH}


def language(code_or_name: str) -> Language:
    for each in LANGUAGES.values():
        if code_or_name.strip().lower() in (each.code, each.name.lower()):
            return each
    raise Refusal(f"{quoted(code_or_name)} is not one of the languages: {', '.join(LANGUAGES)}.")
