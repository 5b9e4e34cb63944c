"""The words of one place: its language's, the operator's and the server's own."""

from dataclasses import dataclass
from functools import reduce
from random import Random

from cachetools import LRUCache, cached

from bot.text import LanguageName, Listed, Phrase, Refusal, Text, plural, sentences
from bot.words.catalog import ENGLISH, language
from bot.words.entry import LENGTHS, Entry, Tier
from bot.words.languages import Language, Rarity
from bot.words.lengths import Lengths
from bot.words.suggestions import near_spellings

MOST_SERVER_WORDS = 1000
MOST_WORDS_HELD = 600_000
"""The size of each cache below, in words. An entry counts as at least 100."""


class NotAWord(Refusal):
    """The refusal of a guess that has the right length, but is no word that may be played."""


@dataclass(frozen=True)
class Vocabulary:
    """A language's words, with those that a place has added and blocked, all folded."""

    language: Language = ENGLISH
    added: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()

    @staticmethod
    def of(
        code: str, *lists: frozenset[str], blocked: frozenset[str] = frozenset()
    ) -> "Vocabulary":
        """A vocabulary from lists in any language, less the words that this one cannot spell."""
        return _vocabulary(language(code), lists, blocked)

    def of_length(self, length: int) -> "Vocabulary":
        """The same with the added and blocked words of one length only, to send to a worker."""
        added, blocked = (
            frozenset(word for word in words if len(word) == length)
            for words in (self.added, self.blocked)
        )
        return Vocabulary(self.language, added, blocked)

    def knows(self, word: str) -> bool:
        """Whether the dictionary or the place has a word, blocked or not."""
        return word in self.added or self.language.accepts(word)

    def allows(self, word: str) -> bool:
        """Whether a word is neither blocked here nor a slur."""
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

    def reserve(self, length: int) -> tuple[Entry, ...]:
        """The language's reserve of possible words, less those that are listed here."""
        listed = self.added | self.blocked
        return tuple(entry for entry in self.language.reserve(length) if entry.word not in listed)

    def spelling_for(self, text: str, lengths: range) -> str | None:
        """The one word in a text, folded: `maeuse` is MÄUSE where only that has the length."""
        return self.language.spelling_for(text, lengths, self.added)

    def read(self, text: str, lengths: range, dictionary_only: bool = True) -> str:
        """The playable word in what a member typed."""
        word = self.spelling_for(text, lengths)
        if word is None:
            raise Refusal(
                Text(
                    "Give one word, with no spaces, in these letters: {letters}.",
                    letters=self.language.letters_shown,
                )
            )
        if not self.allows(word):
            raise NotAWord(Text("That word is not allowed here. Pick another."))
        if len(word) not in lengths:
            nearest = min(lengths, key=lambda length: abs(length - len(word)))
            wrong_length = plural(
                "The word must have {count} letter, and {word} has {length}.",
                "The word must have {count} letters, and {word} has {length}.",
                Lengths(lengths),
                word=word,
                length=len(word),
            )
            raise Refusal(sentences(wrong_length, self._suggestions(word, nearest)))
        if dictionary_only and not self.knows(word):
            unknown = Text("{word} is not in the dictionary.", word=word)
            respelt = [each for each in self.language.respellings(word) if len(each) in lengths]
            length = len(next(filter(self.knows, respelt), word))
            raise NotAWord(sentences(unknown, self._suggestions(word, length)))
        return word

    def pick(self, length: int, rng: Random, difficulty: Rarity | None = None) -> str:
        """A secret for the bot to host."""
        choices = [
            word for word in self.language.secrets(length, difficulty) if word not in self.blocked
        ]
        if not choices:
            raise Refusal(
                plural(
                    "Every common word of {count} letter is blocked here, or there is none "
                    "(language: {language}). Try another length.",
                    "Every common word of {count} letters is blocked here, or there is none "
                    "(language: {language}). Try another length.",
                    length,
                    language=LanguageName(self.language.code),
                )
            )
        return rng.choice(choices)

    def near_spellings(self, word: str, length: int) -> tuple[str, ...]:
        """Up to three words of this place that a word may be a slip for, likeliest first."""
        return near_spellings(self.language, word, length, self.added, self.blocked)

    def _suggestions(self, word: str, length: int) -> Phrase:
        if near := self.near_spellings(word, length):
            return Text("Did you mean {words}?", words=Listed(near, "or"))
        return Text("Try another.")


def listed_as(words: frozenset[str], listed: frozenset[str], language: Language) -> frozenset[str]:
    """The entries of a server's list that a language takes for any of some words.

    >>> listed_as(frozenset({"CAFÉ"}), frozenset({"CAFE", "TEA"}), ENGLISH)
    frozenset({'CAFE'})
    """
    wanted = set(map(language.fold, words))
    return frozenset(
        entry for entry in listed if wanted & {language.fold(entry), language.fold(_dotted(entry))}
    )


def _dotted(word: str) -> str:
    """A word with dots on its I's. One that was listed in an English channel has lost them."""
    return word.replace("I", "İ")


@cached(LRUCache(MOST_WORDS_HELD, lambda words: 100 + len(words.added) + len(words.blocked)))
def _vocabulary(
    language: Language, lists: tuple[frozenset[str], ...], blocked: frozenset[str]
) -> Vocabulary:
    parts = [folded(language, words) for words in lists if words] or [frozenset()]
    added = reduce(frozenset.union, parts)  # A lone list, such as a long WORDS_FILE, is not copied.
    dotted = frozenset(map(_dotted, blocked))
    return Vocabulary(language, added, folded(language, blocked | dotted))


@cached(LRUCache(MOST_WORDS_HELD, lambda words: 100 + len(words)))
def folded(language: Language, listed: frozenset[str]) -> frozenset[str]:
    """The words of a list as a language spells them, less those that it cannot."""
    words = language.fold("\n".join(listed)).split()
    return frozenset(word for word in words if language.spells(word) and len(word) in LENGTHS)
