"""Languages, their words, and words as people type them."""

from bot.words.catalog import ENGLISH, LANGUAGES, language, prepare
from bot.words.entry import LENGTHS, Entry, Tier
from bot.words.languages import Language, Rarity
from bot.words.reading import WordList, read_word_file, read_word_list, read_words
from bot.words.spelling import unwrapped
from bot.words.vocabulary import (
    MOST_SERVER_WORDS,
    NotAWord,
    Vocabulary,
    describe_lengths,
)

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "LENGTHS",
    "MOST_SERVER_WORDS",
    "Entry",
    "Language",
    "NotAWord",
    "Rarity",
    "Tier",
    "Vocabulary",
    "WordList",
    "describe_lengths",
    "language",
    "prepare",
    "read_word_file",
    "read_word_list",
    "read_words",
    "unwrapped",
]
