"""The words of one place: its language's, the operator's and the server's own."""

from dataclasses import dataclass
from functools import reduce
from random import Random

from cachetools import LRUCache, cached

from bot.text import Refusal
from bot.words.catalog import ENGLISH, language
from bot.words.entry import LENGTHS, Entry, Tier
from bot.words.languages import Language, Rarity

MOST_SERVER_WORDS = 1000
MOST_WORDS_HELD = 500_000
"""In each of the two caches below, where an entry counts as at least 100 words."""


class NotAWord(Refusal):
    """The right number of letters, but not a word that may be played."""


@dataclass(frozen=True)
class Vocabulary:
    language: Language = ENGLISH
    added: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()

    @staticmethod
    def of(
        code: str, *lists: frozenset[str], blocked: frozenset[str] = frozenset()
    ) -> "Vocabulary":
        """From lists in any language. Words that this one cannot spell are passed over."""
        return _vocabulary(language(code), lists, blocked)

    def of_length(self, length: int) -> "Vocabulary":
        added, blocked = (
            frozenset(word for word in words if len(word) == length)
            for words in (self.added, self.blocked)
        )
        return Vocabulary(self.language, added, blocked)

    def knows(self, word: str) -> bool:
        return word in self.added or self.language.accepts(word)

    def allows(self, word: str) -> bool:
        return word not in self.blocked and not self.language.is_slur(word)

    def is_rare(self, word: str) -> bool:
        """Whether most players would not think of a word."""
        return self.language.tier_of(word) not in (Tier.EVERYDAY, Tier.FAMILIAR)

    def entries(self, length: int) -> tuple[Entry, ...]:
        """Every word that may be played, sorted. One that is new here counts as familiar."""
        found = {entry.word: entry for entry in self.language.entries(length)}
        for word in self.of_length(length).added - found.keys() - self.language.slurs:
            found[word] = Entry(word, Tier.FAMILIAR)
        return tuple(found[word] for word in sorted(found.keys() - self.blocked))

    def read(self, text: str, lengths: range, dictionary_only: bool = True) -> str:
        """The playable word in what a member typed."""
        word = self.language.plain_word(text)
        if word is None:
            raise Refusal(f"Give one word, in {self.language.described}, with no spaces.")
        if not self.allows(word):
            raise NotAWord("That word is not allowed here. Pick another.")
        if len(word) not in lengths:
            nearest = min(lengths, key=lambda length: abs(length - len(word)))
            raise Refusal(
                f"The word must have {describe_lengths(lengths)} letters, and {word} has "
                f"{len(word)}.{self._suggestions(word, nearest)}"
            )
        if dictionary_only and not self.knows(word):
            raise NotAWord(f"{word} is not in the dictionary.{self._suggestions(word, len(word))}")
        return word

    def pick(self, length: int, rng: Random, difficulty: Rarity | None = None) -> str:
        """A secret for the bot to host."""
        choices = [
            word for word in self.language.secrets(length, difficulty) if word not in self.blocked
        ]
        if not choices:
            raise Refusal(
                f"Every common {self.language.name} word of {length} letters is blocked here, "
                "or there is none. Try another length."
            )
        return rng.choice(choices)

    def _suggestions(self, word: str, length: int) -> str:
        near = list(filter(self.allows, self.language.near_spellings(word, length)))
        return f" Did you mean {' or '.join(near)}?" if near else " Try another."


@cached(LRUCache(MOST_WORDS_HELD, lambda words: 100 + len(words.added) + len(words.blocked)))
def _vocabulary(
    language: Language, lists: tuple[frozenset[str], ...], blocked: frozenset[str]
) -> Vocabulary:
    parts = [folded(language, words) for words in lists if words] or [frozenset()]
    added = reduce(frozenset.union, parts)  # A lone list, such as a long WORDS_FILE, is not copied.
    # A word that was blocked in an English channel has lost the dots of its Turkish I's.
    dotted = frozenset(word.replace("I", "İ") for word in blocked)
    return Vocabulary(language, added, folded(language, blocked | dotted))


@cached(LRUCache(MOST_WORDS_HELD, lambda words: 100 + len(words)))
def folded(language: Language, listed: frozenset[str]) -> frozenset[str]:
    """The words of a list as a language spells them, less those that it cannot."""
    words = language.fold("\n".join(listed)).split()
    return frozenset(word for word in words if language.spells(word) and len(word) in LENGTHS)


def describe_lengths(lengths: range) -> str:
    return f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else str(lengths[0])
