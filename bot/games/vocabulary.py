"""Which words a round takes: the dictionary, the operator's list and the server's own."""

import re
from dataclasses import dataclass
from random import Random

from bot.refusal import Refusal
from bot.wording import quoted
from bot.words import LENGTHS, Tier, is_slur, near_spellings, plain_word, tier_of, words

MOST_SERVER_WORDS = 1000


class NotAWord(Refusal):
    """The right number of letters, but not a word that may be played."""


@dataclass(frozen=True)
class ServerWords:
    allowed: frozenset[str] = frozenset()
    blocked: frozenset[str] = frozenset()

    @property
    def listed(self) -> frozenset[str]:
        return self.allowed | self.blocked

    def of_length(self, length: int) -> "ServerWords":
        return ServerWords(
            allowed=frozenset(word for word in self.allowed if len(word) == length),
            blocked=frozenset(word for word in self.blocked if len(word) == length),
        )


@dataclass(frozen=True)
class Vocabulary:
    server: ServerWords
    extra: frozenset[str]
    """The operator's WORDS_FILE."""
    dictionary_only: bool

    def knows(self, word: str) -> bool:
        return word in self.server.allowed or word in self.extra or tier_of(word) is not None

    def read(self, text: str, lengths: range) -> str:
        """The playable word in what a member typed."""
        word = plain_word(text)
        if word is None:
            raise Refusal("Give one word, in the letters A to Z, with no spaces.")
        if word in self.server.blocked or is_slur(word):
            raise NotAWord("That word is not allowed here. Pick another.")
        if len(word) not in lengths:
            nearest = min(lengths, key=lambda length: abs(length - len(word)))
            raise Refusal(
                f"The word must have {describe_lengths(lengths)} letters, and {word} has "
                f"{len(word)}.{self._suggestions(word, nearest)}"
            )
        if self.dictionary_only and not self.knows(word):
            raise NotAWord(f"{word} is not in the dictionary.{self._suggestions(word, len(word))}")
        return word

    def pick(self, length: int, rng: Random) -> str:
        """A secret for the bot to host."""
        choices = [word for word in words(length, Tier.FAMILIAR) if word not in self.server.blocked]
        if not choices:
            raise Refusal("All familiar words of that length are blocked here. Try another.")
        return rng.choice(choices)

    def _suggestions(self, word: str, length: int) -> str:
        near = [other for other in near_spellings(word, length) if other not in self.server.blocked]
        return f" Did you mean {' or '.join(near)}?" if near else " Try another."


def read_words(text: str, *, to_allow: bool = False) -> frozenset[str]:
    """The words that an admin typed on one line. Nothing is passed over in silence."""
    found = set()
    for piece in re.findall(r"[^\s,;/\[\]]+", text):
        word = plain_word(piece)
        if word is None or len(word) not in LENGTHS:
            raise Refusal(
                f"{quoted(piece)} is not a word of {describe_lengths(LENGTHS)} letters from A to Z,"
                " so nothing was changed."
            )
        if to_allow and is_slur(word):
            raise Refusal(f"{quoted(piece)} is refused in every server, so nothing was changed.")
        found.add(word)
    if not found:
        raise Refusal("Give one or more words, with spaces or commas between.")
    return frozenset(found)


def describe_lengths(lengths: range) -> str:
    return f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else str(lengths[0])


def is_rare(word: str) -> bool:
    """Whether most players would not think of a word."""
    return tier_of(word) not in (Tier.EVERYDAY, Tier.FAMILIAR)
