"""A language and its words."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import Literal
from urllib.parse import quote

from bot.words import chat, storage
from bot.words.blocklists import Blocklist
from bot.words.entry import (
    LENGTHS,
    OFFENSIVE,
    SECRET,
    SLURS_NAME,
    UNFIT,
    Entry,
    Tier,
    list_name,
    reserve_name,
)
from bot.words.spelling import Spelling

Rarity = Literal["easy", "normal", "hard"]
"""The commonest third of the secrets, all of them, or the rarest third."""

MOST_DIGRAPHS = 5
"""A word with more pairs such as AE than this is not respelt."""


@dataclass(frozen=True)
class Language(Spelling):
    """A language, with its dictionary."""

    @property
    def ready(self) -> bool:
        """Whether its words are at hand. If not, the first look-up takes seconds."""
        return storage.is_ready(self)

    def prepare(self) -> None:
        """Build and cache its words, unless that is done. It takes seconds."""
        storage.build(self)

    def records(self, length: int) -> str:
        """The list of the words of a length, one `Entry.record` a line, sorted."""
        return storage.read(self, list_name(length))

    def entry(self, text: str) -> Entry | None:
        """What the dictionary knows of a word, if it has it."""
        word = self.fold(text)
        if not (self.spells(word) and len(word) in LENGTHS):
            return None
        record = storage.find_line(self.records(len(word)), f"{word} ")
        return Entry.read(record) if record else None

    def accepts(self, text: str) -> bool:
        return self.entry(text) is not None

    def tier_of(self, text: str) -> Tier | None:
        return entry.tier if (entry := self.entry(text)) else None

    @property
    def slurs(self) -> frozenset[str]:
        """The words that are refused from players, even where any spelling is allowed."""
        return _slurs(self)

    def is_slur(self, text: str) -> bool:
        return self.fold(text) in self.slurs

    def is_offensive(self, text: str) -> bool:
        """Whether a word is a slur or obscene. Letters that are no word are judged by pattern."""
        if entry := self.entry(text):
            return entry.offensive
        return self.is_slur(text) or _blocklist(self).is_offensive(self.fold(text))

    def may_offer(self, text: str) -> bool:
        """Whether the bot may deal a word, or offer it unasked. It need not be a real word."""
        entry = self.entry(text)
        return not (entry.offensive or entry.unfit) if entry else not self.is_offensive(text)

    def is_chat(self, text: str) -> bool:
        """Whether a one-word message is likelier to be talk than a guess: hola, jajaj or yesss."""
        if chat.is_listed(self, text):
            return True
        if not chat.is_laughter_or_stretched(self, text):
            return False
        entry = self.entry(self.plain_word(text) or "")
        return entry is None or entry.unlisted or entry.unfit or len(set(entry.word)) <= 2

    def respellings(self, word: str) -> list[str]:
        """A folded word with some of its digraphs as single letters, as MÄUSE is for MAEUSE."""
        letters = dict(self.digraphs)
        parts = re.split(f"({'|'.join(letters) or '(?!)'})", word)
        if len(parts) // 2 > MOST_DIGRAPHS:
            return []
        choices = [(part, letters[part]) if part in letters else (part,) for part in parts]
        return ["".join(chosen) for chosen in product(*choices)][1:]

    def spelling_for(self, text: str, lengths: range, added: Set[str] = frozenset()) -> str | None:
        """The one word in a text, folded: `maeuse` is MÄUSE where only that has the length.

        The shorter spelling must be in the dictionary, or among the `added` words.
        """
        word = self.plain_word(text)
        if word is None or len(word) in lengths:
            return word
        fitting = (each for each in self.respellings(word) if len(each) in lengths)
        return next((each for each in fitting if each in added or self.accepts(each)), word)

    def entries(self, length: int) -> tuple[Entry, ...]:
        """Every accepted word of a length, sorted. Not cached: a solver keeps its own form."""
        return tuple(map(Entry.read, self.records(length).splitlines()))

    def reserve(self, length: int) -> tuple[Entry, ...]:
        """Spellings that are too rare to accept, but that another game may have as its answer."""
        return tuple(map(Entry.read, storage.read(self, reserve_name(length)).splitlines()))

    def words(self, length: int, tier: Tier) -> tuple[str, ...]:
        """The words up to a tier that the bot may deal or offer, sorted."""
        return _matching(self, length, f"[^{OFFENSIVE}{UNFIT}][0-{tier:d}]")

    def secrets(self, length: int, difficulty: Rarity | None = None) -> tuple[str, ...]:
        """The words that the bot may pick, sorted."""
        if difficulty in (None, "normal"):
            return _matching(self, length, SECRET)
        found = re.findall(rf"(?m)^(\w+) {SECRET}.(..)", self.records(length))
        found.sort(key=lambda record: record[1], reverse=difficulty == "easy")
        return tuple(sorted(word for word, _ in found[: (len(found) + 2) // 3]))

    def wiktionary(self, word: str) -> str | None:
        """The address of a word's entry, if the dictionary has the word."""
        if not (entry := self.entry(word)):
            return None
        section = "Norwegian_Bokmål" if self.code == "nb" else self.name
        page = entry.spelling or entry.word.lower()
        return f"https://en.wiktionary.org/wiki/{quote(page)}#{quote(section)}"


@lru_cache(maxsize=48)
def _matching(language: Language, length: int, facts: str) -> tuple[str, ...]:
    return tuple(re.findall(rf"(?m)^(\w+) {facts}", language.records(length)))


@cache
def _slurs(language: Language) -> frozenset[str]:
    return frozenset(storage.read(language, SLURS_NAME).split())


@cache
def _blocklist(language: Language) -> Blocklist:
    code = language.code.partition("-")[0]
    return Blocklist(language, *{"en", code, "en" if code == "en" else "all"})
