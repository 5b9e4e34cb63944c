"""The words that a misspelling may stand for: "Did you mean"."""

from collections.abc import Set

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.words.entry import Tier
from bot.words.languages import Language

MOST_SUGGESTIONS = 3
MOST_TYPOS = 2


def near_spellings(
    language: Language,
    text: str,
    length: int,
    added: Set[str] = frozenset(),
    blocked: Set[str] = frozenset(),
) -> tuple[str, ...]:
    """Up to three clean words of a length that a text may be a slip for, likeliest first.

    They come from the language's known words and the `added` ones, less those that are `blocked`.
    """
    word = language.fold(text)

    def is_clean(other: str) -> bool:
        return other != word and other not in blocked and language.may_offer(other)

    def unlikeliness(other: str) -> tuple[bool, bool, bool, bool, str]:
        tier = language.tier_of(other)
        is_own = other in added and tier in (None, Tier.ACCEPTED)
        is_rare = tier is not None and tier >= Tier.KNOWN and not is_own
        return is_rare, sorted(other) != sorted(word), not is_own, other[0] != word[:1], other

    for respelt in language.respellings(word):
        known = respelt in added or language.accepts(respelt)
        if known and len(respelt) == length and is_clean(respelt):
            return (respelt,)
    choices = [*language.words(length, Tier.KNOWN), *(w for w in added if len(w) == length)]
    for typos in range(1, MOST_TYPOS + 1):
        found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=typos, limit=None)
        if near := {other for other, *_ in found if is_clean(other)}:
            return tuple(sorted(near, key=unlikeliness)[:MOST_SUGGESTIONS])
    return ()
