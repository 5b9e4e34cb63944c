"""The dictionary, and words as people type them."""

from bot.words.dictionary import (
    LENGTHS,
    Entry,
    Tier,
    entries,
    is_slur,
    near_spellings,
    tier_of,
    words,
)
from bot.words.reading import fold, plain_word, read_word_list

__all__ = [
    "LENGTHS",
    "Entry",
    "Tier",
    "entries",
    "fold",
    "is_slur",
    "near_spellings",
    "plain_word",
    "read_word_list",
    "tier_of",
    "words",
]
