"""How likely each word is to be the secret, from 1 to 200. No weight is set for a single word."""

from bisect import bisect
from collections.abc import Sequence

from bot.words import ENGLISH, Entry, Language, Tier

SECRET = 200
BY_TIER = (160, 160, 20, 1)
"""Words that the bot would not pick. A host may, and plurals too, so they weigh nearly as much."""

ENGLISH_STEPS = (2, 2.5, 3)
"""The Zipf values between the columns of the next table."""
ENGLISH_WEIGHTS = {
    Tier.EVERYDAY: (200, 200, 200, 200),
    Tier.FAMILIAR: (60, 150, 180, 180),
    Tier.KNOWN: (20, 50, 100, 100),
    Tier.ACCEPTED: (1, 3, 12, 24),
}

STEPS = (2, 2.5, 3, 3.5)
"""The Zipf values between the columns of the weights of other languages."""
BASE_FORMS = (8, 25, 50, 90, 120)
INFLECTIONS = (2, 4, 8, 20, 35)
UNLISTED = (1, 4, 5, 6, 10)
NAMES = (1, 1, 2, 3, 3)
UNCOUNTED_BASE_FORM = 70
"""Where frequencies end at Zipf 3, a base form that has none need not be rare."""
SHORT_COUNT = 2.9
BASE_FORMS_ONLY = ("cs", "fi", "hu", "pl", "ru", "uk")
"""Languages with many cases. Their word games keep to the forms that a dictionary lists."""

UNKNOWN_IN_ENGLISH, UNKNOWN, UNKNOWN_IF_UNCOUNTED = 0.002, 0.008, 0.05
"""The shares of secrets that are in no list here. Most are where rare words were not counted."""


def in_a_game(entries: Sequence[Entry]) -> dict[str, int]:
    """The weights where the bot or a member chose the word."""
    return {entry.word: SECRET if entry.secret else BY_TIER[entry.tier] for entry in entries}


def in_a_daily_puzzle(entries: Sequence[Entry], language: Language) -> dict[str, int]:
    """The weights where an editor chose it. They reach for rarer words, and shun inflections."""
    if language == ENGLISH:
        return {entry.word: _in_english(entry) for entry in entries}
    counts_rare_words = _counts_rare_words(entries)
    return {entry.word: _elsewhere(entry, language, counts_rare_words) for entry in entries}


def unknown_share(entries: Sequence[Entry], language: Language) -> float:
    """The share of other people's games whose secret is none of a language's words."""
    if language == ENGLISH:
        return UNKNOWN_IN_ENGLISH
    return UNKNOWN if _counts_rare_words(entries) else UNKNOWN_IF_UNCOUNTED


def _counts_rare_words(entries: Sequence[Entry]) -> bool:
    """Whether a language's frequencies go below Zipf 3, as wordfreq's longer lists do."""
    return any(0 < entry.zipf < SHORT_COUNT for entry in entries)


def _in_english(entry: Entry) -> int:
    weight = ENGLISH_WEIGHTS[entry.tier][bisect(ENGLISH_STEPS, entry.zipf)]
    is_regular_inflection = entry.inflected and entry.word.endswith(("S", "ED"))
    return max(weight // 50, 1) if is_regular_inflection else weight


def _elsewhere(entry: Entry, language: Language, counts_rare_words: bool) -> int:
    column = bisect(STEPS, entry.zipf)
    if entry.secret or (entry.tier <= Tier.FAMILIAR and not entry.inflected):
        return SECRET
    if entry.inflected or entry.unlisted or entry.unfit:
        weight = (NAMES if entry.unfit else UNLISTED if entry.unlisted else INFLECTIONS)[column]
        return max(weight // 16, 1) if language.code in BASE_FORMS_ONLY else weight
    return BASE_FORMS[column] if entry.zipf or counts_rare_words else UNCOUNTED_BASE_FORM
