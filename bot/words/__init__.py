"""Languages, their words, and words as people type them."""

from bot.words.catalog import ENGLISH, GERMAN_WITH_SHARP_S, LANGUAGES, language, prepare
from bot.words.entry import LENGTHS, Entry, Tier
from bot.words.languages import Language, Rarity
from bot.words.lengths import Lengths
from bot.words.reading import WordList, decode_text, read_word_file, read_word_list, read_words
from bot.words.spelling import unwrapped
from bot.words.vocabulary import (
    MOST_SERVER_WORDS,
    NotAWord,
    Vocabulary,
    listed_as,
)

__all__ = [
    "ENGLISH",
    "GERMAN_WITH_SHARP_S",
    "LANGUAGES",
    "LENGTHS",
    "MOST_SERVER_WORDS",
    "Entry",
    "Language",
    "Lengths",
    "NotAWord",
    "Rarity",
    "Tier",
    "Vocabulary",
    "WordList",
    "decode_text",
    "language",
    "listed_as",
    "prepare",
    "read_word_file",
    "read_word_list",
    "read_words",
    "unwrapped",
]
