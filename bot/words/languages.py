"""A language and its words."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal
from urllib.parse import quote

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.words import shelf
from bot.words.entry import OFFENSIVE, SECRET, SLURS_NAME, Entry, Tier, list_name
from bot.words.spelling import Spelling

Rarity = Literal["easy", "normal", "hard"]
"""The commonest third of the secrets, all of them, or the rarest third."""

MAX_SUGGESTIONS = 3
MAX_TYPOS = 2


@dataclass(frozen=True)
class Language(Spelling):
    @property
    def ready(self) -> bool:
        """Whether its words are at hand. If not, the first look-up takes seconds."""
        return shelf.is_ready(self)

    def prepare(self) -> None:
        shelf.build(self)

    def entry(self, text: str) -> Entry | None:
        word = self.fold(text)
        record = shelf.find(self, list_name(len(word)), f"{word} ") if self.spells(word) else None
        return Entry.read(record) if record else None

    def accepts(self, text: str) -> bool:
        return self.entry(text) is not None

    def tier_of(self, text: str) -> Tier | None:
        return entry.tier if (entry := self.entry(text)) else None

    @property
    def slurs(self) -> frozenset[str]:
        """The words that are refused from players, even where any spelling is allowed."""
        return _slurs(self)

    @property
    def chat_words(self) -> frozenset[str]:
        """Its greetings and the like, which as typed messages are not guesses."""
        return _chat_words(self)

    def is_slur(self, text: str) -> bool:
        return self.fold(text) in self.slurs

    def is_offensive(self, text: str) -> bool:
        return entry.offensive if (entry := self.entry(text)) else self.is_slur(text)

    def entries(self, length: int) -> tuple[Entry, ...]:
        """Every accepted word of a length, sorted. Not cached: a solver keeps its own form."""
        return tuple(map(Entry.read, shelf.read(self, list_name(length)).splitlines()))

    def words(self, length: int, tier: Tier) -> tuple[str, ...]:
        """The words up to a tier that the bot may show or suggest, sorted."""
        return _matching(self, length, f"[^{OFFENSIVE}][0-{tier:d}]")

    def secrets(self, length: int, difficulty: Rarity | None = None) -> tuple[str, ...]:
        """The words that the bot may pick, sorted."""
        if difficulty in (None, "normal"):
            return _matching(self, length, SECRET)
        found = re.findall(rf"(?m)^(\w+) {SECRET}.(..)", shelf.read(self, list_name(length)))
        found.sort(key=lambda record: record[1], reverse=difficulty == "easy")
        return tuple(sorted(word for word, _ in found[: (len(found) + 2) // 3]))

    def near_spellings(self, text: str, length: int) -> tuple[str, ...]:
        """Up to three clean words of a length that `text` may be a slip for, likeliest first."""
        word, known = self.fold(text), self.words(length, Tier.KNOWN)
        for typos in range(1, MAX_TYPOS + 1):
            found = process.extract(
                word, known, scorer=OSA.distance, score_cutoff=typos, limit=None
            )
            if near := [spelling for spelling, distance, _ in found if distance]:
                near.sort(key=lambda other: (sorted(other) != sorted(word), other[0] != word[:1]))
                near.sort(key=lambda other: self.tier_of(other) is Tier.KNOWN)
                return tuple(near[:MAX_SUGGESTIONS])
        return ()

    def wiktionary(self, word: str) -> str | None:
        """The address of a word's entry, if the dictionary has the word."""
        if not (entry := self.entry(word)):
            return None
        section = "Norwegian_Bokmål" if self.code == "nb" else self.name
        page = entry.spelling or entry.word.lower()
        return f"https://en.wiktionary.org/wiki/{quote(page)}#{quote(section)}"


@lru_cache(maxsize=48)
def _matching(language: Language, length: int, facts: str) -> tuple[str, ...]:
    return tuple(re.findall(rf"(?m)^(\w+) {facts}", shelf.read(language, list_name(length))))


@cache
def _slurs(language: Language) -> frozenset[str]:
    return frozenset(shelf.read(language, SLURS_NAME).split())


@cache
def _chat_words(language: Language) -> frozenset[str]:
    lines = re.findall(f"(?m)^{language.code} (.*)", (shelf.DATA / "chat.txt").read_text("utf-8"))
    return frozenset(language.fold(" ".join(lines)).split())
