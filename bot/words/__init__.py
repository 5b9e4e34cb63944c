"""Languages, their words, and words as people type them."""

from bot.words.dictionary import LENGTHS, Entry, Tier
from bot.words.languages import ENGLISH, LANGUAGES, Language, language
from bot.words.reading import read_word_list
from bot.words.vocabulary import (
    MOST_SERVER_WORDS,
    NotAWord,
    ServerWords,
    Vocabulary,
    describe_lengths,
    read_words,
)

fold, plain_word, is_slur = ENGLISH.fold, ENGLISH.plain_word, ENGLISH.is_slur
words, entries, tier_of = ENGLISH.words, ENGLISH.entries, ENGLISH.tier_of
near_spellings = ENGLISH.near_spellings

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "LENGTHS",
    "MOST_SERVER_WORDS",
    "Entry",
    "Language",
    "NotAWord",
    "ServerWords",
    "Tier",
    "Vocabulary",
    "describe_lengths",
    "language",
    "read_word_list",
    "read_words",
]
